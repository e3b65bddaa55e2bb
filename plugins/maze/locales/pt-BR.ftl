help = Um labirinto aleatório com um chefão do outro lado
    .details = { maze-goal } Sempre há caminho. Um em cada quatro passos dá de cara com um monstro.
    .example = maze new; maze move wa; maze hint
help-new = Sortear um novo labirinto
    .example = maze new
help-show = Mostrar o mapa
    .example = maze new; maze show
help-move = Andar pelo labirinto
    .details = A sequência para na barreira, na borda, em tecla desconhecida, em monstro ou no chefão.
    .example =
        maze new; maze move wwa
        maze new; maze move cima esquerda
help-hint = Mostrar um caminho mais curto até o chefão
    .example = maze new; maze hint

progress = { $left ->
        [0] chefão encontrado
        [one] a 1 passo do chefão
       *[other] a { $left } passos do chefão
    }
score = Passos: { $steps }. Monstros encontrados: { $mobs }.
score-final = { score } O caminho mais curto tem { $par } passos.
panel-map = Labirinto
panel-score = Expedição
cover = O labirinto
    .about = Ache o caminho até o chefão, com o mínimo de passos.
    .length = Cerca de um minuto

error-no-maze = Ainda não há labirinto.
    .hint = Sorteie um com: maze new
error-maze-over = Você já chegou ao chefão, então este labirinto acabou.
    .hint = Sorteie outro com: maze new

judging = há caminho até o boss, e a barreira impede o passo
