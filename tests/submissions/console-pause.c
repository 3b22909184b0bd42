#include <conio.h>
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n, k = 0, ok = 1, rows[5000], cols[5000];
    char square;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf(" %c", &square);
        if (square == 'q') {
            rows[k] = i / n;
            cols[k] = i % n;
            for (int j = 0; j < k; j++)
                if (rows[j] == rows[k] || cols[j] == cols[k] ||
                    rows[k] - rows[j] == abs(cols[k] - cols[j]))
                    ok = 0;
            k++;
        }
    }
    printf(ok && k == n ? "YES\n" : "NO\n");
    getch();
    return 0;
}
