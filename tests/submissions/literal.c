#include <stdio.h>
int main(void)
{
    const char *board[4][4] = {
        {"_", "q", "_", "_"}, {"_", "_", "_", "q"}, {"q", "_", "_", "_"}, {"_", "_", "q", "_"}};
    int n = sizeof board / sizeof *board, k = 0, ok = 1;
    char R[200] = {0}, C[200] = {0}, D[200] = {0}, E[200] = {0};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (*board[r][c] == 'q') {
                k++;
                if (R[r]++ | C[c]++ | D[r + c]++ | E[r - c + n]++)
                    ok = 0;
            }
    puts(ok && k == n ? "YES" : "NO");
}
