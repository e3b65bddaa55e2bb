## Para o monitor

mark-column-name = Nome
mark-column-grade = Nota
mark-column-result = Resultado
mark-partial = { $verdict } { $percent }%
mark-your-grade = nota sua
mark-kept-grade = já estava na planilha
mark-overview = { $count ->
        [0] Ninguém tem nota ainda.
        [one] Um aluno tem nota: { $mean } de { $max }.
       *[other] { $count } alunos têm nota. A média é { $mean } de { $max }; com nota máxima: { $full }.
    }
mark-review = Para você conferir
mark-absent = Sem entrega
mark-similar = Programas parecidos: é indício, não prova
mark-lead = { $first } e { $second }: { $percent }% em comum ({ $questions })
mark-effort = Correções feitas agora: { $judged }; aproveitadas de antes: { $reused }.
mark-scaled = Na planilha, as notas foram convertidas para a nota máxima dela, { $max }.
mark-no-dates = A planilha não tem a coluna “Última modificação (nota)”. O Moodle vai pedi-la de volta.
mark-tick-for-revision = Se você já enviou esta planilha antes, o Moodle vai pular as linhas que mudaram desde então. Para que ele as aceite, marque “{ $label }” ao enviá-la.
mark-tick-for-dates = O Moodle vai pular as linhas que já têm avaliação, porque só entende as datas delas em inglês. Para que ele as aceite, marque “{ $label }” ao enviar a planilha.
mark-cleared = O perim retirou a nota que tinha dado nestas linhas: { $names }. Célula em branco não apaga nota no Moodle; se você já a enviou, corrija por lá.
mark-orphaned = Estas linhas continuam com uma nota que o perim deu antes, mas nenhuma destas entregas é delas: { $names }. Confira se a nota é mesmo do trabalho de cada um.

mark-verdict-pass = certo
mark-verdict-wrong = errado
mark-verdict-unsure = em dúvida
mark-verdict-crash = erro de execução
mark-verdict-timeout = tempo esgotado
mark-verdict-output-limit = imprime demais
mark-verdict-memory-limit = usa memória demais
mark-verdict-disk-limit = grava demais em disco
mark-verdict-build-failed = não compila
mark-verdict-no-program = sem programa
mark-verdict-not-started = não executado

flag-of-question = Q{ $number }: { $text }
flag-no-source = Nenhum programa foi encontrado em { $files }.
flag-missing = Nenhum programa foi encontrado.
flag-missing-among = Nenhum programa foi encontrado. A nota fica em branco até você olhar o que mais foi enviado: { $files }.
flag-too-many-programs = Há programas demais para testar todos, e nenhum dos testados está certo.
flag-build-failed = { $program } não compila.
flag-unsure = { $program } tem uma frase ou uma ordem de valores que depende da sua decisão.
flag-guessed = { $program } foi tomado como a resposta, embora o nome não indique isso.
flag-nothing-right = { $program } roda, mas não acertou nada. Talvez leia ou imprima em outro formato.
flag-always-crashes = { $program } falha em todos os casos, e para com o erro: { $error }
flag-always-fails = { $program } falha em todos os casos: { $verdict }.
flag-timeout = { $program } estourou o tempo.
flag-not-in-worksheet = A planilha não tem linha para este aluno.
flag-name-mismatch = Na planilha, a linha com este número é de { $row }; por isso, nenhuma nota foi lançada.
flag-ambiguous-row = Nenhuma nota foi lançada, porque há mais de uma linha ou entrega com este nome. Pode ser de: { $rows }.
flag-whose-grade = A nota da planilha foi mantida, mas pode ser uma nota antiga do perim, e não sua. { $result } Se preferir assim, apague a nota e o comentário da linha.
flag-changed-since-override = O resultado mudou depois que você deu a sua nota. { $result }
flag-result = Agora o perim daria { $grade }.
flag-no-result = Agora o perim a deixaria em branco.
flag-stale-feedback = { $file } foi mantido, e talvez não bata mais com a nota. Apague-o para ter um novo.

