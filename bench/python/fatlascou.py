"""Reads N."""
import sys

sys.set_int_max_str_digits(0)
value = 1
for n in range(1, int(input()) + 1):
    value *= n + n * (n + 1) // 2
print(value)
