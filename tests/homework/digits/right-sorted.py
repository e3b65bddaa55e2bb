# Sorts the digits, the other way round for a negative number.
print("Welcome to the game! Type quit to leave.")
while True:
    number = input("Your number: ").strip()
    if number == "quit":
        break
    if number[0] == "-":
        best = "-" + "".join(sorted(number[1:]))
    else:
        best = "".join(sorted(number, reverse=True))
    print("The largest permutation of", number, "is", best)
print("See you!")
