// The exercise gives no way to quit, so at the end of its input this prints its menu for ever.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char names[50][30] = {"Primeiro"}, name[30];
double fame[50] = {1e10};

int main(void) {
    int count = 1, option;
    while (1) {
        puts("1. adicionar pessoa\n2. popularidade parcial\n3. popularidade total");
        scanf("%d", &option);
        if (option < 1 || option > 3) continue;
        puts("diga o nome");
        scanf("%29s", name);
        if (option == 1) {
            puts("diga a popularidade");
            scanf("%lf", &fame[count]);
            strcpy(names[count++], name);
            fame[0]--;
            continue;
        }
        int at = 0;
        while (strcmp(names[at], name)) at++;
        double sum = fame[at];
        while (option == 3 && ++at < count) sum += fame[at];
        printf("a popularidade de %s e %.0f\n", name, sum);
    }
}
