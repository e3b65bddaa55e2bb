-inv = rpg inv

## Help

help = Wild Rock: um trio de rock enfrenta cinco labirintos
    .details =
        O jeito mais fácil de começar é “play rpg” ou “menu rpg”. Na batalha, o inimigo anuncia o
        próximo golpe. Atacar aumenta o agito da plateia, que a guitarra gasta num solo e a bateria
        gasta para cortar esse golpe.
    .example = rpg team add; rpg start; rpg move w
help-team = A banda
help-team-add = Formar a banda
    .details = Sem os nomes, pergunta por eles no terminal; num script, escolhe sozinho.
    .example =
        rpg team add
        rpg team add D'Arcy Zoë "Zé Grandão"
help-team-show = Ver a banda
    .example = rpg team add; rpg team show
help-inv = A mochila da banda
help-equip = Equipar um item
    .details = A peça antiga vai para a casa que ficou livre. Nunca gasta a vez.
    .example = rpg team add; rpg inv add manto --vit 5; rpg equip guitarrista 1 1
help-unequip = Desequipar um item
    .example = rpg team add; rpg unequip baterista arma
help-use = Usar uma poção
    .details = Na batalha, gasta a vez. Toda poção de vida também estanca sangramento.
    .example = rpg use 1 1 vocalista
help-upgrade = Gastar uma pedra de upgrade
    .details = Cada ponto de poder dá 5 de força e de inteligência à arma, ou 5 de vitalidade à armadura.
    .example = rpg team add; rpg inv add pedra; rpg upgrade 1 1 guitarrista arma
help-abandon = Largar um item que espera vaga
    .all = Largar todos
    .example = rpg abandon --all
help-start = Pegar a estrada
    .example = rpg team add; rpg start
help-move = Andar pelo labirinto
    .details = A tecla i interrompe a caminhada e abre a mochila.
    .example = rpg team add; rpg start; rpg move wa
help-hint = Ver o caminho até o chefão
    .example = rpg team add; rpg start; rpg hint
help-attack = Atacar com quem está na vez
    .example = rpg attack
help-skill = Usar uma habilidade de quem está na vez
    .details = A habilidade 1 custa 10 MP e a 2 custa 20. “rpg team show” descreve as seis.
    .hero = Quem a balada cura, em vez de quem mais precisa
    .example =
        rpg skill 2
        rpg skill 1 baterista
help-auto = Deixar o robô equipar a banda e terminar a batalha
    .example = rpg team add; rpg auto
help-status = Ver a situação
    .example = rpg status
help-new = Recomeçar do zero, com os mesmos nomes
    .example = rpg team add; rpg start; rpg new
arg-vocalist = Quem canta
arg-guitarist = Quem toca guitarra
arg-drummer = Quem toca bateria
arg-hero = O nome ou a classe de um herói
arg-piece = Qual peça
arg-number = Habilidade

## The band

value-weapon = arma
value-armour = armadura

class-vocalist = Vocalista
class-guitarist = Guitarrista
class-drummer = Baterista
piece-weapon = Arma
piece-armour = Armadura
hero-piece = { $piece ->
        [weapon] Arma
       *[armour] Armadura
    } de { $hero }
mark-bleeding = sangra
mark-fallen = caiu
hype = Agito
sheet-class = Classe
sheet-attributes = FOR/INT/VIT
sheet-derived = ATQ/MAG/DEF
sheet-item = { $item } ({ $stats })
sheet-nothing = nenhuma

## Moves. `.about` is for the sheet, `.now` for the choice in battle and `.told` for the log.

move-attack = Atacar
    .now = ~{ $amount } de dano, +1 de agito
    .told = { $hero } ataca: { $damage } de dano.
move-ballad = Balada
    .about = { $cost } MP. Cura bem um herói e estanca o sangramento.
    .now = cura { $amount } de { $hero }
    .cures = cura { $amount } de { $hero } e fecha feridas
    .idle = à toa: { $hero } está com a vida cheia
    .told = { $hero } dedica uma balada a { $target }: +{ $hp } HP.
    .told-alone = { $hero } canta uma balada sobre { $hero }: +{ $hp } HP.
move-anthem = Hino
    .about = { $cost } MP. Cura um pouco todo mundo e aumenta o agito.
    .now = cura { $amount } de cada um, +1 de agito
    .told = { $hero } põe todo mundo para cantar: +{ $hp } HP para a banda.
move-riff = Riff
    .about = { $cost } MP. Um golpe mágico firme, que poupa o agito.
    .now = ~{ $amount } de dano, poupa o agito
    .told = { $hero } manda um riff: { $damage } de dano.
