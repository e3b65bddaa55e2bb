-inv = rpg inv

## Help

help = Wild Rock: a band of three fights through five mazes
    .details =
        The easiest ways in are “play rpg” and “menu rpg”. In battle the enemy announces its next
        move. Attacks raise the crowd's hype, which the guitarist spends on a solo and the drummer
        on spoiling that move.
    .example = rpg team add; rpg start; rpg move w
help-team = The band
help-team-add = Form the band
    .details = Without names, it asks for them at a terminal and picks its own in a script.
    .example =
        rpg team add
        rpg team add D'Arcy Zoë "Big Joe"
help-team-show = Show the band
    .example = rpg team add; rpg team show
help-inv = The band's bag
help-equip = Equip an item
    .details = The old piece takes the freed slot. It never costs a turn.
    .example = rpg team add; rpg inv add cloak --vit 5; rpg equip guitarist 1 1
help-unequip = Unequip an item
    .example = rpg team add; rpg unequip drummer weapon
help-use = Use a potion
    .details = In battle it takes the turn. Any life potion also stops bleeding.
    .example = rpg use 1 1 vocalist
help-upgrade = Spend an upgrade stone
    .details = A point of power adds 5 strength and intelligence to a weapon, or 5 vitality to armour.
    .example = rpg team add; rpg inv add upgrade; rpg upgrade 1 1 guitarist weapon
help-abandon = Give up a drop that waits for room
    .all = Give up all of them
    .example = rpg abandon --all
help-start = Set out on the journey
    .example = rpg team add; rpg start
help-move = Walk through the maze
    .details = The key i stops the walk and opens the bag.
    .example = rpg team add; rpg start; rpg move wa
help-hint = Show the way to the boss
    .example = rpg team add; rpg start; rpg hint
help-attack = Attack with the hero who is up
    .example = rpg attack
help-skill = Use a skill of the hero who is up
    .details = Skill 1 costs 10 MP and skill 2 costs 20. “rpg team show” describes all six.
    .hero = Whom the ballad heals, instead of the neediest
    .example =
        rpg skill 2
        rpg skill 1 drummer
help-auto = Let the bot equip the band and play out the battle
    .example = rpg team add; rpg auto
help-status = Show where things stand
    .example = rpg status
help-new = Start over, with the same names
    .example = rpg team add; rpg start; rpg new
arg-vocalist = Vocalist's name
arg-guitarist = Guitarist's name
arg-drummer = Drummer's name
arg-hero = A hero's name or class
arg-piece = Which piece
arg-number = Skill

## The band

value-weapon = weapon
value-armour = armour

class-vocalist = Vocalist
class-guitarist = Guitarist
class-drummer = Drummer
piece-weapon = Weapon
piece-armour = Armour
hero-piece = { $hero }'s { $piece }
mark-bleeding = bleeds
mark-fallen = fallen
hype = Hype
sheet-class = Class
sheet-attributes = STR/INT/VIT
sheet-derived = ATK/MAG/DEF
sheet-item = { $item } ({ $stats })
sheet-nothing = none

## Moves. `.about` is for the sheet, `.now` for the choice in battle and `.told` for the log.

move-attack = Attack
    .now = ~{ $amount } damage, +1 hype
    .told = { $hero } attacks: { $damage } damage.
move-ballad = Power Ballad
    .about = { $cost } MP. Heals one hero well, and stops their bleeding.
    .now = heals { $hero } by { $amount }
    .cures = heals { $hero } by { $amount }, ends bleeding
    .idle = no use: { $hero } is unhurt
    .told = { $hero } dedicates a ballad to { $target }: +{ $hp } HP.
    .told-alone = { $hero } sings a ballad about { $hero }: +{ $hp } HP.
move-anthem = Anthem
    .about = { $cost } MP. Heals everyone a little, and raises the hype.
    .now = heals everyone by { $amount }, +1 hype
    .told = { $hero } gets everyone singing along: +{ $hp } HP for the band.
move-riff = Riff
    .about = { $cost } MP. A steady magic hit that saves the hype.
    .now = ~{ $amount } damage, keeps the hype
    .told = { $hero } grinds out a riff: { $damage } damage.
