help = Open doors, beat monsters, hoard loot and reach level 10
    .details =
        Strength is 1 + level + gear, and must exceed the monster's level. Otherwise you flee, or
        suffer its bad stuff. Spare items buy levels and fuel abilities. To be guided: menu munchkin
    .example = munchkin new Ana; munchkin door
help-new = Start a game
    .name = The hero's name
    .example = munchkin new Ana
help-door = Open a door
    .details = Three doors in four hide a monster, and the rest a curse.
    .example = munchkin new; munchkin door
help-fight = Fight
    .details = You need more strength than the monster has levels. A warrior also wins a tie.
    .example = munchkin fight
help-flee = Run away
    .details = You escape with 5 or more on a die. Otherwise the monster's bad stuff happens.
    .example = munchkin flee
help-ability = Discard items to use an ability
    .details =
        Cleric: turn, one item for +2 strength. Warrior: rage, up to three for +1 each. Wizard:
        flight, up to three for +1 each to flee; charm, the whole backpack for the treasure with no
        fight. Halfling: retry, one item to flee a second time.
    .ability = turn, rage, flight, charm or retry
    .example = munchkin ability rage 1
help-equip = Put on an item
    .item = Its number in the backpack
    .example = munchkin equip 1
help-unequip = Take off an item
    .slot = head, armour, feet or weapon
    .example = munchkin unequip weapon
help-sell = Sell items to buy a level
    .details = Each 1,000 gold buys a level, but never the last one. There is no change.
    .example = munchkin sell 1 2 3
help-discard = Discard items
    .details = This is also how you pay income tax, or lighten a backpack that is too full.
    .example = munchkin discard 1
help-keep = Keep what you have
    .details = Turns down a new race or class, or a halfling's second try at fleeing.
    .example = munchkin keep
help-swap = Take the race or class on offer
    .example = munchkin swap
help-show = See your hero
    .example = munchkin new; munchkin show
help-gear = See your gear
    .example = munchkin new; munchkin gear
help-bag = See your backpack
    .example = munchkin new; munchkin bag
arg-items = Their numbers in the backpack

value-turn = turn
value-rage = rage
value-flight = flight
value-charm = charm
value-retry = retry
value-head = head
value-armour = armour
value-feet = feet
value-weapon = weapon

human = Human
    .abilities = No abilities, but a lot of potential.
dwarf = Dwarf
    .abilities = Wields two weapons, and carries six items.
elf = Elf
    .abilities = +1 to flee, and an extra level for each monster beaten.
halfling = Halfling
    .abilities = Sells one item a turn at double price, and may drop one to flee again.
cleric = Cleric
    .abilities = Comes back from death once, and may drop an item a turn for +2 strength.
wizard = Wizard
    .abilities = May drop items to flee better, or all of them for a monster's treasure.
warrior = Warrior
    .abilities = Wins ties, and may drop up to three items for +1 strength each.

ability-turn = Turn: discard an item for +2 strength
    .rule = turn: a cleric discards one item a turn, for +2 strength.
    .used = You brandish your faith, and the monster flinches: +2 strength.
ability-rage = Rage: discard up to 3 items, for +1 strength each
    .rule = rage: a warrior discards up to three items, for +1 strength each.
    .used = That was your stuff! Fury swells your arms.
ability-flight = Flight: discard up to 3 items, for +1 each to flee
    .rule = flight: a wizard discards up to three items, for +1 each to flee.
    .used = Lighter now, you rise a little off the floor.
ability-charm = Charm: trade your whole backpack for its treasure
    .rule = charm: a wizard gives up every item (at least one) for the treasure.
    .used = Dazzled, the monster hands you its treasure and waves goodbye.
ability-retry = Discard an item and flee again
    .rule = retry: a halfling who fails to flee discards one item to try again.
    .used = The monster stops to look, and you slip between its legs.

slot-head = head
    .harm = lose your headgear
slot-armour = armour
    .harm = lose your armour
slot-feet = feet
    .harm = lose your footwear
slot-weapon = weapon
    .harm = lose a weapon
harm-levels = lose { $levels ->
        [one] a level
       *[other] { $levels } levels
    }
harm-best-item = lose the gear with the highest bonus
harm-backpack = lose everything in your backpack
harm-tax = income tax, of 800 gold in items
harm-race = lose your race
harm-class = lose your class, or else a level
harm-race-and-class = lose your race and your class
harm-death = death

