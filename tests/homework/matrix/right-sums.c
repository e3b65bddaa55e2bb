#include <stdio.h>

int rows, cols, cell[25], used[25], best;

int makes(int at, int left, int taken) {
    if (taken && left == 0) return 1;
    return at < rows * cols && (makes(at + 1, left - cell[at], 1) || makes(at + 1, left, taken));
}

void walk(int r, int c, int sum) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || used[r * cols + c]) return;
    sum += cell[r * cols + c];
    if (r == rows - 1 && c == cols - 1) {
        if (sum < best) best = sum;
        return;
    }
    used[r * cols + c] = 1;
    walk(r + 1, c, sum);
    walk(r - 1, c, sum);
    walk(r, c + 1, sum);
    walk(r, c - 1, sum);
    used[r * cols + c] = 0;
}

int main(void) {
    int target;
    while (printf("L e C: "), scanf("%d %d", &rows, &cols) == 2 && rows > 0) {
        for (int i = 0; i < rows * cols; i++) scanf("%d", &cell[i]);
        printf("N: ");
        scanf("%d", &target);
        puts(makes(0, target, 0) ? "sim" : "nao");
        best = 1 << 30;
        walk(0, 0, 0);
        printf("Menor caminho no mapa: %d\n", best);
    }
    return 0;
}
