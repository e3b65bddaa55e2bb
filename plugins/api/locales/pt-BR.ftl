verbatim = { $text }
next = A seguir:
usage = Uso: { $usage }
placeholder = { $word ->
    [ABILITY] HABILIDADE
    [ARMOUR] ARMADURA
    [ATTACK] ATAQUE
    [ATTACKER] ATACANTE
    [ATTACKS] ATAQUES
    [CODE] CÓDIGO
    [COL] COLUNA
    [COMMAND] COMANDO
    [COMMANDS] COMANDOS
    [COST] CUSTO
    [DIR] PASTA
    [DRUMMER] BATERISTA
    [ENEMY] INIMIGO
    [EXERCISE] EXERCÍCIO
    [FILE] ARQUIVO
    [GAME] JOGO
    [GRADE] NÍVEL
    [GUITARIST] GUITARRISTA
    [HERO] HERÓI
    [ITEMS] ITENS
    [KEY] CHAVE
    [KEYS] TECLAS
    [KIND] TIPO
    [LANGUAGE] LINGUAGEM
    [LIFE] VIDA
    [MARKET] FEIRA
    [MODE] MODO
    [MODULE] MÓDULO
    [NAME] NOME
    [NEEDS] PERMISSÕES
    [NEW] NOVO
    [OLD] ANTIGO
    [OPPONENT] OPONENTE
    [POPULARITY] POPULARIDADE
    [QTY] QTD
    [RACE] RAÇA
    [ROW] LINHA
    [ROWSxCOLS] LINHASxCOLUNAS
    [SECONDS] SEGUNDOS
    [SITE] LOCAL
    [SIZE] TAMANHO
    [SOURCE] FONTE
    [SUBMISSIONS] ENTREGAS
    [TEXT] TEXTO
    [TOPIC] ASSUNTO
    [TO_COL] PARA_COLUNA
    [TO_ROW] PARA_LINHA
    [VALUE] VALOR
    [VOCALIST] VOCALISTA
    [WORD] PALAVRA
   *[other] { $word }
}
give-up-warning = A próxima partida vai tomar o lugar desta.
in-use = em uso
did-you-mean = Você quis dizer “{ $word }”?
see-help = Veja: { $command }
one-of = Escolha entre: { $options }
value-up = cima
value-left = esquerda
value-down = baixo
value-right = direita

error-unknown-command = O comando “{ $word }” não existe.
    .hint = { $advice }
error-unknown-flag = A opção “{ $word }” não existe aqui.
    .hint = { $advice }
error-missing-command = Falta um comando depois de “{ $command }”.
    .hint = { one-of }
error-flag-values = { $flag } { $wanted ->
        [0] não recebe valor
        [one] recebe um valor
       *[other] recebe { $wanted } valores
    }.
    .hint = { usage }
error-bad-value = “{ $value }” não é um valor válido para { $argument }.
    .hint = { $advice }
error-extra-word = A palavra “{ $word }” está sobrando.
    .hint = Ponha entre aspas os nomes com espaço. { usage }
error-missing-value = Falta informar: { $argument }.
    .hint = { usage }
error-conflict = Não dá para usar { $argument } junto com { $other }.
    .hint = Tire um dos dois.
error-too-many-words = O comando passa do limite de { $limit } palavras.
    .hint = Divida-o em vários. Uma lista maior só pode ter valores simples, sem opções.
error-usage = Os argumentos não combinam com este comando.
    .hint = { usage }
error-not-utf8 = “{ $word }” não é texto em UTF-8.
    .hint = Salve o arquivo em UTF-8, ou em UTF-16 com marca de ordem de bytes (BOM).

error-name-empty = O nome não pode ficar em branco.
    .hint = Digite pelo menos um caractere.
error-name-too-long = O nome passa do limite de { $limit } caracteres.
    .hint = Escolha um mais curto.
error-name-control = O nome “{ $name }” tem um caractere de controle.
    .hint = Digite de novo, só com caracteres visíveis.
error-name-like-flag = O nome “{ $name }” seria lido como uma opção.
    .hint = Comece o nome sem os dois hifens.

error-not-an-integer = “{ $value }” não é um número inteiro.
    .hint = Use só algarismos, como em 42 ou -7.
error-number-too-large = { $value } não cabe em 64 bits.
    .hint = Os inteiros vão de { $min } a { $max }.
error-out-of-range = { $what }: { $value } está fora do intervalo.
    .hint = Use um número de { $min } a { $max }.
error-not-a-decimal = “{ $value }” não é um número.
    .hint = Escreva 1234,5 ou 1234.5, sem separador de milhar.
error-ambiguous-number = “{ $value }” pode ser lido de dois jeitos.
    .hint = Escreva { $plain } ou { $point }.
error-too-many-places = { $value } tem mais de { $places } casas decimais.
    .hint = Arredonde o número antes.
error-decimal-too-large = { $value } tem algarismos demais.
    .hint = Use um número menor.

error-off-grid = A linha { $row }, coluna { $col } fica fora da grade.
    .hint = As linhas vão de 1 a { $rows }, e as colunas, de 1 a { $cols }.
error-not-a-size = “{ $value }” não é um tamanho.
    .hint = Escreva as linhas, um x e as colunas, como em 3x4. O mínimo de cada uma é 1.
error-cell-count = Uma grade { $rows }x{ $cols } recebe { $wanted } valores, e não { $given }.
    .hint = Informe todos os valores, linha por linha.
error-word-as-keys = “{ $word }” é uma palavra, e não uma sequência de teclas. Nada se moveu.
    .hint = Ande com w, a, s e d, ou digite o comando em uma linha só dele.
