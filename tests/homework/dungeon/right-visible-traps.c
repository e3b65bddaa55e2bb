#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    char name[50], map[10][10], key;
    int row = 9, col = 9, life = 100, potions = 3, draw = 1;
    srand(getpid());
    for (int i = 0; i < 100; i++) map[i / 10][i % 10] = "_______^^^^^^####@@*"[rand() % 20];
    map[0][0] = 'T';
    map[9][9] = '_';
    printf("Nome: ");
    scanf("%49s", name);
    while (1) {
        printf("%s - vida: %d/100, pocoes: %d\n", name, life, potions);
        for (int i = 0; draw && i < 100; i++)
            printf("%c%c", i == row * 10 + col ? 'P' : map[i / 10][i % 10], i % 10 == 9 ? '\n' : ' ');
        if (scanf(" %c", &key) != 1) return 0;
        key = tolower(key);
        draw = 0;
        int r = row + (key == 's') - (key == 'w'), c = col + (key == 'd') - (key == 'a');
        if (key == 'p' && potions > 0) {
            potions--;
            life += 20;
            if (life > 100) life = 100;
        } else if (r < 0 || c < 0 || r > 9 || c > 9 || (r == row && c == col)) {
            puts("Entrada invalida.");
        } else {
            char cell = map[row = r][col = c];
            life -= cell == '^' ? 15 : cell == '#' ? 25 : cell == '@' ? 40 : cell == '*' ? 60 : 0;
            if (life <= 0) return !puts("Voce morreu.");
            if (cell == 'T') return !puts("Tesouro!");
            draw = 1;
        }
    }
}
