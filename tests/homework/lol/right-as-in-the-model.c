#include <stdio.h>

const char *NAMES[] = {"Kha'Zix", "Rengar"};
const char *ATTACKS[2][4] = {{"Ataque basico", "Taste Their Fear", "Void Spike", "Leap"},
                             {"Ataque basico", "Savagery", "Empowered Savagery", "Bola Strike"}};
const double BASE[2][4] = {{0, 170, 200, 205}, {0, 150, 240, 250}};
const double SHARE[2][4] = {{1, 1.2, 1, 0.2}, {1, 0.2, 0.5, 0.7}};
const double DAMAGE[] = {10, 50, 80, 50, 25, 25}, ARMOUR[] = {40, 25, 70, 100, 30, 45};

int ask(const char *question) {
    int answer = 2;
    puts(question);
    scanf("%d", &answer);
    return answer;
}

int main(void) {
    while (ask("Ola invocador:\n1 - Fazer novo calculo\n2 - Sair") == 1) {
        int side = ask("1 - Kha'Zix ataca\n2 - Rengar ataca") - 1, has[6] = {0}, tabi = 0, stacks = 0;
        double damage = side ? 111 : 108, armour = side ? 75 : 85.4, life = side ? 2018 : 2116, total = 0;
        for (int left = ask("Quantos itens tem o atacante?"); left > 0; left--) {
            int item = ask("Item (1 a 6):") - 1;
            if (item == 0) stacks = ask("Quantos stacks?");
            damage += DAMAGE[item];
            has[item] = 1;
        }
        for (int left = ask("Quantos itens tem o defensor?"); left > 0; left--) {
            int item = ask("Item (1 a 6):") - 1;
            armour += ARMOUR[item] + (item == 4 ? ask("Quantos stacks?") * 0.5 : 0);
            life += item == 2 ? 500 : item == 5 ? 450 : 0;
            tabi |= item == 1;
        }
        damage += 5 * stacks + (has[4] ? 0.08 * life : 0);
        armour = (armour - 10 * has[3] - 10 * has[5]) * (stacks == 20 ? 0.9 : 1);
        double multiplier = 100 / (100 + armour);
        for (int left = ask("Quantos ataques?"); left > 0; left--) {
            int attack = ask("Ataque (1 a 4):") - 1;
            double hit = (BASE[side][attack] + SHARE[side][attack] * damage) * multiplier;
            if (attack == 0 && tabi) hit *= 0.9;
            total += hit;
            printf("O dano causado pelo %s do %s foi de %.2f PV no %s.\n", ATTACKS[side][attack], NAMES[side], hit, NAMES[!side]);
        }
        printf("O dano total causado pelo %s foi de %.2f, resultando num restante de %.2f de vida.\n", NAMES[side], total, life - total);
    }
    puts("Ate a proxima invocador.");
    return 0;
}
