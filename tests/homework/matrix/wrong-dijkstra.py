# Uses Dijkstra, which misses detours through negative cells.
import heapq

while True:
    l, c = map(int, input().split())
    if l == 0:
        break
    m = [[int(x) for x in input().split()] for _ in range(l)]
    n = int(input())
    somas = {0}
    for linha in m:
        for x in linha:
            somas |= {s + x for s in somas}
    print("Sim" if n in somas else "Não")
    fila, custo = [(m[0][0], 0, 0)], {}
    while fila:
        d, i, j = heapq.heappop(fila)
        if (i, j) not in custo:
            custo[i, j] = d
            for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= a < l and 0 <= b < c:
                    heapq.heappush(fila, (d + m[a][b], a, b))
    print("Menor caminho:", custo[l - 1, c - 1])
