check-language = pt-BR
check-pass = Aprovado: acertou { $cases ->
        [one] o único caso
       *[other] todos os { $cases } casos
    }.
check-wrong = Resposta errada.
check-crash = Erro de execução: o programa terminou com o código { $code }.
check-killed = Erro de execução: o programa foi encerrado por um sinal.
check-timeout = Tempo esgotado: o programa ainda rodava depois de { $seconds } s.
check-output-limit = Saída demais: o programa imprimiu mais de { $limit } MiB.
check-build-failed = Erro de compilação: o programa não compila.
check-no-program = Nenhum programa foi encontrado.
check-not-started = Não deu para iniciar o programa.
check-send-sources = Envie o código-fonte de um programa em C, C++, Java ou Python, com a função main: um arquivo, uma pasta ou um zip.
check-failed = Falhou no caso { $case }. Esta é a menor entrada com falha que foi encontrada.
check-input = Entrada
check-expected = Esperado
check-conversation = Na tela
check-nothing = (nada)
check-omitted = (linhas omitidas: { $count })
check-wrong-answer = O programa respondeu “{ $said }”, mas o esperado era “{ $wanted }”.
check-missing = A resposta “{ $wanted }” não foi impressa na hora certa, ou saiu incompleta.
check-differs = Essa linha da saída deveria ser exatamente “{ $wanted }”.
check-extra = O programa imprimiu “{ $said }” quando não havia mais nada a responder.
check-loops = Procure um laço que nunca termina, ou que deixa passar a linha de encerrar.
check-ignored-quit = O programa não encerrou na linha “{ $line }”. Continuou lendo, e falhou quando a entrada acabou.

remark-stray-exit-code = O código de saída não é 0. Em C, declare “int main” e termine com “return 0;”.
remark-waits-after-quit = O programa continuou lendo depois da linha de encerrar, e só parou quando a entrada acabou.
remark-no-terminal = Não há pseudoterminal aqui, então a entrada foi por um pipe. Se o programa tem dois Scanners, corrija de novo com --typed.

verdict-pass = aprovado
verdict-wrong = errado
verdict-crash = erro de execução
verdict-timeout = tempo esgotado
verdict-output-limit = saída demais
verdict-build-failed = não compila
verdict-no-program = sem programa
verdict-not-started = não iniciou

cause-not-found = arquivo ou pasta não encontrados
cause-denied = permissão negada
error-input-failed = Não deu para ler { $path }: { $cause }.
    .hint = Confira o caminho e as permissões.
error-scratch-failed = Não dá para compilar nada em { $path }: { $cause }.
    .hint = Libere espaço lá, ou aponte TMPDIR para outra pasta.
error-not-started = Não deu para iniciar { $path }: { $cause }.
    .hint = Escreva o comando como você o digitaria, depois de --, como em: -- python3 main.py
error-no-compiler = Este programa precisa de { $tool }, que não está instalado.
    .hint = Instale-o e deixe-o no PATH. No Debian ou no Ubuntu: sudo apt install { $package }
error-no-submissions = Não há entregas em { $path }.
    .hint = Ponha lá um arquivo ou uma pasta para cada aluno.
error-no-menu = Este exercício não deixa nenhum menu a critério do aluno.
    .hint = Tire o --menu.
error-bad-menu-option = O menu não tem a opção “{ $name }”.
    .hint = As opções são { $options }.

error-bad-zip = Não deu para descompactar { $path }: { $cause }.
    .hint = Compacte o código de novo, sem senha.
error-zip-escapes = O zip { $path } foi recusado: o item “{ $entry }” iria parar fora da pasta.
    .hint = Compacte o código de novo, de dentro da pasta do projeto.
error-zip-too-large = O zip { $path } foi recusado: descompactado, passa de { $limit } MiB.
    .hint = Compacte só o código-fonte.
error-zip-too-deep = O zip { $path } foi recusado: só pode haver { $limit } níveis de zip dentro de zip.
    .hint = Descompacte os de dentro, e compacte o código uma vez só.
error-too-many-entries = { $path } foi recusado: tem mais de { $limit } itens.
    .hint = Envie só o código-fonte.
error-sources-too-large = { $path } foi recusado: tem mais de { $limit } MiB de código-fonte.
    .hint = Envie só o código deste exercício.

error-bad-exercise = O exercício { $path } tem um problema na linha { $line }: { $cause }.
    .hint = Conserte-o e teste com “perim exercise test”. Nenhum programa foi corrigido.
exercise-too-large = o arquivo passa de { $limit } MiB
exercise-not-utf8 = o arquivo não foi salvo em UTF-8
exercise-bad-labels = cada grupo de labels precisa de uma palavra, e nenhuma pode estar em dois grupos
exercise-bad-tolerance = a tolerância deve ser um número de 0 para cima
exercise-endless = o modelo não termina, ou passa de { $draws } sorteios ou de { $size } KiB em um caso
solution-missing = não há solução em C, C++, Java ou Python em { $path }
solution-does-not-build = a solução não compila: { $error }
solution-crashes = a solução falha com a entrada “{ $input }”: { $error }
solution-hangs = a solução leva mais de { $seconds } s com a entrada “{ $input }”
solution-floods = a solução imprime mais de { $limit } KiB com a entrada “{ $input }”
solution-silent = a solução não imprime nada
