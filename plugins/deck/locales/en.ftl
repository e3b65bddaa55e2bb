help = A collection of cards, and decks built from it
    .details =
        Arguments are separated by commas. Names and texts may hold spaces, but not commas.
    .example = deck addcc 7,Orc Guard,3,Slow but loyal,2,5; deck create 1,Horde; deck addd 1,7
help-adde = Add an equipment card
    .fields = Id, name, cost, text, attack bonus and life bonus
    .example = deck adde 1,Rusty Axe,2,Better than nothing,3,0
help-addcc = Add a creature
    .fields = Id, name, cost, text, attack (0 or more) and life (1 or more)
    .example = deck addcc 7,Orc Guard,3,Slow but loyal,2,5
help-addce = Add a special creature
    .fields = The fields of a creature, then its ability
    .example = deck addce 8,Marsh Owl,4,Sees in the dark,2,3,Flying
help-addma = Add an attack spell
    .fields = Id, name, cost, text and attack
    .example = deck addma 20,Spark,1,Small but rude,2
help-addme = Add an effect spell
    .fields = Id, name, cost and text
    .example = deck addme 21,Thick Fog,2,Nobody attacks this turn
help-rem = Remove a card, from every deck too
    .example = deck addme 22,Rain,1,Wet; deck rem 22
help-dispc = Show a card
    .example = deck addme 23,Rain,1,Wet; deck dispc 23
help-dispallc = List all cards
    .details = They are ordered by kind, then cost, then name.
    .example = deck dispallc
help-create = Create a deck
    .fields = The deck's id (a number) and its name
    .example = deck create 1,Night Horde
help-del = Delete a deck
    .details = Its cards stay in the collection.
    .example = deck create 2,Draft; deck del 2
help-rename = Rename a deck
    .deck-and-name = The deck's id and its new name
    .example = deck create 3,Draft; deck rename 3,Final Cut
help-addd = Put a copy of a card in a deck
    .example = deck addme 24,Rain,1,Wet; deck create 4,Storm; deck addd 4,24
help-remd = Take a copy of a card out of a deck
    .example = deck addme 25,Rain,1,Wet; deck create 5,Storm; deck addd 5,25; deck remd 5,25
help-dispd = Show a deck and its chart of costs
    .example = deck addme 26,Rain,1,Wet; deck create 6,Storm; deck addd 6,26; deck dispd 6
help-dispalld = List all decks
    .example = deck dispalld
help-clearall = Erase every card and deck
    .example = deck clearall
help-stop = Leave the module
    .example = deck stop
arg-card = Card
arg-deck = Deck
arg-deck-and-card = The deck's id and the card's id

kind-adde = equipment
kind-addcc = creature
kind-addce = special creature
kind-addma = attack spell
kind-addme = effect spell

field-id = Id
field-deck = Deck
field-name = Name
field-kind = Kind
field-cost = Cost
field-text = Text
field-attack = Attack
field-life = Life
field-ability = Ability
field-copies = Copies
field-cards = Cards
labelled = { $label }: { $value }

progress = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }, { $decks ->
        [one] 1 deck
       *[other] { $decks } decks
    }
card = Card { $id }: { $name } ({ $kind })
cards = Cards: { $count } (capacity { $capacity })
deck = Deck { $id }: { $name } ({ $size ->
        [one] 1 card
       *[other] { $size } cards
    })
decks = Decks: { $count } (capacity { $capacity })
card-added = Added card { $id }: { $name } ({ $kind }).
card-removed = Removed card { $id }: { $name }.{ $decks ->
        [0] {""}
        [one] {" "}It also left 1 deck.
       *[other] {" "}It also left { $decks } decks.
    }
cards-doubled = The capacity doubles, to { $capacity } cards.
deck-created = Created deck { $id }: { $name }.
decks-doubled = The capacity doubles, to { $capacity } decks.
deck-deleted = Deleted deck { $id }: { $name }. Its cards stay in the collection.
deck-renamed = Deck { $id } is now { $name }.
copies = { $deck } now has { $copies } x { $card }. Cards in the deck: { $size }.
cleared = Erased { progress }. To get them back: undo
stopped = Until the next duel!

menu-add = Add a card
menu-option = { $name } (id { $id })
menu-by-id = { $prompt } (its id)

error-field-count = This command takes { $wanted } values with commas between them, not { $given }.
    .hint = Write { $layout }, with no comma inside a value.
error-comma = { $field }: a value cannot hold a comma, because commas separate them.
    .hint = Type it again without one.
error-text-too-long = The text is over the limit of { $limit } characters.
    .hint = Shorten it.
error-text-control = The text holds a control character.
    .hint = Type it again with visible characters only.
error-creature-life = A creature cannot have { $life } life.
    .hint = Give it 1 or more.
error-creature-attack = A creature cannot have { $attack } attack.
    .hint = Give it 0 or more.
error-duplicate-card = Card { $id } already exists: { $name }.
    .hint = Use a free id, such as { $free }.
error-duplicate-deck = Deck { $id } already exists: { $name }.
    .hint = Use a free id, such as { $free }.
error-unknown-card = There is no card { $id }.
    .hint = See the ids with: deck dispallc
error-unknown-deck = There is no deck { $id }.
    .hint = See the ids with: deck dispalld
error-not-in-deck = Deck { $deck } has no copy of { $name }.
    .hint = See what it has with: deck dispd { $deck }
error-deck-full = The deck is at the limit of { $limit } cards.
    .hint = Take some out with remd, or use another deck.

error-bad-command = “{ $word }” is not a command of the exercise.
    .hint = See them with: perim help deck

judging = the order of cards and decks, as they come and go
