// Reads the number as an int, so leading zeros vanish and long numbers crash.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (String line = in.next(); !line.equals("quit"); line = in.next()) {
            int n = Integer.parseInt(line);
            char[] digits = ("" + Math.abs(n)).toCharArray();
            java.util.Arrays.sort(digits);
            StringBuilder result = new StringBuilder(new String(digits));
            System.out.println("Result: " + (n < 0 ? "-" + result : result.reverse()));
        }
    }
}
