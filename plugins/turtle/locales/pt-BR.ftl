help = A tartaruga Jubreca escreve andando num campo de letras
    .details =
        Ela começa no canto superior esquerdo. w, a, s e d a fazem andar, hit marca a célula em que
        ela está, e quit mostra os caracteres marcados, na ordem das marcas.
    .example = turtle field 12345 qwert asdfg zxcvb; turtle run hit d d hit hit s a hit quit
help-field = Montar um campo
    .details = Ponha entre aspas a linha que tiver espaço ou ponto e vírgula, ou começar com # ou aspas.
    .rows = Linhas do mesmo tamanho, separadas por espaço
    .example = turtle field 12345 qwert asdfg zxcvb
help-run = Dar ordens à tartaruga
    .details =
        Depois de quit ela recomeça no mesmo campo. Sem ele, o passeio continua no próximo comando.
        Um passo para fora do campo a deixa onde está.
    .words = Ordens (w a s d hit quit), separadas por espaço
    .example = turtle field ab cd; turtle run hit s d hit quit
help-show = Mostrar o campo
    .details = A célula da tartaruga fica entre colchetes, e ×2 indica uma célula marcada duas vezes.
    .example = turtle field ab cd; turtle run hit hit d; turtle show

menu-sample = Usar o campo do exercício
menu-quit = Encerrar o passeio e ler o texto
menu-typing = Ou digite as ordens direto, como em: d hit s hit

progress = um campo { $rows }x{ $cols }, { $hits ->
        [one] 1 marca
       *[other] { $hits } marcas
    }
position = Jubreca está na linha { $row }, coluna { $col }.
marked = Marcado até agora: { $text }
nothing-marked = Nada foi marcado.
blocked = { $steps ->
        [one] Um passo sairia
       *[other] { $steps } passos sairiam
    } do campo, então Jubreca ficou onde estava.
window = Linhas { $top } a { $bottom } e colunas { $left } a { $right } de { $rows }x{ $cols }.

error-no-field = Ainda não há campo.
    .hint = Monte um com: turtle field 12345 qwert asdfg zxcvb
error-unknown-word = Jubreca não conhece “{ $word }”, então nem saiu do lugar.
    .hint = Ela conhece w, a, s, d, hit e quit, separados por espaço.
error-ragged = A linha { $row } do campo deveria ter { $wanted } caracteres, e tem { $given }.
    .hint = Deixe todas as linhas com a largura do campo.
error-empty-row = A linha { $row } do campo está vazia.
    .hint = Cada linha precisa de pelo menos um caractere.
error-bad-character = Na linha { $row }, coluna { $col } há um caractere que não dá para mostrar.
    .hint = Use letras, algarismos e sinais, sem tabulação nem caracteres de controle.
error-too-large = O campo passa do limite de { $limit } células.
    .hint = Use menos linhas, ou linhas mais curtas.
error-too-many-hits = Um passeio pode ter no máximo { $limit } marcas.
    .hint = Encerre este com quit e comece outro.
error-missing-row = A entrada termina antes da linha { $row } do campo.
    .hint = Informe um tamanho, como 4x5, e depois as linhas, uma por vez.

judging = percursos e hits repetidos, dentro do campo