item = { $item } ({ $slot }, +{ $bonus }, { $price } gold)
item-leather-armour = Leather Armour
item-bin-bag = Bin-Bag Poncho
item-lab-coat = Stained Lab Coat
item-sequin-waistcoat = Sequinned Waistcoat
item-textbook-mail = Textbook Mail
item-fridge-door = Fridge Door
item-colander = Colander
item-traffic-cone = Borrowed Traffic Cone
item-deans-wig = The Dean's Wig
item-headphones = Headphones of Not Listening
item-bandit-hat = Backlands Bandit's Hat
item-thinking-cap = Overclocked Thinking Cap
item-flip-flops = Flip-Flops Fixed with a Nail
item-odd-socks = Odd Socks
item-collector-trainers = Collector's Trainers
item-football-boots = Football Boots
item-clogs = Thunderous Clogs
item-bus-chasers = Boots of Bus Catching
item-stale-baguette = Last Week's Baguette
item-golden-stapler = Golden Stapler
item-frevo-umbrella = Frevo Umbrella
item-t-square = Two-Metre T-Square
item-keyboard = Mechanical Keyboard
item-mothers-slipper = Mother's Homing Slipper

monster-flowerpot = Flowerpot
    .enters = It holds its ground, and about two kilos of it.
monster-dust-bunny = Dust Bunny
    .enters = It has been growing under the server since 1998.
monster-snooze-alarm = Snooze Alarm
    .enters = It attacks every nine minutes.
monster-mosquito = Midnight Mosquito
    .enters = You hear it. You will never see it.
monster-canteen-cat = Canteen Cat
    .enters = It has been fed six times today, and denies it.
monster-missing-semicolon = Missing Semicolon
    .enters = It is forty lines away from where it says it is.
monster-flying-cockroach = Flying Cockroach
    .enters = You were brave until it opened its wings.
monster-yesterdays-coxinha = Yesterday's Coxinha
    .enters = It glistens. It fears only halflings.
monster-hysterical-nerd = Hysterical Nerd
    .enters = Your character sheet is not canon, he screams.
monster-jammed-printer = Jammed Printer
    .enters = It can smell your deadline.
monster-capybara = Unimpressed Capybara
    .enters = It is in your seat. It gets on well with elves.
monster-group-project = Group Project
    .enters = Five heads, and none of them answers messages.
monster-saci = Saci
    .enters = A whirlwind in a red cap. He leaves wizards alone.
monster-null-pointer = Null Pointer
    .enters = There is nothing there, and it is pointing at you.
monster-rush-hour-bus = Rush-Hour Bus
    .enters = There is always room for one more. It never stops for dwarves.
monster-hairy-leg = Hairy Leg
    .enters = Just the leg. It has kicked half of Recife.
monster-headless-mule = Headless Mule
    .enters = It breathes fire, and nobody knows through what.
monster-registry-ghost = Registry Ghost
    .enters = It needs that in triplicate. Clerics are exempt.
monster-beach-shark = Beach Shark
    .enters = There was a sign. There were many signs.
monster-infinite-loop = Infinite Loop
    .enters = You have met it before. You have met it before.
monster-calculus-three = Calculus III
    .enters = It comes at you in three dimensions.
monster-thesis-committee = Thesis Committee
    .enters = It has more of a comment than a question.

progress = { $name }: level { $level }, strength { $strength } (won { $wins }, lost { $losses })
welcome = First day at the university, { $name }, and every door hides something. Beat monsters to gain levels, wear what they drop, and graduate at level 10. The monsters grow with your level, so do not outrun your gear.
standing = { $name } ({ $titles }): level { $level } of 10, strength { $strength }
gear = Gear: +{ $bonus }
bag = Backpack: { $count } of { $capacity }, worth { $gold } gold
gold = { $gold } gold
resurrection-spent = Your one resurrection is spent.

monster = { $monster }, level { $level }! { $entrance }
ignored-level = It does not chase anyone of level { $level } or below. You close the door softly.
ignored-title = It does not chase your kind. No fight, and no reward.
odds = Your strength is { $strength }, against level { $level } ({ $monster }): { $missing ->
        [0] you can win.
       *[other] { $missing } short.
    }
odds-fleeing = Fleeing takes { $roll } or more on a die. If it catches you: { $harm }.
curse = CURSE: { $harm }!
victory = { $monster } is beaten!
die = You roll { $roll }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus }
    }
