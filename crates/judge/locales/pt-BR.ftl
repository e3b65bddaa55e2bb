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
error-unusable-name = O Windows não aceita um arquivo chamado “{ $path }”.
    .hint = O programa pode estar certo. Renomeie o arquivo, ou corrija no Linux ou no macOS.
error-old-compiler = { $program } foi escrito para uma versão da linguagem mais nova que a desta máquina, { $version }.
    .hint = Ele pode estar certo. Ponha uma versão mais nova no início do PATH e rode de novo.

error-review-not-written = Não deu para gravar a decisão em { $path }: { $cause }.
    .hint = Dê permissão de escrita à pasta do exercício, ou trabalhe em uma cópia dela.
error-no-submissions = Não há entregas em { $path }.
    .hint = Ponha lá um arquivo ou uma pasta para cada aluno.
error-zip-too-deep = O zip { $path } foi recusado: só pode haver { $limit } níveis de zip dentro de zip.
    .hint = Descompacte os de dentro, e compacte o código uma vez só.
error-other-archive = { $path } está compactado em um formato que o perim não abre.
    .hint = Descompacte-o e indique a pasta, ou envie um .zip.
error-not-a-class = { $path } é um arquivo só, e uma turma é uma pasta ou um zip.
    .hint = Indique a pasta ou o zip que tem um item para cada aluno.
zip-entry-name = nenhum arquivo pode se chamar “{ $entry }”
