// Reads the option and the priority as two lines.
#include <stdio.h>
#include <stdlib.h>

enum { ADD = 1, POP = 2, SHOW = 3, QUIT = 0 };
int queue[100], size;

void menu(void) {
    printf("%d - Adicionar\n%d - Imprimir\n%d - Mostrar\n%d - Sair\n", ADD, POP, SHOW, QUIT);
}

int number(void) {
    char line[50];
    if (!fgets(line, sizeof line, stdin)) exit(0);
    return atoi(line);
}

void push(int job) {
    int at = ++size;
    for (; at > 1 && queue[at / 2] < job; at /= 2) queue[at] = queue[at / 2];
    queue[at] = job;
}

void pop(void) {
    int rest[100], count = size - 1;
    for (int i = 0; i < count; i++) rest[i] = queue[i + 2];
    size = 0;
    for (int i = 0; i < count; i++) push(rest[i]);
}

void show(void) {
    printf("Fila:");
    for (int i = 1; i <= size; i++) printf(" %d", queue[i]);
    puts("");
}

int main(void) {
    while (1) {
        menu();
        int option = number();
        if (option == QUIT) return 0;
        if (option == SHOW) show();
        if (option == ADD) {
            printf("Prioridade: ");
            push(number());
        }
        if (option == POP && size > 0) {
            printf("Imprimindo %d\n", queue[1]);
            pop();
        }
    }
}
