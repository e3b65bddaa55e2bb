# Sums 1 to n - 1 instead of 1 to n.
import sys

for linha in sys.stdin:
    resultado = 1
    for n in range(1, int(linha) + 1):
        resultado *= n + sum(range(n))
    print("Deu", resultado)
