help = Harrison Jones: passe pelas armadilhas e chegue vivo ao tesouro
    .details =
        Você (P) começa embaixo, à direita, com 100 de vida e três poções; o tesouro (T) fica em
        cima, à esquerda. Todo mapa tem saída. Para andar com uma tecla por passo: play dungeon
    .example = dungeon new Marion; dungeon move w
help-new = Entrar em uma nova masmorra
    .name = Nome do personagem
    .example = dungeon new Marion
help-move = Andar
    .details = As armadilhas continuam armadas. Sair do mapa ou errar a tecla não custa nada.
    .keys = Teclas: w cima, a esquerda, s baixo, d direita, p poção
    .example = dungeon new Marion; dungeon move wap
help-potion = Beber uma poção
    .details = Recupera 20 de vida, sem passar de 100.
    .example = dungeon potion
help-show = Mostrar o mapa
    .example = dungeon new Marion; dungeon show
help-hint = Pedir um caminho a Sinbad
    .example = dungeon new Marion; dungeon hint

trap-spikes = espinhos
    .sprung = Espinhos atravessam a sola da bota: -{ $damage } de vida.
trap-arrows = flechas
    .sprung = Um clique, um assobio, uma chuva de flechas: -{ $damage } de vida.
trap-pit = fosso
    .sprung = O chão cede, e a subida de volta é longa: -{ $damage } de vida.
trap-flames = chamas
    .sprung = As paredes cospem fogo. Nem o chapéu escapa: -{ $damage } de vida.

progress = { $name }, { $life } de vida. { tally }
tally = Tesouros: { $wins }. Mortes: { $losses }.
started = { $name } acende a tocha. Vá até o tesouro com w, a, s e d; p bebe uma poção. Sinbad marcou todas as armadilhas e jura que dá para passar.
legend = P você, T tesouro, { $traps }
legend-goal = P você, T tesouro
legend-trap = { $symbol } { $trap } -{ $damage }
vitals = Vida { $life }/{ $max }, { $potions ->
        [0] sem poções
        [one] 1 poção
       *[other] { $potions } poções
    }
drank = Tem gosto de bota velha: +{ $restored } de vida.
off-map = Rocha maciça: o mapa acaba aí.
unknown-key = “{ $key }” não faz nada. As teclas são w, a, s, d e p.
hint = Sinbad cochicha: { $keys } (você chega com { $life } de vida).
doomed = Com essa vida, não há mais como chegar. Desfaça com undo, ou recomece.
won = O tesouro! { $name } sai de bolsos cheios, com { $life } de vida de sobra. A próxima rodada é por conta de Sinbad.
lost = A tocha se apaga, e { $name } também. O tesouro continua esperando.
menu-typing = Ou digite direto as teclas, como: wwa

panel-map = Masmorra
key-walk = andar
key-potion = poção
key-hint = dica
key-new = nova masmorra

error-no-game = Ainda não há uma expedição.
    .hint = Comece uma com: dungeon new
error-game-over = Esta expedição já acabou.
    .hint = Comece outra com: dungeon new
error-key-count = Um comando aceita de 1 a { $limit } teclas.
    .hint = Por exemplo: dungeon move wwa
error-no-potion = As poções acabaram.
    .hint = Veja o caminho mais seguro com: dungeon hint
error-full-life = Sua vida está cheia, então a poção continua fechada.
    .hint = Guarde para depois de uma armadilha.
error-doomed = Sinbad balança a cabeça: com essa vida, não há mais como chegar.
    .hint = Volte alguns passos com undo, ou recomece com: dungeon new
