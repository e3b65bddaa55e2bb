help = O maior número que alguns algarismos formam
    .details =
        O sinal fica, e todos os zeros também. Num número positivo, os algarismos vão em ordem
        decrescente. Num negativo, vão em ordem crescente, o que o deixa mais perto de zero.
    .example = digits max 519
help-max = Reordenar os algarismos de um número
    .number = Um número inteiro, de qualquer tamanho
    .example =
        digits max 519
        digits max 003
        digits max -20

menu-typing = Digite um número para ver o maior com os mesmos algarismos, ou quit para sair.
farewell = Até mais!
judging = sinais, zeros, números longos, e parar no quit
