# Looks the mix up in a table, and names the colour in Portuguese.
CORES = {
    (255, 0, 0): "Vermelho", (255, 127, 0): "Laranja", (255, 255, 0): "Amarelo",
    (0, 255, 0): "Verde", (0, 0, 255): "Azul", (75, 0, 130): "Anil", (143, 0, 255): "Violeta",
}
m = int(input("Dimensões: ").split("x")[0])
matriz = [list(map(int, input().split())) for _ in range(m)]
while True:
    rgb = []
    for canal in ("vermelho", "verde", "azul"):
        l, c = map(int, input("Célula do %s (0 0 sai): " % canal).split())
        if l == 0:
            raise SystemExit
        rgb.append(matriz[l - 1][c - 1])
    print()
    print("Cor formada:", CORES.get(tuple(rgb), "Preto"), tuple(rgb))
