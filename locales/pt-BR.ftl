label-error = erro:
label-error-line = erro: linha { $line }:
label-error-file = erro: { $file }, linha { $line }:
label-hint = dica:

## The prompt

welcome = perim { $version }: jogos, desafios e calculadoras de três listas de programação
welcome-back = Onde você parou:
welcome-try = Para experimentar:
try-play = Jogar em tela cheia, uma tecla por jogada
try-menu = Chegar a tudo por menus numerados
try-help = Listar todos os módulos e comandos
welcome-keys = Tab completa, ↑ e Ctrl-R buscam no histórico, Ctrl-D sai. In English: lang en
welcome-saved = Cada jogada fica salva, e undo volta atrás.
welcome-unsaved = Nada está sendo salvo, por causa de --no-save.
history-unsaved = Não deu para gravar o histórico de comandos em { $path } ({ $cause }).
error-two-sources = “{ $word }” começa um comando, mas os comandos já vêm de --exec ou --script.
    .hint = Deixe todos dentro das aspas, como em: perim --exec 'help; modules'
error-unclosed-quote = As aspas de { $word } não foram fechadas.
    .hint = Termine a palavra com o mesmo tipo de aspas.
error-line-too-long = A linha passa do limite de { $limit } MiB.
    .hint = Divida-a em várias linhas.
error-not-with-json = { $command } é para gente, e não funciona com --json.
    .hint = Um programa pode perguntar o que é possível com: choices MÓDULO
error-output-failed = Não deu para escrever a saída: { $cause }.
    .hint = O que rodou está salvo. Mande a saída para outro lugar.
error-terminal-failed = Não deu para usar o terminal: { $cause }.
    .hint = Passe os comandos com --exec ou --script.

## Menus

menu-modules = O que você quer fazer?
menu-back = Voltar
menu-number = Número
menu-numbers = Números, separados por espaço
menu-skip = { $prompt } (Enter pula):
menu-ran = Comando: { $command }

## Full-screen play

play-log = Diário
play-keys = Teclas
play-go-on = aperte Enter
play-too-small = A janela está pequena demais. O mínimo é { $columns }x{ $rows }, e o ideal, 80x24. Aperte q para sair.
key-undo = desfazer
key-keys = teclas
key-leave = sair
error-no-game = { $module } não tem jogo em tela cheia.
    .hint = Use “menu { $module }”, ou jogue um destes: { $options }
error-needs-terminal = O jogo em tela cheia precisa de um terminal.
    .hint = Em um script ou pipe, use comandos. Veja: help { $module }
play-form-keys = Enter confirma, Esc cancela
error-source-too-deep = { $path } passaria do limite de { $limit } scripts um dentro do outro.
    .hint = Procure um arquivo que chame a si mesmo com source.

## Help

heading-name = Nome
heading-synopsis = Sinopse
heading-flags = Opções
heading-exit = Código de saída
ways-to-run =
    perim                       abre o prompt, ou roda as linhas de um pipe
    perim COMANDO...            roda um comando
    perim --exec 'CMD; CMD'     roda vários
    perim --script ARQUIVO      roda um arquivo de comandos
exit-codes =
    O código de saída é 0 se deu tudo certo, 1 se uma regra recusou um comando, 2 se um comando ou
    uma opção não foi entendida e 3 se não deu para ler ou gravar um arquivo.
arg-exec = Rodar estes comandos; pode ser repetida
arg-script = Rodar os comandos de um arquivo
arg-keep-going = Continuar depois de um erro, e ainda assim sair com código de erro
arg-json = Imprimir um objeto JSON por comando
arg-load = Retomar esta campanha e salvar o progresso nela
arg-no-save = Partir de uma campanha em branco, ou da de --load, sem salvar nada
arg-data-dir = Guardar os jogos salvos aqui; PERIM_DATA_DIR faz o mesmo
arg-seed = Trocar a semente dos dados: os mesmos comandos dão o mesmo jogo
arg-lang = O idioma; sem ela, vale o do sistema
arg-color = Quando usar cores; auto respeita NO_COLOR e pipes
arg-help = Mostrar esta página
arg-version = Mostrar a versão
help-menu = Usar menus numerados em vez de comandos
    .details = Cada opção pergunta o que for preciso e mostra o comando que rodou. No menu também dá para digitar comandos, undo e save.
    .example = menu
help-play = Jogar em tela cheia, uma tecla por jogada
    .details = Ande com wasd ou com as setas. ? lista as teclas, u desfaz uma jogada e q sai. O progresso vai sendo salvo.
    .example = play rpg
help-batch = Responder a entradas no formato do exercício
    .details = Lê a entrada padrão e imprime uma resposta por linha, sem perguntas e sem salvar nada.
    .example = batch heap
help-completions = Imprimir o autocompletar para um shell
    .shell = O shell
    .example = completions bash
help-man = Imprimir a página de manual
    .example = man
help-source = Rodar os comandos de um arquivo
    .file = Um script
    .example = source jogadas.txt
help-history = Listar as últimas linhas digitadas no prompt
    .count = Quantas; o padrão é 20
    .example = history 5
help-clear = Limpar a tela
    .example = clear

confirm-prompt = Continuar? [s/N]
error-not-agreed = Você não concordou, então nada foi adicionado nem executado.
    .hint = Se mudar de ideia, repita o comando.
