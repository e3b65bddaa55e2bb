label-warning = aviso:
date-format = %d/%m/%Y %H:%M
using = Agora os comandos vão para { $module }. Digite help para ver a lista, ou back para sair.
undone = Desfeito: { $command }
now-practice = Esta partida de { $game } virou treino: não vale recorde, e derrota continua contando.
redone = Refeito: { $command }
reset-done = { $module } voltou à estaca zero. Se foi engano: undo
lang-set = Agora o idioma é o português.
needs-module = Ponha antes o nome de um módulo, como em: { $commands }
error-unknown-module = O módulo “{ $word }” não existe.
    .hint = { $advice }
error-which-module = Este comando precisa do nome de um módulo.
    .hint = Veja a lista com: modules
error-unknown-lang = O idioma “{ $word }” não existe.
    .hint = { $advice }
error-bad-seed = “{ $value }” não serve de semente.
    .hint = Use um número inteiro de 0 a { $max }.
error-nothing-to-undo = Não há nada para desfazer.
    .hint = Só dá para desfazer comandos que mudaram alguma coisa.
error-nothing-to-redo = Não há nada para refazer.
    .hint = O redo funciona logo depois de um undo.
error-history-stale = Esse passo foi gravado por um perim com outras regras ou outros módulos.
    .hint = A campanha está intacta. Para voltar mais, restaure um ponto salvo.
error-no-classic = { $module } não tem modo clássico.
    .hint = { one-of }

## Saves

saved = Salvo como { $name }. Para voltar a este ponto: { $command }
restored = { $name } foi restaurado. Se foi engano: undo
no-saves = Ainda não há nenhum ponto salvo com nome. Crie um com: save NOME
recovered = A última campanha boa está de volta.
set-aside = O arquivo danificado ficou guardado como { $path }
error-save-newer = O arquivo { $path } vem de uma versão mais nova do perim.
    .hint = Ele ficou como estava. Atualize o perim, ou use outra campanha com --data-dir PASTA.
error-recover-without-saving = O recover precisa gravar, e --no-save não deixa.
    .hint = Rode de novo sem --no-save.

## Files and snapshots

cause-and-hint = { $cause } { $hint }
saved-over = Ele substituiu um mais antigo, que volta com: { $command }
saved-over-for-good = Ele substituiu um mais antigo, que não deu para guardar.
deleted = { $name } foi apagado.
renamed = { $old } agora se chama { $new }.
status-file = Campanha: { $path }
status-unsaved = Nada está sendo salvo, por causa de --no-save.
status-blank = Nenhum módulo está em uso ainda.
status-carried = Guardado para módulos que não estão aqui: { $names }
status-challenge = Há um desafio em andamento: { $game }, código { $code }.

## Export

exported = Exportada para { $path }. Para trazê-la de volta: { $command }
imported = { $path } foi importado. Se foi engano: undo
export-cut = o arquivo acaba antes da hora
export-bad-state = não dá para salvar este estado
export-state-or-bytes = uma seção precisa de "state" ou de "bytes"
error-not-an-export = { $path } não é uma exportação do perim.
    .hint = Nada foi alterado. O import lê o que o export gravou; para um jogo salvo, use restore.
error-export-invalid = { $path }, linha { $line }, em { $place }: { $why }.
    .hint = Nada foi alterado. Corrija o arquivo nesse ponto, ou exporte de novo.
error-export-edited = { $path }, linha { $line }, em { $place }: esta parte foi editada, e a soma de verificação não bate.
    .hint = Nada foi alterado. Se a edição foi de propósito, apague a linha "checksum" dessa parte.

## History

log-empty = Não há nada para desfazer.
log-more = São { $total } ao todo. Para ver o resto: log { $total }
log-undo = undo N desfaz tudo até a linha N.
reset-already = { $module } já está zerado.
reseeded = Agora os dados seguem a semente { $seed }.
error-too-few-steps = Só há { $count ->
        [one] um passo
       *[other] { $count } passos
    } para dar, então nenhum foi dado.
    .hint = Use um número menor. O log lista as mudanças.
error-step-spans-campaign = O próximo passo mudou a campanha inteira, e não um módulo só.
    .hint = Veja qual é com log, e repita o comando sem --in.
error-game-start = Foi aqui que a partida começou.
    .hint = Para voltar mais, saia e use: undo

## Settings

config-system = o do sistema
config-set = { $key } agora é: { $value }
config-unset = { $key } foi removido.
config-fault = { $path }, linha { $line }: { $why }
full-stop = { $clause }.
config-not-text = O valor de { $key } deve ser um texto entre aspas.
error-unknown-setting = A configuração “{ $word }” não existe.
    .hint = { $advice }
error-config-broken = { $path } tem um erro na linha { $line }, e por isso não dá para alterá-lo com segurança.
    .hint = Ele ficou como estava. Corrija essa linha antes.
error-name-taken = “{ $name }” já é o nome de um módulo ou de um comando.
    .hint = Escolha outro nome.

## Observing, and challenges

