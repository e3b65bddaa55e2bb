# Counts the hits, then prints the cells row by row instead of in the order of the hits.
import sys

words = sys.stdin.read().split()
rows = int(words[0].split("x")[0])
field, hits, r, c = words[1:rows + 1], {}, 0, 0
for word in words[rows + 1:]:
    r += (word == "s") - (word == "w")
    c += (word == "d") - (word == "a")
    if word == "hit":
        hits[r, c] = hits.get((r, c), 0) + 1
print("Result:", "".join(field[r][c] * n for (r, c), n in sorted(hits.items())))
