label-error = erro:
label-error-line = erro: linha { $line }:
label-error-file = erro: { $file }, linha { $line }:
label-hint = dica:
welcome = perim { $version }: jogos, desafios e calculadoras de três listas de programação
welcome-back = Onde você parou:
welcome-try = Para experimentar:
try-play = Jogar em tela cheia, uma tecla por jogada
try-menu = Chegar a tudo por menus numerados
try-help = Listar todos os módulos e comandos
welcome-keys = Tab completa, ↑ e Ctrl-R buscam no histórico, Ctrl-D sai. In English: lang en
welcome-saved = Cada jogada fica salva, e undo volta atrás.
welcome-unsaved = Nada está sendo salvo, por causa de --no-save.
error-unclosed-quote = As aspas de { $word } não foram fechadas.
    .hint = Termine a palavra com o mesmo tipo de aspas.
error-line-too-long = A linha passa do limite de { $limit } MiB.
    .hint = Divida-a em várias linhas.
error-not-with-json = { $command } é para gente, e não funciona com --json.
    .hint = Um programa pode perguntar o que é possível com: choices MÓDULO

## Menus

menu-modules = O que você quer fazer?
menu-back = Voltar
menu-number = Número
menu-numbers = Números, separados por espaço
menu-skip = { $prompt } (Enter pula):
menu-ran = Comando: { $command }
help-menu = Usar menus numerados em vez de comandos
    .details = Cada opção pergunta o que for preciso e mostra o comando que rodou. No menu também dá para digitar comandos, undo e save.
    .example = menu

error-not-listed = “{ $typed }” não está na lista.
    .hint = Digite um número de 1 a { $count }, ou 0 para voltar.

## Full-screen play

play-log = Diário
play-keys = Teclas
play-go-on = aperte Enter
play-too-small = A janela está pequena demais. O mínimo é { $columns }x{ $rows }, e o ideal, 80x24. Aperte q para sair.
play-cut = A janela é pequena para mostrar tudo
key-undo = desfazer
key-keys = teclas
key-leave = sair
error-no-game = { $module } não tem jogo em tela cheia.
    .hint = Use “menu { $module }”, ou jogue um destes: { $options }
error-needs-terminal = O jogo em tela cheia precisa de um terminal.
    .hint = Em um script ou pipe, use comandos. Veja: help { $module }
play-form-keys = Enter confirma, Esc cancela
help-play = Jogar em tela cheia, uma tecla por jogada
    .details = Ande com wasd ou com as setas. ? lista as teclas, u desfaz uma jogada e q sai. O progresso vai sendo salvo.
    .example = play rpg
