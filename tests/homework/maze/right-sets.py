import random
import time

random.seed(time.time())
STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}
CELLS = {(r, c) for r in range(6) for c in range(10)}


def reaches(free, at, seen):
    seen.add(at)
    near = [(at[0] + r, at[1] + c) for r, c in STEPS.values()]
    return at == (0, 0) or any(it in free - seen and reaches(free, it, seen) for it in near)


at = (5, 9)
free = set()
while not reaches(free, at, set()):
    free = {it for it in sorted(CELLS) if random.random() < 0.75} | {(0, 0), at}
while at != (0, 0):
    signs = {it: "_" for it in free} | {(0, 0): "B", at: "E"}
    for r in range(6):
        print("".join(signs.get((r, c), "x") for c in range(10)))
    down, right = STEPS.get(input("Para onde? ").lower(), (0, 0))
    if (at[0] + down, at[1] + right) in free:
        at = (at[0] + down, at[1] + right)
print("Achou o boss!")