move-solo = Solo
    .about = { $cost } MP. Gasta todo o agito numa explosão de magia.
    .now = { $hype ->
        [0] ~{ $amount } de dano: sem agito, é fraco
       *[other] ~{ $amount } de dano, gasta { $hype } de agito
    }
    .told = { $hero } faz um solo de derreter a cara: { $damage } de dano.
move-wall = Paredão
    .about = { $cost } MP. Leva o golpe no lugar da banda, com metade da força.
    .now = leva o golpe pela banda, pela metade
    .told = { $hero } ergue um paredão de som na frente da banda.
move-crash = Pratada
    .about = { $cost } MP. Bate forte. Com 2 de agito, corta um golpe especial.
    .now = ~{ $amount } de dano
    .spoils = ~{ $amount } e corta o golpe, -{ $hype } de agito
    .lacks-hype = ~{ $amount }; com { $hype } de agito cortaria o golpe
    .told = { $hero } desce os pratos: { $damage } de dano.
needs-mana = precisa de { $cost } MP

## Enemies' moves. `.plan` announces one and `.told` is for the log.

tactic-strike =
    .plan = Vai bater em { $hero }: ~{ $damage }
    .told = { $enemy } bate: { $blows }.
tactic-smash =
    .plan = Vai ESMAGAR { $hero }: ~{ $damage }
    .told = { $enemy } vem com tudo: { $blows }!
tactic-sweep =
    .plan = Vai VARRER a banda toda: ~{ $damage } em cada
    .told = { $enemy } varre o palco: { $blows }.
tactic-gash =
    .plan = Vai RASGAR { $hero }: ~{ $damage } e sangramento
    .told = { $enemy } tira sangue: { $blows }.
tactic-drain =
    .plan = Vai DRENAR { $hero }: ~{ $damage } e toda a mana
    .told = { $enemy } puxa o fio da tomada: { $blows }, e lá se vai a mana.
tactic-brace =
    .plan = EM GUARDA: sofre pouco. Mira { $hero }: ~{ $damage }
    .told = { $enemy } empurra sem baixar a guarda: { $blows }.
tactic-mend =
    .plan = Vai se CURAR
    .told = { $enemy } se cura: +{ $hp } HP.
tactic-stumble =
    .told = { $enemy } perde o compasso e só esbarra: { $blows }.

## Events

speech = { $enemy }: “{ $words }”
event-critical = { $hit } A plateia delira: dano em dobro!
first-battle =
    O inimigo anuncia o próximo golpe. Atacar aumenta o agito da plateia: gaste-o num grande solo de
    guitarra, ou guarde 2 para a bateria cortar esse golpe.
event-blow = { $hero } -{ $damage } HP
event-bled = { $hero } sangra: -{ $damage } HP.
event-fell = { $hero } cai!
event-won = Vitória sobre { $enemy }! +{ $xp } XP.
event-lost = { $enemy } passou por cima da banda. { $take ->
        [1] Vocês acordam na entrada, descansados, e combinam dizer que foi escolha artística.
        [2] O roadie arrasta todo mundo até a entrada, e uma soneca resolve.
       *[0] A banda acaba, descansa e se reúne na entrada para a turnê da volta.
    } O nível e os itens continuam com vocês.
event-levelled = A banda chega ao nível { $level }!
event-found = Para a mochila: { $item } ({ $kind }, nível { $level }: { $stats }).
event-found-waits = A mochila está cheia, então { $item } espera uma vaga.
event-stowed = Abriu uma vaga: { $item } vai para a mochila.
event-abandoned = Você larga { $count ->
        [one] um item
       *[other] { $count } itens
    } na beira da estrada.
event-equipped = { $hero } equipa { $item } ({ $stats }).
event-unequipped = { $hero } devolve { $item } à mochila.
event-upgraded = { $hero } melhora { $item }, agora com { $stats }.
event-drank = { $hero } manda para dentro { $item }: { $gains }.
nothing-to-equip = A banda já está com o melhor equipamento.
nothing-waits = Nenhum item está esperando vaga.
waiting = { $count ->
        [one] Esperando vaga na mochila: { $item }.
       *[other] Esperando vaga na mochila: { $count } itens, a começar por { $item }.
    }

## Where things stand

no-team = O palco está vazio. Faltam vocalista, guitarrista e baterista.
camp = A banda está na garagem. Ponha itens iniciais na mochila, se quiser, ou já pegue a estrada.
phase-heading = Fase { $phase } de { $phases }: { $place }
road-goal = Leve a banda (E) até o chefão (B): { $boss }.
road-better-gear = Há equipamento melhor na mochila (i).
record = Turnê concluída no nível { $level }. Batalhas: { $battles }. Derrotas: { $defeats }.
play-next = O telefone toca: a banda tem pela frente uma estrada mais dura, com músicas e inimigos novos. Encare com: play tour
play-again = Para repetir esta, em novos labirintos: rpg new
progress-camp = na garagem
progress-maze = fase { $phase } de { $phases }, nível { $level }
progress-battle = { progress-maze }. { $turn }
progress-won = turnê concluída, nível { $level }

