help = A cousin of the factorial, with every digit
    .details = f(0) = 1, and f(n) = (n + (1 + 2 + … + n)) × f(n-1). It goes 2, 10, 90, 1260, 25200.
    .n = A whole number from 0 to 100000
    .steps = Show the recurrence unfolding
    .example =
        fatlascou 5
        fatlascou 5 --steps

menu-value = Work out a fatlascou
menu-steps = Work one out step by step

skipped = … { $steps ->
        [one] one more step
       *[other] { $steps } more steps
    } …

judging = each n from 1 to 13
