help = Um primo do fatorial, com todos os algarismos
    .details = f(0) = 1, e f(n) = (n + (1 + 2 + … + n)) × f(n-1). Dá 2, 10, 90, 1260, 25200.
    .n = Um número inteiro de 0 a 100000
    .steps = Mostrar a recorrência passo a passo
    .example =
        fatlascou 5
        fatlascou 5 --steps

menu-value = Calcular um fatlascou
menu-steps = Calcular passo a passo

skipped = … { $steps ->
        [one] mais um passo
       *[other] mais { $steps } passos
    } …

judging = cada n de 1 a 13
