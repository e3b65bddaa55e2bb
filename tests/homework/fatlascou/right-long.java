// Recursion in a long.
import java.util.Scanner;

class Main {
    static long fatlascou(int n) {
        return n == 0 ? 1 : (n + n * (n + 1) / 2) * fatlascou(n - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Valor de n: ");
        while (in.hasNextInt()) {
            System.out.println("O resultado é " + fatlascou(in.nextInt()) + ".");
            System.out.print("Valor de n: ");
        }
    }
}
