// A linked line of people, printed as doubles.
import java.util.Scanner;

class Pessoa {
    String nome;
    Pessoa pai, filho;
    double parcial;

    double total() {
        return filho == null ? parcial : parcial + filho.total();
    }
}

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Pessoa primeiro = new Pessoa(), ultimo = primeiro;
        primeiro.nome = "Primeiro";
        primeiro.parcial = 10000000000L;
        while (true) {
            System.out.println("1 - cadastrar\n2 - ver parcial\n3 - ver total\n0 - sair");
            int op = Integer.parseInt(in.nextLine());
            if (op == 0) break;
            System.out.println("Nome?");
            String nome = in.nextLine();
            if (op == 1) {
                System.out.println("Popularidade?");
                Pessoa p = new Pessoa();
                p.nome = nome;
                p.parcial = Double.parseDouble(in.nextLine());
                p.pai = ultimo;
                ultimo = ultimo.filho = p;
                primeiro.parcial--;
            } else {
                Pessoa p = primeiro;
                while (!p.nome.equals(nome)) p = p.filho;
                System.out.println(nome + ": " + (op == 2 ? p.parcial : p.total()));
            }
        }
    }
}
