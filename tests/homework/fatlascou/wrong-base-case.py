# Stops the recursion at 1, so it never ends for 0.
import sys


def f(n):
    return 2 if n == 1 else (n + n * (n + 1) // 2) * f(n - 1)


for line in sys.stdin:
    print("Answer:", f(int(line)))