move-solo = Solo
    .about = { $cost } MP. Spends all the hype on one burst of magic.
    .now = { $hype ->
        [0] ~{ $amount } damage: feeble without hype
       *[other] ~{ $amount } damage, spends { $hype } hype
    }
    .told = { $hero } plays a face-melting solo: { $damage } damage.
move-wall = Wall of Sound
    .about = { $cost } MP. Takes the enemy's move for the band, at half force.
    .now = takes the next move at half force
    .told = { $hero } raises a wall of sound in front of the band.
move-crash = Cymbal Crash
    .about = { $cost } MP. A hard hit. With 2 hype, spoils a special move.
    .now = ~{ $amount } damage
    .spoils = ~{ $amount }, spoils its move, -{ $hype } hype
    .lacks-hype = ~{ $amount }; needs { $hype } hype to spoil
    .told = { $hero } brings down the cymbals: { $damage } damage.
needs-mana = needs { $cost } MP

## Enemies' moves. `.plan` announces one and `.told` is for the log.

tactic-strike =
    .plan = Next: a strike at { $hero }, ~{ $damage }
    .told = { $enemy } strikes: { $blows }.
tactic-smash =
    .plan = Next: a HUGE SMASH at { $hero }, ~{ $damage }
    .told = { $enemy } smashes down: { $blows }!
tactic-sweep =
    .plan = Next: a SWEEP at everyone, ~{ $damage } each
    .told = { $enemy } sweeps the stage: { $blows }.
tactic-gash =
    .plan = Next: a GASH at { $hero }, ~{ $damage } and bleeding
    .told = { $enemy } draws blood: { $blows }.
tactic-drain =
    .plan = Next: a DRAIN on { $hero }, ~{ $damage } and all mana
    .told = { $enemy } pulls the plug: { $blows }, and no mana left.
tactic-brace =
    .plan = BRACED: hits do little. Next: { $hero }, ~{ $damage }
    .told = { $enemy } shoves from behind its guard: { $blows }.
tactic-mend =
    .plan = Next: it will HEAL itself
    .told = { $enemy } heals: +{ $hp } HP.
tactic-stumble =
    .told = { $enemy } loses the beat and only stumbles forward: { $blows }.

## Events

speech = { $enemy }: “{ $words }”
event-critical = { $hit } The crowd roars: double damage!
first-battle =
    Enemies announce their next move. Attacks raise the crowd's hype: spend it on a big guitar solo,
    or keep 2 for the drummer to spoil that move.
event-blow = { $hero } -{ $damage } HP
event-bled = { $hero } bleeds: -{ $damage } HP.
event-fell = { $hero } falls!
event-won = Victory over { $enemy }! +{ $xp } XP.
event-lost = { $enemy } has flattened the band. { $take ->
        [1] You wake at the entrance, rested, having agreed to call it an artistic choice.
        [2] The roadie drags you back to the entrance, and you sleep it off.
       *[0] The band splits up, rests, and reunites at the entrance for a comeback tour.
    } You keep your level and your gear.
event-levelled = The band reaches level { $level }!
event-found = Into the bag: { $item } ({ $kind }, level { $level }: { $stats }).
event-found-waits = The bag is full, so { $item } waits for room.
event-stowed = There is room now: { $item } goes into the bag.
event-abandoned = You leave { $count ->
        [one] a drop
       *[other] { $count } drops
    } by the road.
event-equipped = { $hero } equips { $item } ({ $stats }).
event-unequipped = { $hero } puts { $item } back in the bag.
event-upgraded = { $hero } upgrades { $item }, now { $stats }.
event-drank = { $hero } downs { $item }: { $gains }.
nothing-to-equip = The band already has its best gear on.
nothing-waits = No drop is waiting.
waiting = { $count ->
        [one] Waiting for room in the bag: { $item }.
       *[other] Waiting for room in the bag: { $count } drops, starting with { $item }.
    }

## Where things stand

