help = Cores do arco-íris, misturando três células de uma matriz
    .details =
        As três células são lidas como vermelho, verde e azul. Sete misturas têm nome: vermelho
        (255,0,0), laranja (255,127,0), amarelo (255,255,0), verde (0,255,0), azul (0,0,255), anil
        (75,0,130) e violeta (143,0,255). Qualquer outra é chamada de preto.
    .example = palette set 2x2 255 0 127 75; palette mix 1 1 2 1 1 2
help-set = Digitar uma paleta
    .values = Valores de 0 a 255, linha após linha, tudo seguido
    .example = palette set 3x4 255 0 127 75 130 143 255 12 100 20 255 10
help-mix = Misturar três células
    .cells = Linha e coluna do vermelho, do verde e do azul
    .example = palette set 1x2 255 0; palette mix 1 1 1 2 1 2
help-show = Mostrar a paleta
    .example = palette set 1x2 255 0; palette show

menu-sample = Usar a paleta do exercício
ask-red = Linha e coluna do vermelho, como 1 2
ask-green = Linha e coluna do verde
ask-blue = Linha e coluna do azul

progress = uma paleta { $rows }x{ $cols }
mixed = { $colour } ({ $red },{ $green },{ $blue })
colour-red = Vermelho
colour-orange = Laranja
colour-yellow = Amarelo
colour-green = Verde
colour-blue = Azul
colour-indigo = Anil
colour-violet = Violeta
colour-black = Preto

error-no-palette = Ainda não há paleta.
    .hint = Crie uma com: palette set 2x2 255 0 127 75
error-unfinished-mix = A entrada termina no meio de uma mistura.
    .hint = Uma mistura leva três células, cada uma com linha e coluna. 0 0 encerra.

judging = cada cor, as quase iguais, e parar no 0 0
