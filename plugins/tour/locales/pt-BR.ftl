## Help

help = Wild Rock em turnê: escolha a rota, monte o repertório, encare cinco chefões
    .details =
        O melhor jeito de começar é “play tour”: a primeira luta ensina o jogo. Uma turnê leva cerca
        de meia hora, e cada vitória libera um nível mais difícil.
    .example = tour new; tour song 1; tour end
help-new = Começar uma turnê
    .details =
        Substitui a turnê em andamento. Sem --level, repete o último nível, ou sobe um depois de uma
        vitória.
    .example =
        tour new
        tour new "Os Mutretas" --level 1
help-show = Ver a cena
    .example = tour show
help-song = Tocar uma música da mão
    .details = Quem toca vai para a frente. Sem o inimigo, mira no primeiro.
    .example = tour new; tour song 1 2
help-step = Trazer alguém para a frente, por 1 de mana
    .example = tour new; tour step bumbo
help-end = Encerrar a rodada
    .example = tour new; tour end
help-go = Dirigir até um lugar
    .details = O lugar 0 é o chefão, e para ele sempre dá tempo.
    .example = tour go 0
help-pick = Escolher uma das opções
    .example = tour pick 1
help-skip = Não pegar mais nada
    .example = tour skip
help-auto = Deixar o robô fazer uma jogada
    .example = tour new; tour auto
help-setlist = Ver as músicas e as relíquias
    .example = tour new; tour setlist
help-rules = Explicar as regras e os símbolos
    .example = tour rules
help-records = Ver as vitórias e os recordes
    .example = tour records
arg-name = Nome da banda
arg-level = Nível
arg-song = O número da música na mão
arg-enemy = O número do inimigo
arg-hero = Quem vai para a frente
arg-site = O número do lugar no mapa
arg-option = O número da opção
value-lira = lira
value-volt = volt
value-bumbo = bumbo
progress = { $name }, nível { $level }: { $scene ->
        [won] turnê completa
        [lost] acabou na etapa { $stage }
       *[other] etapa { $stage } de 5
    }

## Refusals

error-no-run = A banda não está em turnê.
    .hint = Comece com: tour new
error-locked = O nível { $level } ainda está bloqueado.
    .hint = Vença uma turnê no nível { $open } para liberar o seguinte.
error-not-now = { $scene ->
        [battle] No meio da luta não dá.
        [road] Na estrada não dá.
        [offer] Antes há uma escolha a fazer.
       *[other] Esta turnê acabou.
    }
    .hint = { $scene ->
        [battle] Use tour song N, tour step HERO ou tour end.
        [road] Use tour go SITE.
        [offer] Use tour pick N ou tour skip.
       *[other] Comece outra com: tour new
    }
error-no-such-song = Nenhuma música da mão tem esse número.
    .hint = A mão tem { $count }. Veja com: tour show
error-no-such-enemy = Nenhum inimigo com esse número está de pé.
    .hint = Veja os números com: tour show
error-no-mana = Isso custa { $cost } de mana, e você tem { $mana }.
    .hint = Encerre a rodada para ganhar mais: tour end
error-barred = { $hero } não está na lista nesta rodada.
    .hint = Toque a música de outra pessoa, ou encerre a rodada.
error-in-front = { $hero } já está na frente.
    .hint = Traga outra pessoa para a frente, e as demais recuam.
error-no-such-site = Nenhum lugar tem esse número.
    .hint = Os lugares vão de 1 a 9, e o 0 é o chefão.
error-visited = Vocês já passaram por lá.
    .hint = Escolha outro lugar, ou o chefão: tour go 0
error-no-time = Isso leva { $minutes } minutos, e a folga é de { $spare }.
    .hint = Escolha um lugar mais perto, ou o chefão: tour go 0
error-no-such-option = Nenhuma opção tem esse número.
    .hint = São { $count }. Veja com: tour show
error-cannot-pay = A banda não tem como pagar isso.
    .hint = Escolha outra coisa, ou: tour skip
error-no-use = Isso não serviria de nada agora.
    .hint = Escolha outra coisa, ou: tour skip

## The rules

rules =
    Vença o chefão de cada uma das cinco etapas. Os inimigos anunciam cada golpe, e não há sorte
    dentro da rodada. As feridas ficam, e se alguém da banda cair, a turnê acaba.
term-line = A formação
    .rule =
        O golpe cai num lugar: frente, meio ou fundo. Quem toca vai para a frente. Ir sem tocar
        custa { $step } de mana.
    .signs = frente, meio
