#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int n, length = 1, body[2500];
char map[2500], seen[2500];

int reaches(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n || map[r * n + c] == 'M' || seen[r * n + c]++) return 0;
    return 1 + reaches(r - 1, c) + reaches(r + 1, c) + reaches(r, c - 1) + reaches(r, c + 1);
}

void put(char symbol) {
    int at;
    do at = rand() % (n * n); while (map[at] != '-');
    map[at] = symbol;
}

int main(void) {
    int mode, walls;
    char key;
    srand(getpid());
    printf("1 - Facil\n2 - Dificil\nModo: ");
    scanf("%d", &mode);
    printf("Tamanho: ");
    scanf("%d", &n);
    walls = mode == 2 ? n : 0;
    do {
        memset(map, '-', sizeof map);
        memset(seen, 0, sizeof seen);
        map[body[0] = n / 2 * n + n / 2] = '*';
        for (int i = 0; i < walls; i++) put('M');
    } while (reaches(n / 2, n / 2) < n * n - walls);
    put('A');
    while (1) {
        for (int r = 0; r < n; r++) printf("%.*s\n", n, map + r * n);
        if (scanf(" %c", &key) != 1) return 0;
        key = toupper(key);
        int r = body[0] / n + (key == 'S') - (key == 'W'), c = body[0] % n + (key == 'D') - (key == 'A');
        if (r < 0 || c < 0 || r >= n || c >= n || map[r * n + c] == '*') break;
        if (map[r * n + c] == 'M') break;
        int eats = map[r * n + c] == 'A';
        if (eats) length++;
        else map[body[length - 1]] = '-';
        memmove(body + 1, body, length * sizeof(int));
        map[body[0] = r * n + c] = '*';
        if (eats) put('A');
    }
    puts("Fim de jogo!");
    return 0;
}
