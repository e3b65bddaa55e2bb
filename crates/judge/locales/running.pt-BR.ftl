error-scratch-failed = Não dá para compilar nada em { $path }: { $cause }.
    .hint = Libere espaço lá, ou aponte TMPDIR (TMP no Windows) para outra pasta.
error-not-started = Não deu para iniciar { $path }: { $cause }.
    .hint = Escreva o comando como você o digitaria, depois de --, como em: -- python3 main.py
install-on-linux = No Debian ou no Ubuntu: sudo apt install { $package }
install-on-macos = { $tool ->
        [javac] Ele vem com um JDK, como o Temurin.
       *[other] Ele vem com as ferramentas da Apple: xcode-select --install
    }
install-on-windows = { $tool ->
        [javac] Ele vem com um JDK, como o Temurin.
        [python3] Basta o instalador oficial do Python.
       *[other] Ele vem com o MinGW-w64, que também está na pasta do Code::Blocks.
    }
error-no-compiler = Este programa precisa de { $tool }, que não está instalado.
    .hint = Instale-o e deixe-o no PATH. { $way }
error-broken-compiler = { $tool } não funciona nesta máquina, nem com um programa sabidamente certo: { $cause }
    .hint = A culpa não é de nenhum aluno. Conserte ou reinstale, e rode de novo. { $way }
error-sandbox-failed = Não deu para iniciar o isolamento: { $cause }.
    .hint = Nenhum programa foi corrigido. Se você confia nos programas, acrescente --unconfined.
error-cannot-run = Esta máquina não conseguiu iniciar um programa em { $path }: { $cause }.
    .hint = A culpa não é de nenhum aluno. Se essa pasta não permite rodar programas, aponte TMPDIR (TMP no Windows) para outra.
self-test-silent = não houve resposta
limit-memory = { $limit } MiB de memória
limit-disk = { $limit } MiB em arquivos
limit-tasks = { $limit } processos e threads
solution-passes-limit = a solução precisa de mais de { $limit } com a entrada “{ $input }”
error-unusable-name = O Windows não aceita um arquivo chamado “{ $path }”.
    .hint = O programa pode estar certo. Renomeie o arquivo, ou corrija no Linux ou no macOS.
error-old-compiler = { $program } foi escrito para uma versão da linguagem mais nova que a desta máquina, { $version }.
    .hint = Ele pode estar certo. Ponha uma versão mais nova no início do PATH e rode de novo.
error-missing-module = { $program } importa “{ $module }”, que não está instalado aqui nem veio entre os arquivos.
    .hint = Se for um pacote, instale-o e rode de novo. Se for um arquivo do próprio programa, entregue-o junto.
error-needs-shared-memory = { $program } compartilha memória entre processos, o que o isolamento não permite.
    .hint = Leia o código e, se confiar nele, use --unconfined.
error-needs-window = { $program } conversa por janelas, e o corretor só digita e lê texto.
    .hint = Rode-o à mão, ou faça-o ler do teclado e imprimir as respostas.

error-no-menu = Este exercício não deixa nenhum menu a critério do aluno.
    .hint = Tire o --menu.
error-bad-menu-option = O menu não tem a opção “{ $name }”.
    .hint = As opções são { $options }.
solution-missing = não há solução em C, C++, Java ou Python em { $path }
solution-does-not-build = a solução não compila: { $error }
solution-crashes = a solução falha com a entrada “{ $input }”: { $error }
solution-hangs = a solução leva mais de { $seconds } s com a entrada “{ $input }”
solution-floods = a solução imprime mais de { $limit } KiB com a entrada “{ $input }”
error-review-not-written = Não deu para gravar a decisão em { $path }: { $cause }.
    .hint = Dê permissão de escrita à pasta do exercício, ou trabalhe em uma cópia dela.
error-game-needs-terminal = Um jogo só pode ser corrigido em um pseudoterminal, e não há nenhum aqui.
    .hint = Confira se /dev/pts está montado, ou corrija em outra máquina.