## Menus and the screen

menu-play = Jogar
menu-bag = Abrir a mochila
menu-auto-gear = Equipar o que houver de melhor
menu-auto-battle = Deixar o robô terminar esta batalha
menu-move = { $name }: { $effect }
menu-patient = { $hero } ({ $health }% de vida)
menu-use = { $who }: { $what }
menu-nothing = { $title } (não há)
ask-hero = Para quem
preview-same = nada muda
preview-cures = fecha feridas
preview-refused = { $code ->
        [level-too-low] falta nível
        [fallen] caiu
        [nothing-worn] não tem
        [no-team] forme a banda antes
       *[other] sem efeito
    }
screen-no-team =
    Três músicos, cinco labirintos e um show que paga em divulgação.

    Tecle Enter para formar a banda e escolher os nomes.
panel-title = O mundo de Perim
panel-map = Fase { $phase } de { $phases }
panel-level = Nível { $level }
panel-band = A banda
panel-mob = { $enemy }, nível { $level }
panel-boss = CHEFÃO: { $enemy }, nível { $level }
panel-turn = Vez de { $hero } ({ $class })
panel-waiting = Esperando vaga: { $count }
key-form = formar a banda
key-start = pegar a estrada
cover = Wild Rock, o RPG
    .about = Onde a banda começou: cinco labirintos, lutas por turno e uma mochila cheia de equipamento.
    .length = Uns 40 minutos
key-bag = mochila
key-team = banda
key-gear = equipar
key-act = agir
key-patient = quem
key-auto = robô
key-choose = escolher
key-abandon = largar o que espera
key-close = fechar

## Refusals

error-no-team = Ainda não há banda.
    .hint = Forme uma com: rpg team add
error-team-exists = Já existe uma banda, e em Perim só cabe uma.
    .hint = Veja-a com “rpg team show”, ou recomece com: reset rpg
error-three-names = Uma banda leva três nomes, ou nenhum.
    .hint = Vocalista, guitarrista e baterista, como em: rpg team add Lira Volt "Zé Grandão"
error-ambiguous-name = “{ $name }” poderia indicar dois heróis.
    .hint = Dê a cada um seu próprio nome, que não seja a classe de outro.
error-unknown-hero = Ninguém na banda se chama “{ $name }”.
    .hint = { $advice }
error-not-started = A banda ainda está na garagem.
    .hint = Pegue a estrada com: rpg start
error-already-started = A banda já está na estrada.
    .hint = Veja onde com: rpg status
error-tour-over = A turnê acabou, e você venceu.
    .hint = Comece outra com: reset rpg
error-not-their-skill = { $skill } não é habilidade de quem está na vez ({ $class }).
    .hint = Use “rpg skill 1” ou “rpg skill 2”.
error-in-battle = { $enemy } bloqueia o caminho.
    .hint = Lute com “rpg attack”, “rpg skill 1” ou “rpg skill 2”, ou use: rpg auto
error-no-battle = Não há ninguém para enfrentar aqui.
    .hint = Siga andando, como em: rpg move w
error-no-mana = { $skill } custa { $cost } MP, e { $hero } tem { $mp }.
    .hint = Use uma poção de mana, ou: rpg attack
error-fallen = { $hero } caiu e só levanta quando a batalha acabar.
    .hint = Escolha um herói que esteja de pé.
error-camp-only = Só dá para criar e modificar itens antes de pegar a estrada.
    .hint = Na estrada, eles vêm dos inimigos.
error-starting-level = Os itens iniciais entram no nível 1.
    .hint = Tire o --level.
error-level-too-low = { $item } exige nível { $needs }, e a banda está no { $level }.
    .hint = Guarde o item e vença mais algumas batalhas.
error-wrong-class = { $item } só serve para uma classe: { $class }.
    .hint = Tente: rpg { $command }
error-not-equipment = Não dá para vestir nem tocar { $item }.
    .hint = Tente: rpg { $command }
error-not-a-potion = { $item } não é uma poção.
    .hint = Tente: rpg { $command }
error-not-a-stone = { $item } não é uma pedra de upgrade.
    .hint = Tente: rpg { $command }
error-nothing-worn = { $hero } está sem { $piece ->
        [weapon] arma
       *[armour] armadura
    }.
    .hint = Veja quem tem o quê com: rpg team show
error-no-effect = { $item } não faria nada por { $hero }.
    .hint = Guarde para depois, ou para outro herói.

judging = as batalhas são aleatórias, e a nota vai por completude e estilo