no-team = The stage is empty. It needs a vocalist, a guitarist and a drummer.
camp = The band is in camp. Pack any starting items that you like, or just set out.
phase-heading = Phase { $phase } of { $phases }: { $place }
road-goal = Take the band (E) to the boss (B): { $boss }.
road-better-gear = There is better gear in the bag (i).
record = Tour complete at level { $level }. Battles: { $battles }. Defeats: { $defeats }.
play-next = The phone is ringing: the band has a harder road ahead, with new songs and new foes. Take it with: play tour
play-again = For this one again, in new mazes: rpg new
progress-camp = in camp
progress-maze = phase { $phase } of { $phases }, level { $level }
progress-battle = { progress-maze }. { $turn }
progress-won = tour complete, level { $level }

## Menus and the screen

menu-play = Play
menu-bag = Open the bag
menu-auto-gear = Put on the best gear
menu-auto-battle = Let the bot finish this battle
menu-move = { $name }: { $effect }
menu-patient = { $hero } ({ $health }% life)
menu-use = { $who }: { $what }
menu-nothing = { $title } (none now)
ask-hero = For whom
preview-same = no change
preview-cures = ends bleeding
preview-refused = { $code ->
        [level-too-low] level too low
        [fallen] fallen
        [nothing-worn] none on
        [no-team] form the band first
       *[other] no effect
    }
screen-no-team =
    Three musicians, five mazes, and a gig that pays in exposure.

    Press Enter to form the band and name its members.
panel-title = The world of Perim
panel-map = Phase { $phase } of { $phases }
panel-level = Level { $level }
panel-band = The band
panel-mob = { $enemy }, level { $level }
panel-boss = BOSS: { $enemy }, level { $level }
panel-turn = { $hero } ({ $class }) is up
panel-waiting = Waiting for room: { $count }
key-form = form the band
key-start = set out
cover = Wild Rock, the RPG
    .about = Where the band began: five mazes, turn-based fights, and a bag full of gear.
    .length = About 40 minutes
key-bag = bag
key-team = band
key-gear = best gear
key-act = act
key-patient = whom
key-auto = bot
key-choose = choose
key-abandon = give up drop
key-close = close

## Refusals

error-no-team = There is no band yet.
    .hint = Form one with: rpg team add
error-team-exists = There is already a band, and Perim has room for only one.
    .hint = See it with “rpg team show”, or start again with: reset rpg
error-three-names = A band takes three names, or none.
    .hint = Vocalist, guitarist, drummer, as in: rpg team add Lira Volt "Big Joe"
error-ambiguous-name = “{ $name }” could mean two heroes.
    .hint = Give each a different name, and not that of another's class.
error-unknown-hero = Nobody in the band is called “{ $name }”.
    .hint = { $advice }
error-not-started = The band is still in camp.
    .hint = Set out with: rpg start
error-already-started = The band is already on the road.
    .hint = See where with: rpg status
error-tour-over = The tour is over, and you won.
    .hint = Start another with: reset rpg
error-not-their-skill = { $skill } is not a skill of the hero who is up ({ $class }).
    .hint = Use “rpg skill 1” or “rpg skill 2”.
error-in-battle = { $enemy } blocks the way.
    .hint = Fight with “rpg attack”, “rpg skill 1” or “rpg skill 2”, or try: rpg auto
error-no-battle = There is nobody to fight here.
    .hint = Walk on, as in: rpg move w
error-no-mana = { $skill } costs { $cost } MP, and { $hero } has { $mp }.
    .hint = Use a mana potion, or: rpg attack
error-fallen = { $hero } is down until this battle ends.
    .hint = Choose a hero who is standing.
error-camp-only = Items can be made and changed only in camp.
    .hint = On the road, they come from enemies.
error-starting-level = Starting items are added at level 1.
    .hint = Leave out --level.
error-level-too-low = { $item } needs level { $needs }, and the band is at { $level }.
    .hint = Keep it, and win a few more battles.
error-wrong-class = { $item } is for one class only: { $class }.
    .hint = Try: rpg { $command }
error-not-equipment = { $item } cannot be worn or played.
    .hint = Try: rpg { $command }
error-not-a-potion = { $item } is not a potion.
    .hint = Try: rpg { $command }
error-not-a-stone = { $item } is not an upgrade stone.
    .hint = Try: rpg { $command }
error-nothing-worn = { $hero } has no { $piece } on.
    .hint = See who has what with: rpg team show
error-no-effect = { $item } would do nothing for { $hero }.
    .hint = Keep it for later, or for someone else.

judging = its battles are random, and it is marked on completeness and style
