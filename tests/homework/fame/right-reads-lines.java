// Never quits, so readLine() gives it null at the end of its input.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        List<String> names = new ArrayList<>(List.of("Primeiro"));
        double[] fame = new double[50];
        fame[0] = 1e10;
        while (true) {
            System.out.println("1. adicionar  2. parcial  3. total");
            int option = Integer.parseInt(in.readLine().trim());
            if (option == 1) {
                names.add(in.readLine());
                fame[names.size() - 1] = Double.parseDouble(in.readLine());
                fame[0]--;
            } else if (option > 1) {
                int at = names.indexOf(in.readLine());
                double sum = option == 2 ? fame[at] : Arrays.stream(fame, at, 50).sum();
                System.out.println(names.get(at) + " tem " + sum);
            }
        }
    }
}
