// Always sinks to the left, without comparing the two children.
import java.util.Scanner;

class Main {
    static int[] v = new int[1000];
    static int n = 0;

    static void troca(int a, int b) {
        int t = v[a];
        v[a] = v[b];
        v[b] = t;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int op;
        do {
            System.out.println("[1] Adicionar  [2] Imprimir  [3] Mostrar  [0] Sair");
            op = in.nextInt();
            if (op == 1) {
                System.out.println("Qual a prioridade?");
                v[++n] = in.nextInt();
                for (int i = n; i > 1 && v[i] > v[i / 2]; i /= 2) troca(i, i / 2);
            } else if (op == 2) {
                System.out.println("Saiu a MP " + v[1] + ", faltam " + (n - 1));
                v[1] = v[n--];
                for (int f = 2; f <= n; f *= 2) {
                    if (v[f] > v[f / 2]) troca(f, f / 2);
                }
            } else if (op == 3) {
                for (int i = 1; i <= n; i++) System.out.println("Posição " + i + ": " + v[i]);
            }
        } while (op != 0);
    }
}
