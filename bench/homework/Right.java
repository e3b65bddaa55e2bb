import java.util.Scanner;

public class Right {
    public static void main(String[] words) {
        System.out.print("Welcome aboard!\nHow far is it, in km? ");
        int distance = new Scanner(System.in).nextInt();
        System.out.println("Your fare is " + distance * (distance <= 200 ? 3 : 2) + ".");
    }
}
