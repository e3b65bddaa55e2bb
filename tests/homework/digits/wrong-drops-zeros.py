# Turns the answer into an int, which loses the zeros after a minus sign.
while True:
    number = input("Your number: ")
    if number == "quit":
        break
    if number[0] == "-":
        print(-int("".join(sorted(number[1:]))))
    else:
        print(int("".join(sorted(number, reverse=True))))