term-mana = ◆ Mana
    .rule =
        A cada rodada vêm 3 e uma mão nova. A que sobra fica guardada, até { $most }, até o fim da
        luta.
    .signs = ◆
term-block = ■ Defesa
    .rule = Absorve o dano de quem a tem, só nesta rodada.
    .signs = ■, defesa
term-hype = ★ Agito
    .rule = Acumula durante a luta. Os solos o gastam.
    .signs = agito
term-feedback = ≈ Chiado
    .rule = Fere o inimigo antes de ele agir, e então cai 1.
    .signs = ≈, chiado
term-daze = ↓ Tonto
    .rule = Causa metade do dano, por tantas rodadas.
    .signs = ↓
term-expose = ◎ Exposto
    .rule = Leva 50% a mais dos golpes, por tantas rodadas.
    .signs = ◎
term-strength = ↑ Força
    .rule = Soma nos golpes dele. Da rodada { $curfew } em diante, só cresce.
    .signs = ↑, força
term-road = A estrada
    .rule =
        Cada parada gasta minutos de folga, e não dá para ver todas. Lutas dão músicas, e elites dão
        relíquias.
    .signs = de folga
term-forecast = ▼ Previsão
    .rule = A vida que alguém perderia se a rodada acabasse agora. KO marca a música que derruba um inimigo.
    .signs = ▼, se parar
term-draw = Comprar
    .rule = Mais músicas entram na mão desta rodada. O repertório mostra quais seriam.
    .signs = compre, compra
term-setlist = Repertório
    .rule = Todas as suas músicas. Cada mão sai dele; se for curto, as melhores voltam mais cedo.
    .signs = repertório
term-rehearsed = Ensaiada +
    .rule = Música com + depois do nome é uma versão mais forte, até o fim da turnê.
    .signs = ensai
term-relic = Relíquia
    .rule = Equipamento que vale em toda luta, sem precisar tocar. Não ocupa lugar no repertório.
    .signs = relíquia
term-style = Estilo
    .rule =
        Músicas e relíquias do mesmo estilo combinam. “Tem 2” conta as suas, e as ofertas puxam para
        os seus estilos.
    .signs = arena, barulheira, doom, punk, metal, pop
term-elite = & Elite
    .rule = Uma luta difícil, que rende uma relíquia.
    .signs = elite
term-jingle = Jingle
    .rule =
        Música inútil: não faz nada e ocupa lugar na mão. Toque-a para se livrar dela por uma luta,
        ou corte-a no acostamento.
    .signs = jingle
term-boo = Vaia
    .rule = Um estorvo que o inimigo põe na sua mão. Sai quando a rodada acaba.
    .signs = vaia
term-toolbar = Barra
    .rule = Um estorvo que o inimigo põe na sua mão. Fica lá até você pagar para tocá-la.
    .signs = barra
terms-here = Nesta tela

## The first fight's lessons, each at most two lines of 76 columns

tip-play =
    Os inimigos mostram quanto vão bater, e em que lugar. Toque uma música pelo número. Cada uma
    custa mana ◆, e quem toca vai para a frente.
tip-line =
    O golpe acerta quem estiver naquele lugar no fim da rodada. A ordem das músicas decide quem
    apanha: fique de olho no ▼ em cima da banda.
tip-forecast =
    Junto de cada música está a vida que você perderia se a tocasse e encerrasse a rodada. Nada
    depende de sorte.
tip-end =
    Acabou a mana: encerre a rodada (e). Os inimigos agem, e vêm uma mão nova e mais 3 de mana. A
    mana que você poupa fica guardada.
tip-aim =
    Escolha o alvo (←→): inimigo caído não bate. Passe por uma música (↑↓) para ver como o palco
    ficaria depois dela.
tip-block =
    A defesa ■ só protege quem a tem, e só nesta rodada. Ganhe defesa, e depois deixe essa pessoa
    onde o golpe vai cair.
tip-hype =
    O agito ★ acumula durante a luta. O Grito de Lira o aumenta, e o Solo de Volt gasta tudo num
    golpe só.
tip-step =
    A pessoa errada vai apanhar? Por 1 de mana, qualquer um vai para a frente sem tocar (l, v ou b).
tip-wounds =
    As feridas passam de uma luta para outra, e se alguém cair a turnê acaba. Reparta os hematomas.

## The fight

