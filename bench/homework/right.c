#include <stdio.h>

int main(void) {
    int distance;
    printf("Welcome aboard!\nHow far is it, in km? ");
    if (scanf("%d", &distance) != 1) return 1;
    printf("Your fare is %d.\n", distance * (distance <= 200 ? 3 : 2));
    return 0;
}
