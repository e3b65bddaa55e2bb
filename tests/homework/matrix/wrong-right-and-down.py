# Walks only right and down.
def cheapest(m, r, c, seen):
    if (r, c) == (len(m) - 1, len(m[0]) - 1):
        return m[r][c]
    best = float("inf")
    for a, b in ((r + 1, c), (r, c + 1)):
        if 0 <= a < len(m) and 0 <= b < len(m[0]) and (a, b) not in seen:
            best = min(best, m[r][c] + cheapest(m, a, b, seen | {(a, b)}))
    return best


while True:
    rows, cols = map(int, input("Rows and columns (0 0 to stop): ").split())
    if rows == 0:
        break
    m = [list(map(int, input().split())) for _ in range(rows)]
    n = int(input("Target: "))
    sums = set()
    for value in sum(m, []):
        sums |= {s + value for s in sums} | {value}
    print("It is possible to make" if n in sums else "It is not possible to make", n)
    print("The cheapest path costs", cheapest(m, 0, 0, {(0, 0)}))