heading-idle = Wild Rock
heading = { $name } · { $number }/5 { $stage }
heading-round = { heading } · rodada { $round }
mana = Mana { $mana } { $pips }
hype = Agito ★{ $hype }
place-front = frente
place-middle = meio
place-back = fundo
place-all = todos
blow = { $damage } → { $place }
mark-falls = CAI!
mark-idle = não age
mark-pierces = ignora defesa
tally-skittish = refuga em { $n }
tally-asleep = zzz { $n }/{ $songs }
tally-awake = ACORDOU
trick-shield = protege ■{ $n }
trick-rally = incita ↑{ $n }
trick-mend = cura { $n }
trick-summon = chama { $enemy }
trick-junk = põe { $song }
trick-drain = drena ◆{ $n }
trick-hush = zera o agito
habit = { $enemy } · { $habit }
if-played = Prévia de { $song } (Enter toca, Esc fecha): { $rule }
warning-falls = Alguém vai cair, e a turnê junto. Aperte e de novo para seguir assim.
curfew = Lei do silêncio! Cada inimigo agora ganha { $n } de força por rodada.
empty-hand = Acabaram as músicas da mão.
sequel-heading = se parar aí:
sequel-footing = Última linha da carta: se a rodada acabar logo depois dela
sequel-barred = fora da lista
sequel-no-mana = falta mana
sequel-falls = { $hero } cai!
sequel-wins = vence a luta
sequel-safe = ninguém se fere
sequel-all = os três: -{ $n }
does-damage = { $n } de dano
does-damage-all = { $n } de dano em todos
does-splash = { $n } nos outros
does-kill = derruba
does-block = ■{ $n } defesa
does-block-all = ■{ $n } para todos
does-hype = { $n } agito
does-feedback = ≈{ $n } chiado
does-feedback-all = ≈{ $n } em todos
does-draw = { $n ->
        [0] não compra nada
       *[other] compra { $songs }
    }
does-heal = cura { $n } de { $hero }
does-daze = ↓{ $n } tonto
does-expose = ◎{ $n } exposto
does-stun = perde a vez
does-anger = só irrita ↑{ $n }
does-mana = +{ $n } mana
does-retreat = vai para o fundo
does-hurt = -{ $n } vida
does-vanish = some desta luta

## The road and its stops

clock = { $n } min de folga
minutes = { $n } min
onward = → a partir de lá, com { $left } min
hype-bonus = +{ $n } agito
holdings = ${ $cash } · { $songs } músicas
purse = ${ $cash } · { $minutes } min
map-legend = @@ vocês   ! luta   & elite   ★ chefão
road-help = Não dá para ver tudo: cada parada custa o desvio mais a visita. Aponte uma para ver quanto as outras custariam depois dela.
    .far = Cada parada custa o desvio e a visita, e ✗ marca as que custam mais que os seus { $spare } minutos. Aponte uma para ver mais.
site-visited = já foi
site-too-far = ✗ { $n } min
    .why = Fora de alcance: { $drive } minutos de desvio e { $visit } de visita passam dos { $spare } que você tem de folga.
site-boss =
    .about = O chefão. Cada { $n } minutos de folga viram passagem de som: 1 de agito.
site-fight =
    .about = Uma luta, por cachê e uma de três músicas.
site-elite =
    .about = Elite: uma luta dura, por cachê e uma de três relíquias.
site-chest = Case perdido
    .about = Um baú, demorado de abrir: uma relíquia, uma música ensaiada ou dinheiro.
site-rest = Acostamento
    .about = Um descanso: cure a banda, ensaie uma música ou corte outra.
site-event = Algo estranho
    .about = Um evento: duas propostas, e dá para recusar ambas.
site-merchant = Mascate
    .about = Músicas a partir de $30, relíquias a partir de $80, comida e aulas.
gain-cash = ${ $n }
    .rule = Dinheiro para o mascate.
gain-heal = Recuperar-se
    .rule = Cada um cura { $n } de vida.
gain-vigour = Criar casca
    .rule = Cada um ganha { $n } de vida, para sempre.
gain-minutes = Ganhar tempo
    .rule = Mais { $n } minutos de folga.
gain-rehearse = Ensaiar
    .rule = Uma música melhora para sempre.
gain-cut = Cortar uma música
    .rule = Uma música sai do repertório.
gain-duplicate = Pedir bis
    .rule = Uma música ganha mais uma cópia.
