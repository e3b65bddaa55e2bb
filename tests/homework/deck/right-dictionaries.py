KINDS = ["adde", "addcc", "addce", "addma", "addme"]
TITLES = ["Equipamento", "Criatura", "Criatura especial", "Magia de ataque", "Magia de efeito"]
cards, decks = {}, {}


def show(ids):
    for kind, cost, name, text in sorted(cards[i] for i in ids):
        print(f"[{TITLES[kind]}] {name}, custo {cost}: {text}")
    if not ids:
        print("Nenhuma carta.")


while True:
    command, _, rest = input("> ").partition(" ")
    fields = rest.split(",")
    if command == "stop":
        break
    elif command in KINDS:
        cards[fields[0]] = (KINDS.index(command), int(fields[2]), fields[1], fields[3])
        print("Carta", fields[1], "adicionada.")
    elif command == "rem":
        del cards[rest]
        for deck in decks.values():
            deck[1].discard(rest)
    elif command == "create":
        decks[fields[0]] = [fields[1], set()]
    elif command == "rename":
        decks[fields[0]][0] = fields[1]
    elif command == "del":
        del decks[rest]
    elif command == "addd":
        decks[fields[0]][1].add(fields[1])
    elif command == "remd":
        decks[fields[0]][1].remove(fields[1])
    elif command == "clearall":
        cards, decks = {}, {}
    elif command == "dispc":
        show([rest])
    elif command == "dispallc":
        show(cards)
    elif command == "dispd":
        print("Deck", decks[rest][0])
        show(decks[rest][1])
    elif command == "dispalld":
        for name, inside in sorted(decks.values()):
            print(name, "-", len(inside), "cartas")
