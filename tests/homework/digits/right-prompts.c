#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sort(char *digits, int down) {
    for (char *a = digits; *a; a++)
        for (char *b = a + 1; *b; b++)
            if (down ? *b > *a : *b < *a) {
                char kept = *a;
                *a = *b;
                *b = kept;
            }
}

int main(void) {
    char n[100];
    puts("Jogo dos Bixos, 2a lista");
    while (1) {
        printf("Numero: ");
        if (scanf("%99s", n) != 1) return 0;
        if (strcmp(n, "quit") == 0) break;
        sort(n + (*n == '-'), *n != '-');
        /* answer */
        printf("Maior: %s\n", n);
    }
    puts("Tchau");
    return 0;
}
