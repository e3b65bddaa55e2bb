check-pass = Aprovado: acertou { $cases ->
        [one] o único caso
        [2] os dois casos
       *[other] todos os { $cases } casos
    }.
check-wrong = Resposta errada.
check-unsure = Em dúvida: as respostas acompanham as certas, mas não deu para entender uma frase ou a ordem dos valores.
check-crash = Erro de execução: o programa terminou com o código { $code }.
check-killed = Erro de execução: o programa foi encerrado por um sinal.
check-timeout = Tempo esgotado: o programa ainda rodava depois de { $seconds } s.
check-output-limit = Saída demais: o programa imprimiu mais de { $limit } MiB.
check-memory-limit = Memória demais: o programa usou mais de { $limit } MiB.
check-disk-limit = Disco demais: o programa gravou mais de { $limit } MiB em arquivos.
check-process-limit = Erro de execução: o programa foi interrompido por passar de { $limit } processos e threads.
check-build-failed = Erro de compilação: o programa não compila.
check-no-program = Nenhum programa foi encontrado.
check-not-started = Não deu para iniciar o programa.
check-send-sources = Envie o código-fonte de um programa em C, C++, Java ou Python, com a função main: um arquivo, uma pasta ou um zip.
check-failed = Falhou no caso { $case }. Esta é a menor entrada com falha que foi encontrada.
check-unsure-example = Nenhum caso falhou. Este é um dos que ficaram em dúvida.
check-input = Entrada
check-expected = Esperado
check-conversation = Na tela
check-nothing = (nada)
check-omitted = ({ $count ->
        [one] uma linha omitida
       *[other] { $count } linhas omitidas
    })
check-wrong-answer = O programa respondeu “{ $said }”, mas o esperado era “{ $wanted }”.
check-missing = A resposta “{ $wanted }” não foi impressa na hora certa, ou saiu incompleta.
check-wrong-order = Os valores não estão na ordem, ou com as legendas, que o exercício pede.
check-unsure-label = O programa diz “{ $said }”, e o esperado era “{ $wanted }”. Se dá no mesmo, use as palavras do enunciado, ou peça a quem corrige que aceite as suas.
check-unsure-silence = O programa não dá nenhuma resposta quando o esperado era “{ $wanted }”. Imprima essa resposta, ou pergunte a quem corrige se ela pode faltar.
check-unsure-order = Os valores estão certos, mas a ordem ou as legendas não são as esperadas. Siga o enunciado, ou peça a quem corrige que aceite as suas.
check-differs = Essa linha da saída deveria ser exatamente “{ $wanted }”.
check-extra = O programa imprimiu “{ $said }” quando não havia mais nada a responder.
check-loops = Procure um laço que nunca termina, ou que deixa passar a linha de encerrar.
check-ignored-quit = O programa não encerrou na linha “{ $line }”. Continuou lendo, e falhou quando a entrada acabou.

remark-stray-exit-code = O código de saída não é 0. Em C, declare “int main” e termine com “return 0;”.
remark-waits-after-quit = O programa continuou lendo depois da linha de encerrar, e só parou quando a entrada acabou.
remark-unsteady = Ao rodar de novo com esta entrada, o programa fez outra coisa. Procure uma variável sem valor inicial, ou um número sorteado.
remark-no-terminal = Não há pseudoterminal aqui, então a entrada foi por um pipe. Se o programa tem dois Scanners, corrija de novo com --typed.

verdict-pass = aprovado
verdict-wrong = errado
verdict-unsure = em dúvida
verdict-crash = erro de execução
verdict-timeout = tempo esgotado
verdict-output-limit = saída demais
verdict-memory-limit = memória demais
verdict-disk-limit = disco demais
verdict-build-failed = não compila
verdict-no-program = sem programa
verdict-not-started = não iniciou

error-bad-exercise = O exercício { $path } tem um problema na linha { $line }: { $cause }.
    .hint = Conserte-o e teste com “perim exercise test”. Nenhum programa foi corrigido.
exercise-bad-labels = cada grupo de labels precisa de uma palavra, e nenhuma pode estar em dois grupos
exercise-bad-answers = cada grupo de answers precisa de uma legenda, e nenhuma pode estar em dois grupos
exercise-answers-count = “answers” tem { $named ->
        [one] um grupo
       *[other] { $named } grupos
    }, mas a solução { $printed ->
        [0] não imprime nenhum número
        [one] imprime um número
       *[other] imprime { $printed } números
    } com a entrada “{ $input }”; dê um grupo para cada um, na mesma ordem
exercise-too-large = o arquivo passa de { $limit } MiB
exercise-bad-tolerance = a tolerância deve ser um número de 0 para cima
exercise-endless = o modelo não termina, ou passa de { $draws } sorteios ou de { $size } KiB em um caso
solution-silent = a solução não imprime nada

review-open = Frases em dúvida, para { $file }
review-how = Rode de novo em um terminal para responder a cada uma. Ou acrescente a sua decisão a esse arquivo, com “right = false” para recusar a frase:
review-programs = ({ $count ->
        [one] um programa
       *[other] { $count } programas
    })
review-ask-label = “{ $says }” quer dizer “{ $wanted }”?
review-ask-silence = O programa pode ficar sem responder quando o esperado é “{ $wanted }”?
review-ask-order = Os valores estão certos nesta ordem e com estas legendas: “{ $says }”?
review-means-or-order = cada frase precisa de “means” ou de “order”, e só de um dos dois
review-unknown-label = “{ $label }” não está entre os labels do exercício
review-bad-order = “order” precisa da posição de cada valor da solução, uma vez só, como em [2, 1]
review-contradicts = um item anterior decide o contrário para a mesma frase

check-failed-game = Falhou na partida { $case }. Da próxima vez, o mapa pode ser outro.
limit-memory = { $limit } MiB de memória
limit-disk = { $limit } MiB em arquivos
limit-tasks = { $limit } processos e threads
solution-passes-limit = a solução precisa de mais de { $limit } com a entrada “{ $input }”
error-no-menu = Este exercício não deixa nenhum menu a critério do aluno.
    .hint = Tire o --menu.
error-bad-menu-option = O menu não tem a opção “{ $name }”.
    .hint = As opções são { $options }.
solution-missing = não há solução em C, C++, Java ou Python em { $path }
solution-does-not-build = a solução não compila: { $error }
solution-crashes = a solução falha com a entrada “{ $input }”: { $error }
solution-hangs = a solução leva mais de { $seconds } s com a entrada “{ $input }”
solution-floods = a solução imprime mais de { $limit } KiB com a entrada “{ $input }”
error-game-needs-terminal = Um jogo só pode ser corrigido em um pseudoterminal, e não há nenhum aqui.
    .hint = Confira se /dev/pts está montado, ou corrija em outra máquina.
