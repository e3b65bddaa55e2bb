"""Reads a side, then the cells of a square. Tries every path, as negative cells require."""
import sys

side, *cells = map(int, sys.stdin.read().split())
neighbours = [
    [r * side + c for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1))
     if 0 <= r < side and 0 <= c < side]
    for row in range(side) for col in range(side)
]
seen = [False] * len(cells)


def cheapest(at):
    if at == len(cells) - 1:
        return cells[at]
    seen[at] = True
    best = min((cheapest(to) for to in neighbours[at] if not seen[to]), default=float("inf"))
    seen[at] = False
    return cells[at] + best


print(cheapest(0))
