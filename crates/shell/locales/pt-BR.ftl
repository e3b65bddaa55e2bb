label-error = erro:
label-error-line = erro: linha { $line }:
label-error-file = erro: { $file }, linha { $line }:
label-hint = dica:
welcome = perim { $version }: jogos, desafios e calculadoras de três listas de programação
welcome-back = Onde você parou:
welcome-try = Para experimentar:
try-resume = Continuar este jogo
try-play = Escolher um jogo: turnê, enigmas, feiras, lutas
try-challenge = O desafio de hoje, igual para todo mundo
try-check = Conferir o seu exercício
try-menu = Chegar a tudo por menus numerados
try-help = Listar todos os módulos e comandos
welcome-keys = Tab completa, ↑ e Ctrl-R buscam no histórico, Ctrl-D sai. In English: lang en
welcome-saved = Cada jogada fica salva, e desfazer volta atrás.
welcome-loaded = Cada jogada altera { $path }. Para deixar o arquivo como está, inicie com --no-save.
welcome-unsaved = Nada está sendo salvo, por causa de --no-save.
error-unclosed-quote = As aspas de { $word } não foram fechadas.
    .hint = Termine a palavra com o mesmo tipo de aspas.
error-line-too-long = A linha passa do limite de { $limit } MiB.
    .hint = Divida-a em várias linhas.
error-alias-loop = Estes apelidos andam em círculo: { $path }.
    .hint = Mude um deles com: config set aliases.NOME COMANDO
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
key-confirm = confirmar
key-cancel = cancelar
key-go-on = continuar
error-no-game = { $module } não tem jogo em tela cheia.
    .hint = Use “menu { $module }”, ou jogue um destes: { $options }
error-needs-terminal = O jogo em tela cheia precisa de um terminal.
    .hint = Em um script ou pipe, use comandos. Veja: help { $module }
play-form-keys = Enter confirma, Esc cancela
help-play = Jogar em tela cheia, no teclado ou com o mouse
    .details = Sem um jogo, abre a lista de jogos. ? lista as teclas, n desiste ou começa outra partida, u desfaz uma jogada e q sai. O progresso vai sendo salvo.
    .example =
        play
        play tour
play-mouse = O mouse também vale: clique numa carta, opção, lugar ou tecla.
play-overtaken = Este jogo foi alterado em outra janela. Agora ele está assim.
play-challenge-rules = É um desafio: todo mundo com este código joga esta partida, sem desfazer, dica nem recomeço.
key-begin = novo jogo
key-give-up = desistir
modes-title = Novo jogo
modes-keys = ↑↓ e Enter, ou um número; Esc volta
ask-give-up = Desistir?
    .challenge = O desafio acaba aqui, com os pontos que você tem. O seu jogo volta como estava.
ask-undo = Desfazer?
    .warning = Esta partida vira treino: não vale recorde nem libera nada, e derrota continua contando.
badge-practice = Treino: não vale recorde
badge-challenge = Desafio { $code }
badge-over = Fim do desafio
key-result = ver o resultado
key-watch = rever a partida

## Replays

badge-replay = Reprise de { $code }: jogada { $position } de { $moves }, a { $speed }x
    .paused = Reprise de { $code }: jogada { $position } de { $moves }, em pausa
badge-replayed = Reprise de { $code }: { $status }, com pontuação { $score }
key-pause = pausar
key-resume = continuar
key-step = passo
key-speed = velocidade
key-to-end = ir ao fim
key-again = do começo

## The list of games

help-games = Escolher um jogo, e ver como você está em cada um
    .example = games
shelf-featured = Jogos principais
shelf-classic = Clássicos da aula
shelf-added = Seus plug-ins
not-played = Você ainda não jogou.
today-open = O desafio de hoje está esperando.
today-under-way = O desafio { $code } está em andamento.
today-played = Desafio de hoje: { $status }, com { $score }.
key-choose = escolher
key-play = jogar
key-challenge = desafio de hoje

pager-more = -- Espaço continua, Enter desce uma linha, q encerra --
