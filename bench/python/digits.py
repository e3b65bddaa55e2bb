"""Reads a number that is not negative. The work is one library call."""
print("".join(sorted(input(), reverse=True)))
