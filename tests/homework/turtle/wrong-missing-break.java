// A missing break makes every hit follow a step right too.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Cowabunga! Enter the size, such as 4x5:");
        int rows = Integer.parseInt(in.next().split("x")[0]);
        String[] field = new String[rows];
        for (int i = 0; i < rows; i++) field[i] = in.next();
        System.out.println("Commands: w a s d hit quit");
        int row = 0, col = 0;
        String text = "";
        for (String word = in.next(); !word.equals("quit"); word = in.next()) {
            switch (word) {
                case "w": row--; break;
                case "s": row++; break;
                case "a": col--; break;
                case "d": col++;
                case "hit": text += field[row].charAt(col); break;
                default: System.out.println("Unknown command");
            }
        }
        System.out.println("Text: " + text);
    }
}
