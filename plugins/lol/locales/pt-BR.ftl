help = Uma calculadora de dano para Kha'Zix e Rengar
    .example = lol calc khazix --with bf-sword --against thornmail --attacks leap,basic
help-calc = Calcular o dano de alguns ataques
    .details =
        As listas levam vírgulas. Cada lado carrega até seis itens, e os stacks vêm depois de
        dois-pontos. Itens iguais somam seus atributos, mas a passiva única conta uma vez só.
    .attacker = khazix ou rengar; o outro defende
    .with = Os itens de quem ataca
    .against = Os itens de quem defende
    .attacks = Os ataques, em ordem
    .worksheet = Cortar o multiplicador em duas casas, como no exercício
    .occult-stacks = Stacks de uma Sword of the Occult escrita sem dois-pontos
    .seeker-stacks = Stacks de uma Seeker's Armguard escrita sem dois-pontos
    .example =
        lol calc khazix --with sword-of-the-occult:10 --attacks void-spike,leap
        lol calc rengar --against ninja-tabi,thornmail --attacks basic --worksheet
help-items = Listar os itens
    .example = lol items
help-champions = Listar os campeões e seus ataques
    .example = lol champions
help-multiplier = Ver o efeito da armadura no dano
    .example =
        lol multiplier 100
        lol multiplier -25
arg-armour = Armadura, que pode ser negativa

menu-calc = Fazer novo cálculo
menu-worksheet = Fazer novo cálculo, cortando o multiplicador como no exercício
menu-duel = { $attacker } ataca e { $defender } defende
ask-items = Itens de { $champion }: até seis, podendo repetir
ask-occult = Stacks da Sword of the Occult, de 0 a 20
ask-seeker = Stacks da Seeker's Armguard, de 0 a 30
ask-attacks = Os ataques, em ordem, podendo repetir

attacker = { $name } tem { $attack_damage } de dano de ataque{ $percent ->
        [0] .
       *[other] , mais { $percent }% da vida atual do alvo.
    }
defender = { $name } tem { $life } de vida e { $armour } de armadura.
pierced = Com penetração de { $percent ->
        [0] { $flat }
       *[other] { $percent }%{ $flat ->
            [0] { "" }
           *[other] { " " }e depois { $flat }
        }
    }, sobram { $armour } de armadura.
multiplier = A armadura multiplica o dano por 100 / (100 + { $armour }) = { $value }
multiplier-below-zero = A armadura multiplica o dano por 2 - 100 / (100 + { $armour }) = { $value }
multiplier-cut = A armadura multiplica o dano por 100 / (100 + { $armour }), cortado para { $value }
formula = { $base } + { $percent }% × { $attack_damage }
working = ({ $raw }) × { $multiplier }
working-basic = { $raw } × { $multiplier }
working-blocked = { $raw } × { $multiplier } × { $unblocked } (bloqueio)
column-attack = Ataque
column-working = Conta
column-damage = Dano
column-life = Vida
total = Dano total: { $total }. { $name } fica com { $remaining } de vida.

see-worksheet = O exercício corta o multiplicador e chega a { $total }. --worksheet mostra como.
armour = ARMADURA

basic-attack = Ataque básico
attack-damage = dano de ataque
attack = { $name }: { $formula }
champion = { $name } ({ $id }): { $life } de vida, { $armour } de armadura, { $attack_damage } de dano de ataque
item = { $name }: { $stats }
item-passive = { $name }: { $stats }. Passiva única: { $passive }
item-stacking = { $name }: { $stats }. Passiva única: { $each } por stack; com o máximo de { $max }, { $full }
items-note = A passiva única conta uma vez. Para dar stacks: sword-of-the-occult:10
stat-attack-damage = +{ $amount } de dano de ataque
stat-armour = +{ $amount } de armadura
stat-life = +{ $amount } de vida
stat-penetration = +{ $amount } de penetração
stat-percent-penetration = { $amount }% de penetração
stat-percent-of-life = { $amount }% da vida atual do alvo como dano de ataque
stat-block = bloqueia { $amount }% do dano dos ataques básicos
stacks-of = Stacks de { $item }

error-unknown-champion = O campeão “{ $name }” não existe.
    .hint = { $advice }
error-unknown-attack = { $champion } não tem o ataque “{ $name }”.
    .hint = { $advice }
error-unknown-item = O item “{ $name }” não existe.
    .hint = { $advice }
error-too-many-items = { $champion } carrega até { $limit } itens, e não { $given }.
    .hint = Deixe alguns de fora.
error-no-stacks = { $item } não tem stacks.
    .hint = Tire os dois-pontos e o número que vem depois.
error-attack-count = Um cálculo leva de 1 a { $limit } ataques.
    .hint = Separe os ataques com vírgulas, como em: --attacks basic,basic

error-unfinished = A entrada termina no meio de um cálculo.
    .hint = Depois do 1 vêm o lado, a quantidade e os itens de cada campeão, e a quantidade e os ataques.
option = A opção

judging = cada golpe, o total e a vida restante, pelo menu do enunciado
