help = A damage calculator for Kha'Zix and Rengar
    .example = lol calc khazix --with bf-sword --against thornmail --attacks leap,basic
help-calc = Work out the damage of some attacks
    .details =
        Lists take commas. Each side carries up to six items, and stacks follow a colon. Copies of
        an item add their stats, but its unique passive counts once.
    .attacker = khazix or rengar; the other one defends
    .with = The attacker's items
    .against = The defender's items
    .attacks = The attacks, in order
    .worksheet = Cut the multiplier to two decimals, as the exercise does
    .occult-stacks = Stacks of a Sword of the Occult that has no colon
    .seeker-stacks = Stacks of a Seeker's Armguard that has no colon
    .example =
        lol calc khazix --with sword-of-the-occult:10 --attacks void-spike,leap
        lol calc rengar --against ninja-tabi,thornmail --attacks basic --worksheet
help-items = List the items
    .example = lol items
help-champions = List the champions and their attacks
    .example = lol champions
help-multiplier = See what armour does to damage
    .example =
        lol multiplier 100
        lol multiplier -25
arg-armour = Armour, which may be negative

menu-calc = New calculation
menu-worksheet = New calculation, cutting the multiplier as the exercise does
menu-duel = { $attacker } attacks and { $defender } defends
ask-items = { $champion }'s items: up to six, and they may repeat
ask-occult = Stacks of Sword of the Occult, 0 to 20
ask-seeker = Stacks of Seeker's Armguard, 0 to 30
ask-attacks = The attacks, in order; they may repeat

attacker = { $name } has { $attack_damage } attack damage{ $percent ->
        [0] .
       *[other] , plus { $percent }% of the defender's current life.
    }
defender = { $name } has { $life } life and { $armour } armour.
pierced = Penetration of { $percent ->
        [0] { $flat }
       *[other] { $percent }%{ $flat ->
            [0] { "" }
           *[other] { " " }and then { $flat }
        }
    } leaves { $armour } armour.
multiplier = Armour multiplies damage by 100 / (100 + { $armour }) = { $value }
multiplier-below-zero = Armour multiplies damage by 2 - 100 / (100 + { $armour }) = { $value }
multiplier-cut = Armour multiplies damage by 100 / (100 + { $armour }), cut to { $value }
formula = { $base } + { $percent }% × { $attack_damage }
working = ({ $raw }) × { $multiplier }
working-basic = { $raw } × { $multiplier }
working-blocked = { $raw } × { $multiplier } × { $unblocked } (block)
column-attack = Attack
column-working = Working
column-damage = Damage
column-life = Life left
total = Total damage: { $total }. { $name } is left with { $remaining } life.

see-worksheet = The exercise cuts the multiplier, and gets { $total }. --worksheet shows how.
armour = ARMOUR

basic-attack = Basic attack
attack-damage = attack damage
attack = { $name }: { $formula }
champion = { $name } ({ $id }): { $life } life, { $armour } armour, { $attack_damage } attack damage
item = { $name }: { $stats }
item-passive = { $name }: { $stats }. Unique: { $passive }
item-stacking = { $name }: { $stats }. Unique: { $each } a stack; at the full { $max }, { $full }
items-note = A unique passive counts once. Stacks follow a colon: sword-of-the-occult:10
stat-attack-damage = +{ $amount } attack damage
stat-armour = +{ $amount } armour
stat-life = +{ $amount } life
stat-penetration = +{ $amount } penetration
stat-percent-penetration = { $amount }% penetration
stat-percent-of-life = { $amount }% of the defender's current life as attack damage
stat-block = blocks { $amount }% of basic attacks' damage
stacks-of = Stacks of { $item }

error-unknown-champion = There is no champion “{ $name }”.
    .hint = { $advice }
error-unknown-attack = { $champion } has no attack “{ $name }”.
    .hint = { $advice }
error-unknown-item = There is no item “{ $name }”.
    .hint = { $advice }
error-too-many-items = { $champion } can carry { $limit } items, not { $given }.
    .hint = Leave some out.
error-no-stacks = { $item } has no stacks.
    .hint = Drop the colon and the number after it.
error-attack-count = A calculation takes from 1 to { $limit } attacks.
    .hint = List them with commas, as in: --attacks basic,basic

error-unfinished = The input ends in the middle of a calculation.
    .hint = After 1 come the side, each champion's count and items, and the count and the attacks.
option = The option

judging = each hit, the total and the life left, by the exercise's menu
