# The words that reach the bag. A game that mounts one overrides this.
-inv = inv

help-inv-add = Add an item
    .details =
        Weapons and armour take --str --int --vit --hp --mp --attack --magic --defence, a potion
        takes --hp and --mp, and an upgrade stone takes --power.
    .example =
        { -inv } add guitar Thunder --int 75 --at 3 4
        { -inv } add potion "Energy drink" --hp 50 --mp 20
help-inv-show = Show the bag
    .example = { -inv } add cloak; { -inv } show
help-inv-select = See an item's details
    .example = { -inv } add cloak --vit 15 --at 2 2; { -inv } select 2 2
help-inv-move = Move an item one step
    .example = { -inv } add guitar --at 4 4; { -inv } move 4 4 up
help-inv-place = Move an item to any slot
    .example = { -inv } add guitar --at 5 5; { -inv } place 5 5 6 10
help-inv-edit = Change an item
    .example = { -inv } add guitar --at 2 7; { -inv } edit 2 7 --name Thunder --int 75
help-inv-remove = Throw an item away
    .example = { -inv } add potion --at 6 1; { -inv } remove 6 1
help-inv-sort = Sort by kind, level and name
    .example = { -inv } add potion; { -inv } add guitar; { -inv } sort

arg-kind = Kind
arg-name = Name
arg-at = The slot, instead of the first free one
arg-symbol = Symbol
arg-level = Minimum level
arg-row = Row (1 to 6)
arg-col = Column (1 to 10)
arg-to-row = To row (1 to 6)
arg-to-col = To column (1 to 10)
arg-direction = Direction
arg-str = Strength
    .short = STR
arg-int = Intelligence
    .short = INT
arg-vit = Vitality
    .short = VIT
arg-hp = Life (HP)
    .short = HP
arg-mp = Mana (MP)
    .short = MP
arg-attack = Attack
    .short = ATK
arg-magic = Magic
    .short = MAG
arg-defence = Defence
    .short = DEF
arg-power = Power
    .short = POWER

value-guitar = guitar
value-microphone = microphone
value-drumsticks = drumsticks
value-leather-jacket = leather-jacket
value-cloak = cloak
value-punk-jacket = punk-jacket
value-potion = potion
value-upgrade = upgrade

kind-guitar = Guitar
kind-microphone = Microphone
kind-drumsticks = Drumsticks
kind-leather-jacket = Leather jacket
kind-cloak = Cloak
kind-punk-jacket = Punk jacket
kind-potion = Potion
kind-upgrade = Upgrade stone
listed-item = { $name }

item-added = Added { $name } at row { $row }, column { $col }.
item-removed = Threw away { $name }, from row { $row }, column { $col }.
item-at = { $name } (row { $row }, column { $col })
item-edited = Changed { $name }.
item-unchanged = Nothing to change in { $name }.
item-moved = Moved { $name } to row { $row }, column { $col }.
item-swapped = In exchange, { $name } went to row { $row }, column { $col }.
item-class = { $kind }, level { $level }
item-option = [{ $row } { $col }] { $name }, level { $level }: { $stats }
item-details = [{ $row } { $col }] { $symbol } { $name } ({ $kind }, level { $level }): { $stats }
stat-value = { $stat } { $value }
no-stats = no attributes
bag-fullness = Bag: { $used } of { $slots } slots used
legend =
    .slot = Slot
    .symbol = { "" }
    .name = Name
    .kind = Kind
    .level = Level
    .stats = Attributes

menu-select = Select an item
menu-move-item = Move the item
menu-arrange = Arrange the bag
ask-item = Which item
way =
    .w = Up
    .a = Left
    .s = Down
    .d = Right

slot-title = Row { $row }, column { $col }
slot-empty = An empty slot.
carrying = Carrying: { $name }
key-cursor = cursor
key-pick-up = pick up
key-put-down = put down
key-remove = throw away
key-sort = sort

error-empty-slot = There is nothing at row { $row }, column { $col }.
    .hint = See where things are with: { -inv } show
error-slot-taken = Row { $row }, column { $col } already holds { $name }.
    .hint = Choose another slot, or leave out --at to take the first free one.
error-bag-full = The bag is full: all { $slots } slots are taken.
    .hint = Make room with: { -inv } remove ROW COL
error-bag-edge = That step would take { $name } out of the bag.
    .hint = Go another way, or jump with: { -inv } place ROW COL TO_ROW TO_COL
error-wrong-attribute = { $kind }: this kind of item has no { $flag }.
    .hint = It takes { $allowed }.
error-bad-symbol = “{ $symbol }” cannot be a symbol.
    .hint = Use one visible character, as in: --symbol T
