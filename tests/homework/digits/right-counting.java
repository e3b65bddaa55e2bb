// Counts each digit, then writes them out in order.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("=== JOGO DOS BIXOS ===");
        System.out.print("Digite um número (ou quit): ");
        String s = in.nextLine();
        while (!s.equals("quit")) {
            int[] vezes = new int[10];
            for (char c : s.toCharArray()) {
                if (c != '-') vezes[c - '0']++;
            }
            boolean negativo = s.startsWith("-");
            String r = negativo ? "-" : "";
            for (int i = 0; i < 10; i++) {
                int d = negativo ? i : 9 - i;
                for (int j = 0; j < vezes[d]; j++) r += d;
            }
            System.out.println("Maior permutação -> " + r + "!");
            System.out.print("Digite um número (ou quit): ");
            s = in.nextLine();
        }
        System.out.println("Tchau!");
    }
}
