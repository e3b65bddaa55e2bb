help-mark = Corrige uma turma inteira
    .details =
        Testa os programas de cada aluno em todos os casos e dá uma nota a cada um. Lista as entregas
        que você precisa conferir e os programas parecidos demais. Na segunda vez, testa só o que
        mudou e mantém as notas que você digitou na planilha.

        Um arquivo de lista tem uma linha [[question]] para cada questão, seguida de linhas como
        exercise = "digits", points = 2.5 e files = ["q1*"].

        Os programas rodam isolados, sem acesso aos seus arquivos nem à rede. Se o sistema não
        permitir isso, o perim pergunta antes.
    .what = Um módulo, um arquivo de exercício ou uma lista com vários
    .submissions = O zip do Moodle, ou uma pasta com uma entrega por aluno
    .out-of = A nota máxima; o padrão é 10
    .all-or-nothing = Uma questão só pontua se todos os casos passarem
    .gradebook = Preenche a planilha de notas do Moodle, ou cria uma tabela
    .columns = Os cabeçalhos da planilha, como em identifier=Identifiant,grade=Note
    .feedback = Grava nesta pasta um texto para cada aluno
    .html = Grava uma página sobre a turma
    .afresh = Testa de novo até o que não mudou
    .cases = Quantos casos por questão; o padrão é 100
    .timeout = O tempo limite de um caso; o padrão é 5
    .strict = Exige exatamente as linhas esperadas
    .typed = Envia uma linha por vez, como um teclado
    .menu = As teclas do menu dos programas, como em add=1,pop=3
    .example =
        mark digits entregas
        mark lista2.toml moodle.zip --gradebook notas.csv --feedback retorno --html turma.html

mark-wrote = Gravado: { $paths }
mark-feedback-kept = Estes textos não estão como o perim os gravou, e ficaram como estavam: { $files }
mark-not-remembered = Não dá para guardar as correções em { $path } ({ $cause }), então da próxima vez todos serão testados de novo.
error-mark-interrupted = A correção foi interrompida depois de { $done } de { $total } alunos, e nenhuma nota foi gravada.
    .hint = { $kept ->
        [0] Rode de novo. As correções só ficam guardadas se houver uma pasta de dados, sem --no-save.
       *[other] O que já foi corrigido está guardado. Rode o mesmo comando para continuar.
    }
error-mark-unwritable = Não deu para gravar { $path }: { $cause }.
    .hint = Feche o arquivo se ele estiver aberto em uma planilha, ou indique outro caminho.
error-mark-same-file = { $path } aparece duas vezes, e um uso apagaria o outro.
    .hint = Dê a cada saída um caminho próprio.
error-mark-not-a-page = { $path } já existe, e não é uma página como o perim a gravou.
    .hint = O arquivo ficou como estava. Passe outro caminho para --html, ou apague-o.
error-not-a-report = { $path } já existe, e não é um relatório como o perim o gravou.
    .hint = O arquivo ficou como estava. Passe outro caminho para --report, ou apague-o.
