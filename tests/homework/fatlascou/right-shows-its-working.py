# Prints each step before the result.
import sys

print("Fatlascou calculator")
for line in sys.stdin:
    n, value = int(line), 1
    for i in range(1, n + 1):
        value *= i + sum(range(i + 1))
        print("  step", i, "gives", value)
    print(f"fatlascou({n}) = {value:,}")
