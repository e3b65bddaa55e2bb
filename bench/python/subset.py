"""Reads a target, then the cells. Meets in the middle, since trying every subset never ends."""
import sys


def sums(cells):
    found = [0]
    for cell in cells:
        found += [total + cell for total in found]
    return found


target, *cells = map(int, sys.stdin.read().split())
half = len(cells) // 2
right = set(sums(cells[half:]))
print(any(target - total in right for total in sums(cells[:half])))
