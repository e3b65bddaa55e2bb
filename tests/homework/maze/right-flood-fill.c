#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char map[6][11], seen[6][10];

int reaches(int r, int c) {
    if (r < 0 || c < 0 || r > 5 || c > 9 || map[r][c] == 'x' || seen[r][c]) return 0;
    seen[r][c] = 1;
    return r + c == 0 || reaches(r - 1, c) || reaches(r, c - 1) || reaches(r + 1, c) || reaches(r, c + 1);
}

int main(void) {
    int row = 5, col = 9;
    char key;
    srand(getpid());
    do {
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < 60; i++) map[i / 10][i % 10] = rand() % 4 ? '_' : 'x';
        map[0][0] = 'B';
        map[5][9] = 'E';
    } while (!reaches(5, 9));
    puts("Bem-vindo ao labirinto!");
    while (row + col > 0) {
        for (int r = 0; r < 6; r++) puts(map[r]);
        printf("Para onde (w/a/s/d)? ");
        if (scanf(" %c", &key) != 1) return 0;
        key = tolower(key);
        int r = row + (key == 's') - (key == 'w'), c = col + (key == 'd') - (key == 'a');
        if (r < 0 || c < 0 || r > 5 || c > 9) puts("Nao da para sair.");
        else if (map[r][c] == 'x') puts("Barreira!");
        else {
            map[row][col] = '_';
            map[row = r][col = c] = 'E';
            if (rand() % 4 == 0) puts("Um monstro apareceu!");
        }
    }
    puts("Achou o boss!");
    return 0;
}
