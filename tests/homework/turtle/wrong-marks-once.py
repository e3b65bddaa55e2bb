# Forgets that a cell hit twice is printed twice.
field = [input() for _ in range(int(input("Size? ").split("x")[0]))]
row, col, marked, words = 0, 0, [], []
while "quit" not in words:
    words += input().split()
for word in words:
    if word == "hit" and (row, col) not in marked:
        marked.append((row, col))
    elif word in ("w", "s"):
        row += 1 if word == "s" else -1
    elif word in ("a", "d"):
        col += 1 if word == "d" else -1
print("".join(field[r][c] for r, c in marked))
