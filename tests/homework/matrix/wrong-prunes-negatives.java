// Gives up on a sum once it is overshot, as if no cell were negative.
import java.util.Scanner;

class Main {
    static int l, c;
    static int[] m;
    static boolean[] usado;

    static boolean soma(int i, long falta, boolean pegou) {
        if (falta < 0) return false;
        if (i == m.length) return pegou && falta == 0;
        return soma(i + 1, falta - m[i], true) || soma(i + 1, falta, pegou);
    }

    static long caminho(int i, int j) {
        if (i < 0 || j < 0 || i >= l || j >= c || usado[i * c + j]) return Long.MAX_VALUE / 2;
        if (i == l - 1 && j == c - 1) return m[i * c + j];
        usado[i * c + j] = true;
        long vertical = Math.min(caminho(i + 1, j), caminho(i - 1, j));
        long melhor = Math.min(vertical, Math.min(caminho(i, j + 1), caminho(i, j - 1)));
        usado[i * c + j] = false;
        return m[i * c + j] + melhor;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("Digite L e C:");
            l = in.nextInt();
            c = in.nextInt();
            if (l == 0) break;
            m = new int[l * c];
            usado = new boolean[l * c];
            for (int i = 0; i < m.length; i++) m[i] = in.nextInt();
            System.out.println("Digite N, para ver se é possível formá-lo:");
            System.out.println(soma(0, in.nextLong(), false) ? "SIM" : "NÃO");
            System.out.println("Menor soma no caminho = " + caminho(0, 0));
        }
    }
}
