help = Jogo da cobrinha: coma, cresça e não encoste em mais nada
    .details =
        Guie a cobra (*) até o alimento (A). Bater em um muro (M), na borda ou no próprio corpo
        encerra o jogo; encher o campo é a vitória. Para jogar em tempo real, digite: play snake
    .example = snake new 8 difícil; snake move dd
help-new = Começar um jogo
    .details = No modo difícil, há tantos muros quanto linhas. Os recordes são mantidos.
    .size = Tamanho do campo, de 5 a 50
    .mode = Fácil, ou difícil, com muros
    .example =
        snake new
        snake new 20 difícil
help-move = Mover a cobra
    .details = Cada tecla é um passo. A tecla que faria a cobra dar ré é ignorada.
    .keys = Teclas: w cima, a esquerda, s baixo, d direita
    .example = snake new; snake move ddw
help-show = Mostrar o campo
    .example = snake new; snake show
help-scores = Ver os recordes
    .example = snake scores

value-easy = fácil
value-hard = difícil

mode-easy = fácil
    .menu = Fácil: campo aberto
mode-hard = difícil
    .menu = Difícil: com muros
setup = { $size }x{ $size }, { $mode }
way-w = cima
way-a = a esquerda
way-s = baixo
way-d = a direita
column-size = Tamanho
column-mode = Modo
column-best = Recorde

progress = { $setup }: placar { $score }, recorde { $best }
started = Campo novo ({ $setup }), e a cobra está com fome.
standing = Placar { $score }, recorde { $best }. Cabeça na linha { $row }, coluna { $col }, indo para { $heading }.
legend = * cobra, A alimento, M muro. Guie com w a s d. Em tempo real: play snake
ate = { $eaten ->
        [one] Nhac!
       *[other] Nhac, { $eaten } vezes!
    } A cobra já mede { $length }.
ignored = Cobra não dá ré. Teclas ignoradas: { $ignored }.
won = A cobra encheu o campo, e a mata inteira aplaude. Vitória, com { $score } pontos!
hit-edge = A cobra bateu na borda. Fim de jogo. Placar: { $score }.
hit-wall = A cobra deu de cara com o muro. Fim de jogo. Placar: { $score }.
hit-body = A cobra mordeu o próprio corpo. Fim de jogo. Placar: { $score }.
record = É o seu recorde neste campo.
no-scores = Ainda não há recordes: a cobra continua com fome.
menu-typing = Ou digite direto as teclas, como: ddw

panel-score = Cobrinha
score = Placar: { $score }
best = Recorde: { $best }
paused = Em pausa. Escolha uma direção para partir.
legend-head = a cabeça
legend-body = o resto da cobra
legend-food = comida
legend-food-that-way = comida para lá
legend-wall = muro
cover = Cobrinha
    .about = Coma, cresça e não encoste em mais nada. Quanto maior, mais rápida.
    .length = De 1 a 5 minutos
screen-won = Vitória!
screen-lost = Fim de jogo
key-steer = guiar
key-pause = pausar
key-resume = seguir
key-size = tamanho

error-no-game = Ainda não há um jogo.
    .hint = Comece um com: snake new
error-game-over = Este jogo já acabou.
    .hint = Jogue de novo com: snake { $again }
error-bad-key = “{ $key }” não é uma direção.
    .hint = Use w (cima), a (esquerda), s (baixo) e d (direita).
error-bad-setup = “{ $word }” não é um tamanho nem um modo.
    .hint = Informe um tamanho de 5 a 50, fácil ou difícil, ou os dois: snake new 12 difícil

judging = o campo, o alimento, andar, crescer e perder
