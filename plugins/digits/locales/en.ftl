help = The greatest number that some digits can make
    .details =
        The sign stays, and so does every zero. A positive number gets its digits in falling order.
        A negative one gets them in rising order, which brings it nearest to zero.
    .example = digits max 519
help-max = Rearrange a number's digits
    .number = A whole number, of any length
    .example =
        digits max 519
        digits max 003
        digits max -20

menu-typing = Type a number for the greatest one with its digits, or quit to stop.
farewell = See you next time.
judging = signs, zeros, long numbers, and stopping at quit