escaped = { die } and get away, with very little dignity.
caught = { die }, and trip over your own feet.
bad-stuff = Bad stuff: { $harm }.
unharmed = Luckily, you have nothing of the kind to lose.
died = Everything goes dark.
resurrected = Your god takes the call, this once. You get up again.
level-up = You rise to level { $level }.
level-down = You drop to level { $level }.
treasure = Treasure: { $what }.
race-found = Treasure: a race, { $title }.
class-found = Treasure: a class, { $title }.
item-lost = Lost: { $item }.
discarded = Discarded: { $item }.
equipped = Equipped: { $item }.
unequipped = Into the backpack: { $item }.
sold = The sale brings { $gold } gold.
haggled = You haggle double for { $item }, and the sale brings { $gold } gold.
title-taken = { $title } it is! { $abilities }
title-lost = Your days as { $title } are over.
title-declined = You stay as you are.
won = Level 10! { $name } graduates with honours, and with most of the furniture. You win!
lost = Here lies { $name }, level { $level }, still enrolled. Game over.

ask-retry = Halflings get a second chance: drop an item to roll again, or keep your things and face the bad stuff ({ $harm }).
ask-tax = The taxman waits. Discard items worth 800 gold or more, all at once.
ask-offer = Keep { $held }, or swap to { $found }?
ask-overflow = Your backpack will not close. Wear, sell or discard { $excess ->
        [one] an item.
       *[other] { $excess } items.
    }
advice-door = Nothing is waiting for you. Go on with: munchkin door
advice-monster = A monster is waiting: munchkin fight, or munchkin flee
advice-retry = Flee again with munchkin ability retry N, or give in with munchkin keep
advice-tax = Pay the tax first, with: munchkin discard N...
advice-offer = Answer the offer first: munchkin keep, or munchkin swap
advice-overflow = Lighten your backpack first, with: munchkin discard N...

menu-item = Item
menu-items = Items
menu-equip = Put on an item{ $upgrades ->
        [0] {""}
       *[other] {" "}(you have something better!)
    }
menu-bag = { help-bag }{ $upgrades ->
        [0] {""}
       *[other] {" "}(better gear!)
    }
menu-no-sale = Sell items (they buy no level now)
menu-flee = Run away ({ $roll } or more on a die)
menu-give-in = Keep your items and face the bad stuff
menu-tax = Pay 800 gold in items
menu-keep = Keep: { $title }
menu-swap = Swap to: { $title }

panel-bag = Backpack: { $count } of { $capacity }
panel-door = A door
panel-tax = Income tax
panel-offer = Keep or swap?
panel-overflow = Too much to carry
panel-over = Won { $wins }, lost { $losses }
screen-strength = {"  "}Strength { $strength }
screen-level = {" "}level { $level } of 10
screen-door = Behind it, a curse or a monster of level { $least } to { $most }.
screen-upgrade = ▲ is better than what you wear.
screen-can-sell = Your backpack can buy a level.
screen-you = {" "}you: { $strength }
screen-foe = {" "}monster: { $level }
screen-odds = { $missing ->
        [0] You can win.
       *[other] You are { $missing } short.
    } Treasures: { $treasures }.
screen-sale = These sell for { $gold } gold. A level costs 1000.
screen-marked = Marked: { $gold } gold.
key-door = open the door
key-fight = fight
key-flee = flee
key-ability = { $ability }{ $count ->
        [0] {""}
       *[other] {" "}with { $items }
    }
key-equip = equip { $items }
key-unequip = take off
key-sell = sell { $items }
key-discard = drop { $items }
key-give-in = give in
key-keep = keep
key-swap = swap
key-mark = mark
key-gear = gear
cover = Munchkin
    .about = Kick down doors, beat monsters, hoard loot and reach level 10.
    .length = About 10 minutes

error-no-game = There is no game yet.
    .hint = Start one with: munchkin new
error-game-over = This game is over.
    .hint = Play again with: munchkin new
error-not-now = You cannot do that now.
    .hint = { $advice }
error-too-weak = You are { $missing } strength short of beating { $monster }.
    .hint = Use an ability if you have one, or run: munchkin flee
error-no-ability = You cannot use that ability now.
    .hint = { $rule }
error-ability-items = That is the wrong number of items for { $ability }.
    .hint = { $rule }
error-no-such-item = Your backpack has no item { $number }.
    .hint = See the numbers with: munchkin bag
error-repeated-item = Item { $number } is listed twice.
    .hint = Give each number once.
error-empty-slot = You wear nothing in that slot ({ $slot }).
    .hint = See what you wear with: munchkin gear
error-last-level = The last level is not for sale.
    .hint = Win it from a monster: munchkin door
error-too-little-gold = That would bring { $gold } gold, and a level costs 1000.
    .hint = Sell more items at once. See their prices with: munchkin bag
error-tax-unpaid = That is worth { $gold } gold, and the tax is 800.
    .hint = Discard more items at once. See their prices with: munchkin bag

judging = every door is random, and the screens are the student's own
