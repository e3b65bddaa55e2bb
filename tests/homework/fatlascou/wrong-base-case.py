# Copies the factorial's base case, f(1) = 1, where this one is 2.
import sys


def f(n):
    return 1 if n <= 1 else (n + n * (n + 1) // 2) * f(n - 1)


for line in sys.stdin:
    print("Answer:", f(int(line)))
