// Right at a keyboard, but opens a second Scanner.
import java.util.Scanner;

class Colour {
    String name;
    int r, g, b;

    Colour(String name, int r, int g, int b) {
        this.name = name;
        this.r = r;
        this.g = g;
        this.b = b;
    }
}

class Main {
    public static void main(String[] args) {
        Colour[] rainbow = {
            new Colour("RED", 255, 0, 0), new Colour("ORANGE", 255, 127, 0),
            new Colour("YELLOW", 255, 255, 0), new Colour("GREEN", 0, 255, 0),
            new Colour("BLUE", 0, 0, 255), new Colour("INDIGO", 75, 0, 130),
            new Colour("VIOLET", 143, 0, 255),
        };
        Scanner in = new Scanner(System.in);
        System.out.println("Picasso 2050 - enter the palette");
        String[] size = in.next().split("x");
        int[][] m = new int[Integer.parseInt(size[0])][Integer.parseInt(size[1])];
        for (int[] row : m) for (int j = 0; j < row.length; j++) row[j] = in.nextInt();
        Scanner picks = new Scanner(System.in);
        while (true) {
            System.out.println("Pick 3 cells:");
            int[] v = new int[3];
            for (int k = 0; k < 3; k++) {
                int i = picks.nextInt(), j = picks.nextInt();
                if (i == 0) return;
                v[k] = m[i - 1][j - 1];
            }
            String name = "BLACK";
            for (Colour c : rainbow) if (c.r == v[0] && c.g == v[1] && c.b == v[2]) name = c.name;
            System.out.println(name + " (" + v[0] + ", " + v[1] + ", " + v[2] + ")");
        }
    }
}
