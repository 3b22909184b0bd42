#include <stdio.h>
#include <string.h>

int main()
{
    char *board[][3] = {{"_", "q", "q"}, {"_", "_", "_"}, {"q", "_", "_"}};
    int n = sizeof(board) / sizeof(board[0]);
    int step[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int queens = 0, attacks = 0;

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (strcmp(board[r][c], "q") != 0)
                continue;
            queens++;
            /* only look forwards, the other queen looks back */
            for (int d = 0; d < 4; d++) {
                int y = r + step[d][0], x = c + step[d][1];
                while (y < n && x >= 0 && x < n) {
                    if (strcmp(board[y][x], "q") == 0)
                        attacks++;
                    y += step[d][0];
                    x += step[d][1];
                }
            }
        }
    }

    if (queens == n && attacks == 0)
        printf("YES\n");
    else
        printf("NO\n");
    return 0;
}
