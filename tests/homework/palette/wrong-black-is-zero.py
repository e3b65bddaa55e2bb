# Prints (0,0,0) for black instead of the values that were mixed.
import sys

NAMES = {"255,0,0": "Red", "255,127,0": "Orange", "255,255,0": "Yellow", "0,255,0": "Green",
         "0,0,255": "Blue", "75,0,130": "Indigo", "143,0,255": "Violet"}
words = sys.stdin.read().split()
rows, cols = map(int, words[0].split("x"))
cells, picks = words[1:1 + rows * cols], list(map(int, words[1 + rows * cols:-2]))
values = [cells[(r - 1) * cols + c - 1] for r, c in zip(picks[::2], picks[1::2])]
for start in range(0, len(values), 3):
    mix = ",".join(values[start:start + 3])
    print(NAMES[mix] + " (" + mix + ")" if mix in NAMES else "Black (0,0,0)")
