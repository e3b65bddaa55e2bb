help = Somas de células e menores caminhos em uma matriz
    .details = Digite ou sorteie uma matriz e depois faça qualquer das duas perguntas sobre ela.
    .example = matrix set 3x3 1 -5 1 -5 1 -5 1 -5 1; matrix path
help-set = Digitar uma matriz
    .details = As células vão de -1000000 a 1000000.
    .values = Valores, linha após linha, tudo seguido
    .example = matrix set 2x3 4 -1 7 2 0 5
help-random = Sortear uma matriz
    .details = As células vão de -20 a 99, ou de 0 a 99 se a matriz tiver mais de 36 células.
    .min = O menor valor
    .max = O maior valor
    .example =
        matrix random 4x4
        matrix random 5x8 --min 1 --max 1000000
help-show = Mostrar a matriz
    .example = matrix random 3x3; matrix show
help-subset = Achar células que somem um número
    .details = Vale usar uma célula ou mais, sem repetir nenhuma. O limite é de 40 células.
    .target = O número a formar
    .example = matrix set 2x2 4 -1 7 2; matrix subset 8
help-path = Achar o caminho de menor soma
    .details =
        O caminho vai do canto superior esquerdo ao inferior direito, nas quatro direções, conta os
        dois cantos e não repete célula. Com células negativas, um longo desvio pode sair mais
        barato, e o limite é de 36 células.
    .example = matrix set 3x3 1 -5 1 -5 1 -5 1 -5 1; matrix path

progress = uma matriz { $rows }x{ $cols }
possible = Sim: as células marcadas somam { $target }.
impossible = Não: nenhum grupo de células soma { $target }.
path = O menor caminho soma { $sum } e passa por { $cells ->
        [one] 1 célula
       *[other] { $cells } células
    }.

error-no-matrix = Ainda não há matriz.
    .hint = Crie uma com “matrix set 2x2 4 -1 7 2” ou “matrix random 4x4”.
error-empty-range = O menor valor, { $min }, está acima do maior, { $max }.
    .hint = Informe --min e --max, sendo --min o menor dos dois.
error-subset-limit = A busca da soma vai até { $limit } células, e esta matriz tem { $cells }.
    .hint = Use uma matriz menor.
error-path-limit = Com valores negativos, a busca do caminho vai até { $limit } células, e não { $cells }.
    .hint = Use uma matriz menor, ou uma sem valores negativos.
error-no-target = A entrada termina depois de uma matriz, sem o número a formar.
    .hint = Escreva esse número depois da última linha.

judging = as duas respostas, com negativos, até 25 células
