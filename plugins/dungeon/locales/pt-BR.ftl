help = Harrison Jones: passe pelas armadilhas e chegue vivo ao tesouro
    .details =
        Você (P) começa embaixo, à direita, com 100 de vida e três poções; o tesouro (T) fica em
        cima, à esquerda. Todo mapa tem saída. Para salas, chaves e uma meta de passos, use
        dungeon puzzle. Para andar com uma tecla por passo: play dungeon
    .example = dungeon new Marion; dungeon move w
help-new = Entrar em uma nova masmorra
    .example = dungeon new Marion
help-puzzle = Entrar em um enigma: salas, chaves, portas e uma meta
    .details =
        A meta é o menor número de passos para chegar vivo ao tesouro. Cada chave abre uma porta
        qualquer, e a poção é bebida na hora. Do normal em diante, o caminho mais curto mata.
    .grade = Nível (o padrão é normal)
    .example = dungeon puzzle difícil
help-ladder = Subir uma escada de três enigmas, somando os pontos
    .details = Normal, difícil e diabólico. Cada um vale 1.000 na meta, e o seguinte começa na hora.
    .example = dungeon ladder
help-retry = Tentar o mesmo mapa de novo
    .example = dungeon puzzle fácil; dungeon move w; dungeon retry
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
arg-name = Nome do personagem
value-easy = fácil
value-normal = normal
value-hard = difícil
value-fiendish = diabólico

trap-spikes = espinhos
    .sprung = Espinhos atravessam a sola da bota: -{ $damage } de vida.
trap-arrows = flechas
    .sprung = Um clique, um assobio, uma chuva de flechas: -{ $damage } de vida.
trap-pit = fosso
    .sprung = O chão cede, e a subida de volta é longa: -{ $damage } de vida.
trap-flames = chamas
    .sprung = As paredes cospem fogo. Nem o chapéu escapa: -{ $damage } de vida.

progress = { $name }, { $life } de vida. { $tally }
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
error-bad-key = “{ $key }” não é uma tecla do jogo, então nada se moveu.
    .hint = Ande com w, a, s e d, e beba uma poção com p.
hint = Sinbad cochicha: { $keys } (você chega com { $life } de vida).
doomed = Com essa vida, não há mais como chegar. Desfaça com undo, ou tente de novo.
won = O tesouro! { $name } sai de bolsos cheios, com { $life } de vida de sobra. A próxima rodada é por conta de Sinbad.
lost = A tocha se apaga, e { $name } também. O tesouro continua esperando.
menu-typing = Ou digite direto as teclas, como: wwa
retried = { $name } volta à entrada, e tudo volta para o lugar.

grade = { $grade }: { $rooms } salas, { $keys ->
        [one] 1 chave
       *[other] { $keys } chaves
    } para { $doors } portas
puzzle-tally = Resolvidos: { $solved }. Na meta: { $at_par }.
ladder-tally = Enigma { $rung } de { $rungs } · { $score } pontos
puzzle-started = { $name } abre a planta. Sinbad já chegou ao tesouro em { $par } passos. As armadilhas não se desarmam, e há mais portas do que chaves: pense antes.
puzzle-vitals = Vida { $life }/{ $max }, { $keys ->
        [0] sem chaves
        [one] 1 chave
       *[other] { $keys } chaves
    }
steps = Passos { $walked }, meta { $par }, tocha { $torch }
legend-key = k chave, abre uma só porta D
legend-potion = + poção +{ $life }, bebida na hora
legend-route = o melhor caminho
took-key = Uma chave! Ela abre uma porta.
unlocked = A porta range, abre e fica com a chave.
wall = Uma parede. Nem o chicote resolve.
locked = Trancada. Falta uma chave (k).
puzzle-won = { $over ->
        [0] Na meta! { $name } pega o tesouro em { $walked } passos, e ninguém faria melhor.
       *[other] { $name } pega o tesouro em { $walked } passos: { $over } acima da meta de { $par }.
    }
best-route = O melhor caminho (o): { $keys }
puzzle-lost = Foi armadilha demais para { $name }. Existe um caminho: tente de novo.
torch-out = A tocha se apaga, e { $name } se perde no escuro. Existe um caminho: tente de novo.

cover-puzzles = Enigmas do templo
    .about = Salas, chaves, portas e armadilhas, tudo à vista. O caminho curto mata: ache o menor número de passos para chegar vivo ao tesouro.
    .length = De 3 a 10 minutos por enigma
cover-expedition = Campo de armadilhas
    .about = Atravesse um chão cheio de armadilhas até o tesouro, com três poções.
    .length = Uns 2 minutos
mode-ladder = escada: normal, difícil e diabólico em seguida, somando os pontos
mode-expedition = 10x10, com três poções
banner-won = O tesouro!
banner-lost = Fim da linha
climbed = Enigma { $rung } de { $rungs } resolvido
    .points = O tesouro, e { $points } pontos! Uma escada leva mais para o fundo.
panel-puzzle = Enigma: { $grade }
panel-map = Masmorra
key-walk = andar
key-potion = poção
key-hint = dica
key-retry = repetir

error-no-game = Ainda não há uma expedição.
    .hint = Comece uma com: dungeon new
error-game-over = Esta expedição já acabou.
    .hint = Repita com dungeon retry, ou comece outra com: dungeon new
error-key-count = Um comando aceita de 1 a { $limit } teclas.
    .hint = Por exemplo: dungeon move wwa
error-no-potion = As poções acabaram.
    .hint = Veja o caminho mais seguro com: dungeon hint
error-floor-potions = No enigma, você não carrega poções.
    .hint = Pise em um + para beber.
error-full-life = Sua vida está cheia, então a poção continua fechada.
    .hint = Guarde para depois de uma armadilha.
error-doomed = Sinbad balança a cabeça: daqui, não há mais como chegar.
    .hint = Volte alguns passos com undo, ou tente de novo com: dungeon retry

judging = passos, a borda, poções e o dano de cada armadilha