observed = { $status }; pontuação { $score }
standing-idle = não começou
standing-playing = em andamento
standing-won = vitória
standing-lost = derrota
standing-gave-up = desistência
challenge-started = Desafio { $code }, em { $game }
challenge-rules = Todo mundo com este código joga esta mesma partida. Não há undo, dica nem piloto automático. O seu { $game } fica guardado e volta no final.
challenge-over = Desafio { $code }, em { $game }: { $status }, com pontuação { $score }.
challenge-best = O seu melhor até aqui, neste código: { $status }, com { $score }.
challenge-given-back = O seu { $game } voltou do jeito que você deixou.
challenge-share = Para mostrar a alguém: { $command }
share-play = Para jogar a mesma partida no perim: { $command }
share-watch = Para assistir a esta: { $command }
share-link = Para assistir a esta partida, abra: { $link }
no-records = Nenhum desafio foi jogado ainda. Comece um com: challenge start JOGO
record-number = N
record-game = Jogo
record-code = Código
record-status = Resultado
record-score = Pontos
record-date = Data
error-not-a-game = { $module } não é um jogo.
    .hint = { one-of }
error-bad-code = “{ $code }” não serve de código de desafio.
    .hint = Use uma palavra só, de até { $limit } caracteres, ou nenhuma para usar a data de hoje.
error-challenge-under-way = O desafio { $code } ainda está em andamento em { $game }.
    .hint = Termine-o, ou desista com: challenge quit
error-in-challenge = Não durante um desafio: { $game } só aceita as próprias jogadas, e fica sem undo, restore, nova semente, recomeço, dica e piloto automático.
    .hint = Continue jogando, ou desista com: challenge quit. Os outros módulos ainda têm: undo --in MÓDULO
error-no-challenge = Não há desafio em andamento.
    .hint = Comece um com: challenge start JOGO
error-no-record = Não há desafio de número { $number }; a lista tem { $count }.
    .hint = Veja a lista com: challenge records
error-game-never-starts = A primeira ação que { $module } oferece não leva a uma partida.
    .hint = Nada foi alterado. Veja o que ele oferece com: observe { $module }

## Tokens

error-not-a-token = “{ $text }” não é um token nem o número de um desafio.
    .hint = O token é uma palavra comprida que sai de challenge share. Para os seus, veja: challenge records
error-token-cut = O token está cortado.
    .hint = Copie de novo, até a última letra.
error-token-damaged = O token foi alterado: a soma de verificação ou o conteúdo não conferem.
    .hint = Copie de novo, ou peça que o mandem outra vez.
error-token-too-long = Isto é grande demais para um token, que leva até { $moves } jogadas em { $chars } caracteres.
    .hint = Um desafio mais longo pode ir como script: challenge replay N
error-token-newer = O token vem de uma versão mais nova do perim.
    .hint = Atualize o perim para assistir.
error-token-other-game = O token foi feito para { $game }, mas começa com “{ $label }”.
    .hint = Copie de novo, desde a primeira letra.
error-game-not-here = Esse desafio foi jogado em “{ $game }”, que não é um jogo daqui.
    .hint = Se for um plug-in, instale-o antes: plugin add PASTA
error-illegal-move = A jogada { $number }, “{ $line }”, não vale nesse ponto de um desafio de { $game }.
    .hint = Ele foi jogado com outras regras, ou alterado. Os dois lados precisam da mesma versão do jogo.
error-other-rules = Esse desafio foi jogado com outras regras de { $game }: aqui, as jogadas dão em outro resultado.
    .hint = Os dois lados precisam da mesma versão do jogo.
error-replay-reaches-outside = { $game } tem permissões fora do isolamento, então não se reproduzem jogadas nele.
    .hint = Veja o que ele pode fazer com: plugin info { $game }
error-replay-stopped = A reprodução foi interrompida.
    .hint = Nada foi alterado.

## What any store may have to say

flaw-empty = está vazio
flaw-checksum = foi cortado ou alterado, e a soma de verificação não bate
flaw-malformed = o conteúdo não faz sentido ({ $why })
flaw-too-large = passa do limite de { $limit } MiB
flaw-state = guarda um estado impossível de { $module } ({ $why })
error-save-damaged = O arquivo { $path } está danificado: { $flaw }.
    .hint = { $way }
error-save-foreign = { $path } não é um jogo salvo do perim.
    .hint = { $way }
error-campaign-too-large = A campanha passaria do limite de { $limit } MiB, e as últimas mudanças foram descartadas.
    .hint = Abra espaço com: reset MÓDULO
error-no-snapshot = Não há nenhum ponto salvo com o nome “{ $name }”.
    .hint = { $advice }
error-nothing-to-recover = A campanha não está danificada.
    .hint = Para voltar a um ponto anterior, use undo ou restore.
error-snapshot-exists = Já existe um ponto salvo com o nome “{ $name }”.
    .hint = Escolha outro nome, ou apague esse antes com saves delete.
error-name-like-file = “{ $name }” seria lido como um arquivo.
    .hint = Escolha um nome sem barras e que não termine em .bin.
