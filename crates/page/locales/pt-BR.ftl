## In place of the words for a terminal

welcome-keys = Tab completa, e ↑ traz a linha anterior. In English: lang en
welcome-saved = A campanha fica neste navegador, e undo desfaz qualquer jogada.
status-file = Campanha: { $path }, neste navegador
play-too-small = A janela é pequena demais para este jogo.
play-mouse = Também dá para tocar ou clicar numa carta, numa opção ou num lugar.
error-save-newer = O arquivo { $path } vem de uma versão mais nova do perim.
    .hint = Ele ficou como estava. Recarregue a página, para ver se já existe uma mais nova.
error-missing-module = { $program } importa “{ $module }”, que o Python desta página não tem.
    .hint = A página aceita um só arquivo, apenas com a biblioteca padrão. Para ir além, use o perim instalado.

## Commands

group-front-end = Exercícios
help-check = Conferir um programa em Python
    .words = Um exercício embutido
    .example = check digits
help-history = Listar as últimas linhas digitadas no prompt
    .count = Quantas; 20 por padrão
    .example = history 5
help-clear = Limpar a tela
    .example = clear
error-needs-install = “{ $command }” precisa do perim instalado, pois uma página da web não tem arquivos nem programas.
    .hint = A campanha pode ir junto: baixe-a, e abra-a lá com --load.

## Saves

way-upload = Ele ficou como estava. Baixe-o para guardá-lo, e depois envie uma campanha em bom estado.
way-nothing-changed = Sua campanha não foi alterada. Escolha outro arquivo.
error-not-uploaded = A página não consegue abrir { $path } pelo nome.
    .hint = Use o botão de enviar uma campanha. Ele aceita um save.bin ou uma exportação.
adopted = { $name } agora é a sua campanha.
adopted-over = A que estava aqui foi guardada. Para voltar a ela, digite no prompt: { $command }

## Homework

error-no-exercise = Não existe exercício embutido chamado “{ $name }”.
    .hint = Escolha um da lista.
error-only-python = { $path } não é um programa em Python, e a página não roda outra linguagem.
    .hint = O perim instalado também aceita C, C++ e Java.
error-needs-a-system = { $program } usa threads, outros programas, recursão muito profunda ou algo mais que o Python não consegue fazer num navegador.
    .hint = Ele pode muito bem estar certo. Confira-o com o perim instalado.
error-zip-has-no-exercise = Não há nenhum exercício em { $path }.
    .hint = Compacte a pasta que tem o { $file } e a solução.
error-zip-has-exercises = Há mais de um exercício em { $path }: { $files }.
    .hint = Compacte a pasta de um deles.