price-life = { $n } de vida de cada um
price-jingle = um Jingle, música inútil, no repertório
costs = Custa { $price }
a-relic = Relíquia
as-it-is = Hoje: { $rule }
which-song = { $rule } Qual?
list-help = São { $count } opções.
more-above = ▲ mais { $count } acima
more-below = ▼ mais { $count } abaixo
style-owned = { $owned ->
        [0] { $style }
       *[other] { $style }: tem { $owned }
    }
copies = { $name } ×{ $count }
rehearsed = { $name }+
both = { $first } { $then }
relics = Relíquias: { $names }
setlist-brief = Repertório: { $names }
setlist-heading = Repertório: { $count } músicas
setlist-rule = ◆{ $cost } { $hero }. { $rule }
relics-heading = Relíquias
upcoming = { $count ->
        [0] Uma música que compra não traria mais nada nesta rodada.
       *[other] Só se você tocar uma música que compra, vêm estas, em ordem: { $names }. A próxima mão é sorteada de novo.
    }
pile = { $count ->
        [0] A próxima mão vem de um novo embaralhamento.
       *[other] Ainda por vir: { $names }.
    }

## Before and after a run

subtitle = E M   T U R N Ê
tagline = Cinco cidades. Três músicos. Uma Kombi. Nenhum baixista.
level = Nível { $number }: { $name }
mode = { $level }. { $rule }
level-next = A seguir · { $level }
level-locked = { $level } (bloqueado)
level-garage = Garagem
    .rule = Vença para liberar o próximo nível.
level-pub = Boteco
    .rule = Os inimigos têm { $life }% a mais de vida.
level-club = Casa noturna
    .rule = E mais: só { $minutes } minutos por etapa, e { $recovery }% das feridas saram após o chefão.
level-theatre = Teatro
    .rule = E mais: os inimigos batem { $damage }% mais forte.
level-stadium = Estádio
    .rule = E mais: { $life }% a mais de vida ao todo, e um Jingle no repertório.
boss-falls = { $enemy } caiu!
stage-opens = Etapa { $number } de { $stages }: { $stage }
headline-won = LOTAÇÃO ESGOTADA. O baixista voltou, e a turnê está completa!
headline-lost = TURNÊ CANCELADA. { $hero } teve divergências artísticas com { $enemy }.
score = { $score } pontos (recorde { $best })
    .alone = { $score } pontos
score-best = { $score } pontos, seu recorde
genre = Gênero: { $style }
feats = Lutas { $fights } · elites { $elites } · chefões { $bosses } · ilesos { $flawless } · rodadas { $rounds } · maior dano { $loudest }
records-runs = Turnês
records-wins = Vitórias
records-best = Recorde

## Narration

says = { $enemy }: { quote }
quote = “{ $line }”
sentence = { $list }.
loses = { $n ->
        [0] { $name } segura
       *[other] { $name } -{ $n }
    }
told-played = { $hero } toca { $song }.
told-junk = { $song } saiu do caminho.
told-stepped = { $hero } vai para a frente.
told-fell = { $enemy } cai.
told-trick = { $enemy } { $trick }.
told-round = Rodada { $round }.
told-cleared = Cachê: ${ $cash }.
told-travelled = Lá se vão { $minutes } minutos.
told-cut = { $name } sai do repertório.
told-learnt = { $name } entra no repertório.
told-took = Para dentro da Kombi: { $name }.
told-asked = Escolha uma música.
told-skipped = Vocês deixam para lá.
told-lost = { $hero } cai, e a turnê acaba.
bot-chose = O robô escolheu: tour { $command }

## The menu and the keys

menu-new = Nova turnê. { $level }
menu-song = { $song } → { $number } { $enemy }
menu-step = { $hero } vai para a frente
menu-go = Lugar { $number }: { $site }
cover = Wild Rock em turnê
    .about = Leve a banda por cinco cidades. Escolha a rota, monte o repertório e veja cada golpe antes de ele cair. A primeira luta ensina a jogar.
    .length = Uns 30 minutos
    .playing = Na etapa { $stage } de 5, no nível { $level }.
    .record = Turnês vencidas: { $wins }. Recorde: { $best }.
window-too-small = A turnê precisa de uma janela de 80x24.
key-play = tocar
key-aim = mirar
key-preview = prévia
key-end = encerrar
key-step = ir à frente
key-look = ver
key-drive = dirigir
key-take = pegar
key-skip = dispensar
key-setlist = repertório
key-rules = termos

judging = é um jogo do próprio perim, e não um exercício
