#include <stdio.h>
#include <stdlib.h>

#define N 4

char board[N][N] = {
    {'_', '_', 'q', '_'}, {'q', '_', '_', '_'}, {'_', '_', '_', 'q'}, {'_', 'q', '_', '_'}};

int main(void)
{
    int where[N];
    int i, j;

    for (i = 0; i < N; i++) {
        int count = 0;
        for (j = 0; j < N; j++) {
            if (board[i][j] == 'q') {
                where[i] = j;
                count++;
            }
        }
        if (count != 1) {
            printf("NO\n");
            return 0;
        }
    }
    for (i = 0; i < N; i++)
        for (j = i + 1; j < N; j++)
            if (where[i] == where[j] || abs(where[i] - where[j]) == j - i) {
                printf("NO\n");
                return 0;
            }
    printf("YES\n");
    return 0;
}
