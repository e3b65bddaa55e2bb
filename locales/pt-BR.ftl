label-error = erro:
label-error-line = erro: linha { $line }:
label-error-file = erro: { $file }, linha { $line }:
label-hint = dica:
label-warning = aviso:
date-format = %d/%m/%Y %H:%M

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

using = Agora os comandos vão para { $module }. Digite help para ver a lista, ou back para sair.
undone = Desfeito: { $command }
redone = Refeito: { $command }
reset-done = { $module } voltou à estaca zero. Se foi engano: undo
lang-set = Agora o idioma é o português.

error-unknown-module = O módulo “{ $word }” não existe.
    .hint = { $advice }
error-which-module = Este comando precisa do nome de um módulo.
    .hint = Veja a lista com: modules
error-unknown-lang = O idioma “{ $word }” não existe.
    .hint = { $advice }
error-bad-seed = “{ $value }” não serve de semente.
    .hint = Use um número inteiro de 0 a { $max }.
error-two-sources = “{ $word }” começa um comando, mas os comandos já vêm de --exec ou --script.
    .hint = Deixe todos dentro das aspas, como em: perim --exec 'help; modules'
error-unclosed-quote = As aspas de { $word } não foram fechadas.
    .hint = Termine a palavra com o mesmo tipo de aspas.
error-line-too-long = A linha passa do limite de { $limit } MiB.
    .hint = Divida-a em várias linhas.
error-nothing-to-undo = Não há nada para desfazer.
    .hint = Só dá para desfazer comandos que mudaram alguma coisa.
error-nothing-to-redo = Não há nada para refazer.
    .hint = O redo funciona logo depois de um undo.
error-history-stale = Esse passo foi gravado por um perim com outras regras ou outros módulos.
    .hint = A campanha está intacta. Para voltar mais, restaure um ponto salvo.
error-not-with-json = { $command } é para gente, e não funciona com --json.
    .hint = Um programa pode perguntar o que é possível com: choices MODULE
error-no-classic = { $module } não tem modo clássico.
    .hint = { one-of }

## Files

io-not-found = o arquivo ou a pasta não existe
io-denied = permissão negada
io-full = não há espaço livre
io-not-a-folder = parte do caminho não é uma pasta
io-is-a-folder = é uma pasta

error-input-failed = Não deu para ler { $path }: { $cause }.
    .hint = Confira o caminho e as permissões.
error-output-failed = Não deu para escrever a saída: { $cause }.
    .hint = O que rodou está salvo. Mande a saída para outro lugar.
error-terminal-failed = Não deu para usar o terminal: { $cause }.
    .hint = Passe os comandos com --exec ou --script.

## Saves

saved = Salvo como { $name }. Para voltar a este ponto: { $command }
restored = { $name } foi restaurado. Se foi engano: undo
no-saves = Ainda não há nenhum ponto salvo com nome. Crie um com: save NOME
recovered = A última campanha boa está de volta.
set-aside = O arquivo danificado ficou guardado como { $path }

flaw-empty = está vazio
flaw-checksum = foi cortado ou alterado, e a soma de verificação não bate
flaw-malformed = o conteúdo não faz sentido ({ $why })
flaw-too-large = passa do limite de { $limit } MiB
flaw-state = guarda um estado impossível de { $module } ({ $why })
way-recover = Ele ficou como estava. Traga de volta a última campanha boa com: { $command }
way-move = Ele ficou como estava. Tire-o de lá para recomeçar, ou use --data-dir PASTA.
way-other-file = Ele ficou como estava. Confira o caminho ou escolha outro arquivo.

error-save-damaged = O arquivo { $path } está danificado: { $flaw }.
    .hint = { $way }
error-save-foreign = { $path } não é um jogo salvo do perim.
    .hint = { $way }
error-save-newer = O arquivo { $path } vem de uma versão mais nova do perim.
    .hint = Ele ficou como estava. Atualize o perim, ou use outra campanha com --data-dir PASTA.
error-save-missing = Não há jogo salvo em { $path }.
    .hint = Confira o caminho. Para salvar um jogo lá, use: save ARQUIVO
error-save-unreadable = Não deu para ler o arquivo { $path }: { $cause }.
    .hint = Confira o caminho e as permissões, ou use --data-dir PASTA ou --no-save.
error-save-failed = Não deu para gravar { $path }: { $cause }. Ele ficou como estava, sem as últimas mudanças.
    .hint = Resolva isso e repita os comandos, ou use --data-dir PASTA ou --no-save.
error-save-unsynced = { $path } foi gravado, mas pode se perder numa queda de energia: { $cause }.
    .hint = Verifique o disco e guarde uma cópia em outro lugar com: save ARQUIVO
error-save-busy = Outro perim ainda está gravando em { $path }. Nada foi alterado.
    .hint = Tente de novo quando ele terminar.
error-campaign-too-large = A campanha passaria do limite de { $limit } MiB, e as últimas mudanças foram descartadas.
    .hint = Abra espaço com: reset MÓDULO
error-no-data-folder = Não há uma pasta pessoal onde guardar a campanha.
    .hint = Indique uma pasta com --data-dir PASTA, ou use --no-save.
error-no-snapshot = Não há nenhum ponto salvo com o nome “{ $name }”.
    .hint = { $advice }
error-nothing-to-recover = A campanha não está danificada.
    .hint = Para voltar a um ponto anterior, use undo ou restore.
error-no-backup = Não há uma cópia boa de { $path } para trazer de volta.
    .hint = Ele ficou como estava. Tire-o de lá para recomeçar; depois dá para restaurar um ponto salvo.
error-recover-without-saving = O recover precisa gravar, e --no-save não deixa.
    .hint = Rode de novo sem --no-save.

## Menus

menu-modules = O que você quer fazer?
menu-back = Voltar
menu-number = Número
menu-numbers = Números, separados por espaço
menu-skip = { $prompt } (Enter pula):
menu-ran = Comando: { $command }
error-not-listed = “{ $typed }” não está na lista.
    .hint = Digite um número de 1 a { $count }, ou 0 para voltar.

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
