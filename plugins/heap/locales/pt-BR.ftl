help = Uma fila de impressão, guardada em um heap de máximo
    .details =
        O trabalho de maior prioridade fica sempre na frente. Na sequência, a posição i é pai das
        posições 2i e 2i+1.
    .example = heap push 7 3 9 1 8; heap show
help-push = Pôr trabalhos na fila
    .priorities = Prioridades (números inteiros)
    .example =
        heap push 7 3 9
        heap push 10 --trace
help-pop = Imprimir o trabalho mais urgente
    .example = heap push 7 3 9; heap pop --trace
help-show = Mostrar a sequência e a árvore
    .example = heap push 7 3 9; heap show
help-peek = Ver o próximo trabalho, sem imprimir
    .example = heap push 7; heap peek
help-clear = Esvaziar a fila
    .example = heap clear
arg-trace = Mostrar cada troca

progress = { $size ->
        [one] 1 trabalho
       *[other] { $size } trabalhos
    } na fila
pushed = Trabalhos na fila: { $size }.
cleared = A fila ficou vazia. Trabalhos removidos: { $removed }.

step-append = { $value } entra no fim, na posição { $at }.
step-swap = { $value } é maior que o pai, { $parent }: as posições { $from } e { $to } se trocam.
step-lift = O primeiro sai e deixa um buraco. O último, { $value }, é tirado da posição { $from }.
step-promote = O filho maior, { $value }, sobe da posição { $from } para a { $to }.
step-fill = { $value } ocupa o buraco na posição { $at }.

error-empty = A fila está vazia.
    .hint = Adicione um trabalho com: heap push 7
error-trace-too-long = --trace mostra no máximo { $limit } trabalhos de cada vez.
    .hint = Adicione os outros antes, sem essa opção.
error-no-job = Não há trabalho para imprimir.
    .hint = Adicione um antes, com uma linha como: 1 7
error-bad-option = “{ $word }” não é uma opção.
    .hint = 1 N adiciona um trabalho, 2 imprime, 3 mostra a sequência e 0 encerra.
error-no-priority = A entrada termina depois de um 1, sem a prioridade.
    .hint = Escreva a prioridade em seguida, como em: 1 7

judging = a MP impressa e um heap válido, com qualquer menu