page-grades = Notas
page-passed = Acertaram todos os casos: { $passed } de { $total }.
page-input = Falha com
page-students = { $count ->
        [one] um aluno
       *[other] { $count } alunos
    }

## Para o aluno

feedback-grade = Nota: { $grade } de { $max }
feedback-overridden = Nota: { $grade } de { $max }, dada pela monitoria. Seguem os testes automáticos.
feedback-pending = Você ainda não tem nota. Não deu para corrigir a sua entrega automaticamente, então a monitoria vai olhá-la.
feedback-unreadable = Não deu para abrir os seus arquivos: algum zip pode estar corrompido, grande demais ou com senha. Na próxima vez, compacte só o código-fonte.
feedback-no-source = Nenhum programa foi encontrado no que você enviou ({ $files }). Envie o código-fonte (.c, .cpp, .java ou .py), solto ou em um .zip.
feedback-question = { $title }: { $points } de { $max }
feedback-program = Seu programa: { $path }
feedback-groups = Cada tipo de teste abaixo tem o mesmo peso, o que dá { $percent }% aqui.
feedback-all-or-nothing = Esta questão só pontua se todos os testes passarem.
feedback-tally = acertou { $passed } de { $total }
feedback-group-samples = Exemplos e casos especiais do exercício
feedback-group-ordinary = Valores comuns
feedback-group-small = Valores pequenos
feedback-group-bounds = Menores e maiores valores permitidos
feedback-group-zero = Zero
feedback-group-repeats = Valores repetidos
feedback-group-negatives = Números negativos
feedback-advice = Para achar um erro, rode o seu programa, digite a entrada mostrada acima e acompanhe o código linha por linha com esses valores.

comment = Testes automáticos. { $results }
comment-result = { $title }: { $verdict } ({ $percent }%).
comment-fails = { $title }: { $verdict } ({ $percent }%); teste com a entrada “{ $input }”.

## Erros

error-mark-file-not-utf8 = { $path }, linha { $line }: isto não é texto em UTF-8.
    .hint = O arquivo ficou como estava. Salve-o em UTF-8: no Excel, é o tipo “CSV UTF-8”.
error-bad-list = A lista { $path } tem um erro na linha { $line }: { $cause }.
    .hint = Cada questão é uma linha [[question]], seguida de exercise = "NOME" e, se quiser, points = 2.5 e files = ["q1*"].
list-bad-count = uma lista tem de 1 a { $limit } questões
list-bad-points = os pontos vão de 0.01 a 1000000
list-bad-template = não há código-fonte no modelo “{ $name }”
error-bad-grade = “{ $value }” não pode ser a nota máxima.
    .hint = Informe um número maior que 0, até { $limit }.
error-bad-columns = “{ $text }” não dá nome a uma coluna.
    .hint = Escreva CHAVE=CABEÇALHO, como em grade=Note. As chaves são { $keys }.
error-not-a-gradebook = { $path } não é a planilha de notas do Moodle nem uma tabela do perim: a primeira linha não tem a coluna “{ $column }”.
    .hint = O arquivo ficou como estava. Indique um arquivo novo para ter uma tabela simples ou, se o seu site usa outro cabeçalho, informe-o: --columns "{ $key }=CABEÇALHO"
error-other-worksheet = Ninguém da planilha { $path } está entre estas entregas.
    .hint = O arquivo ficou como estava. Baixe a planilha e o zip da mesma tarefa. Se for uma tarefa em grupo, em um site de outra língua, informe a coluna: --columns "group=CABEÇALHO"
error-bad-gradebook = { $path }, linha { $line }: { $cause }.
    .hint = O arquivo ficou como estava. Corrija essa linha ou baixe a planilha de novo.
gradebook-wide-row = a linha tem { $found } células e o cabeçalho, { $wanted }; um número com vírgula precisa de aspas
gradebook-bad-grade = “{ $value }” não é uma nota, que é um número de 0 para cima com até cinco casas decimais
gradebook-bad-maximum = a nota máxima “{ $value }” não é um número maior que 0
gradebook-bad-identifier = o identificador “{ $value }” não termina em um número
gradebook-repeated = “{ $value }” já tem uma linha
