"""Reads a side, then the cells of a square with none negative."""
import heapq
import sys

side, *cells = map(int, sys.stdin.read().split())
best = {(0, 0): cells[0]}
frontier = [(cells[0], 0, 0)]
while frontier:
    cost, row, col = heapq.heappop(frontier)
    for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
        if 0 <= r < side and 0 <= c < side and (r, c) not in best:
            best[r, c] = cost + cells[r * side + c]
            heapq.heappush(frontier, (best[r, c], r, c))
print(best[side - 1, side - 1])
