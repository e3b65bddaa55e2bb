"""Reads the classic input, and answers with running sums."""
import sys
from decimal import Decimal

lines = (line.strip() for line in sys.stdin)
people = {}
added = Decimal(0)
for option in lines:
    if option == "0":
        break
    name = next(lines)
    if option == "1":
        own = Decimal(next(lines))
        people[name] = (own, added)
        added += own
        continue
    if name == "Primeiro":
        own = 10_000_000_000 - len(people)
        total = own + added
    else:
        own, before = people[name]
        total = added - before
    print(own if option == "2" else total)
