help = Harrison Jones: cross the traps to the treasure, alive
    .details =
        You (P) start at the bottom right with 100 life and three potions, and the treasure (T)
        lies at the top left. Every map can be survived. For rooms, keys and a par to match, try
        dungeon puzzle. For one key a step, type: play dungeon
    .example = dungeon new Marion; dungeon move w
help-new = Enter a new dungeon
    .example = dungeon new Marion
help-puzzle = Enter a puzzle: rooms, keys, doors and a par
    .details =
        Par is the fewest steps that reach the treasure alive. A key opens any one door, and a
        potion is drunk where it lies. From normal on, the shortest route dies.
    .grade = How hard (normal by default)
    .example = dungeon puzzle hard
help-ladder = Climb a ladder of three puzzles, for one score
    .details = Normal, hard and fiendish. Each is worth 1,000 at par, and the next begins at once.
    .example = dungeon ladder
help-retry = Try the same map again
    .example = dungeon puzzle easy; dungeon move w; dungeon retry
help-move = Walk
    .details = Traps stay armed. A step off the map or an unknown key costs nothing.
    .keys = Keys: w up, a left, s down, d right, p potion
    .example = dungeon new Marion; dungeon move wap
help-potion = Drink a potion
    .details = It restores 20 life, never past 100.
    .example = dungeon potion
help-show = Show the map
    .example = dungeon new Marion; dungeon show
help-hint = Ask Sinbad for a way through
    .example = dungeon new Marion; dungeon hint
arg-name = The explorer's name
value-easy = easy
value-normal = normal
value-hard = hard
value-fiendish = fiendish

trap-spikes = spikes
    .sprung = Spikes shoot through your boots: -{ $damage } life.
trap-arrows = arrows
    .sprung = A click, a hiss, a volley of arrows: -{ $damage } life.
trap-pit = pit
    .sprung = The floor gives way. It is a long climb back: -{ $damage } life.
trap-flames = flames
    .sprung = Flames roar from the walls. Even the hat is singed: -{ $damage } life.

progress = { $name }, { $life } life. { $tally }
tally = Treasures: { $wins }. Deaths: { $losses }.
started = { $name } lights a torch. Walk to the treasure with w, a, s and d; p drinks a potion. Sinbad has marked every trap, and swears that there is a way through.
legend = P you, T treasure, { $traps }
legend-goal = P you, T treasure
legend-trap = { $symbol } { $trap } -{ $damage }
vitals = Life { $life }/{ $max }, { $potions ->
        [0] no potions
        [one] 1 potion
       *[other] { $potions } potions
    }
drank = It tastes of old boots: +{ $restored } life.
off-map = Solid rock: the map ends there.
error-bad-key = “{ $key }” is not a key here, so nothing moved.
    .hint = Move with w, a, s and d, and drink a potion with p.
hint = Sinbad whispers: { $keys } (you arrive with { $life } life).
doomed = No way through is left with this much life. You can undo, or try again.
won = The treasure! { $name } walks out rich, with { $life } life to spare. Sinbad owes you a drink.
lost = The torch goes out, and so does { $name }. The treasure keeps waiting.
menu-typing = Or just type keys, such as: wwa
retried = { $name } is back at the entrance, and so is everything else.

grade = { $grade }: { $rooms } rooms, { $keys ->
        [one] 1 key
       *[other] { $keys } keys
    } for { $doors } doors
puzzle-tally = Solved: { $solved }. At par: { $at_par }.
ladder-tally = Puzzle { $rung } of { $rungs } · { $score } points
puzzle-started = { $name } unrolls the plan. Sinbad once got to the treasure in { $par } steps. Traps stay armed, and there are more doors than keys: think first.
puzzle-vitals = Life { $life }/{ $max }, { $keys ->
        [0] no keys
        [one] 1 key
       *[other] { $keys } keys
    }
steps = Steps { $walked }, par { $par }, torch { $torch }
legend-key = k key, for any one D door
legend-potion = + potion +{ $life }, drunk on the spot
legend-route = o the best route
took-key = A key! It will open one door.
unlocked = The door groans open, and keeps the key.
wall = A wall. Even the whip is no help.
locked = Locked. You need a key (k).
puzzle-won = { $over ->
        [0] Par! { $name } takes the treasure in { $walked } steps, and nobody could do better.
       *[other] { $name } takes the treasure in { $walked } steps: { $over } over the par of { $par }.
    }
best-route = The best route (o): { $keys }
puzzle-lost = That was one trap too many for { $name }. There is a way through: try again.
torch-out = The torch goes out, and { $name } is lost in the dark. There is a way through: try again.

cover-puzzles = Temple puzzles
    .about = Rooms, keys, doors and traps, all in plain sight. The short way kills you: find the fewest steps that get to the treasure alive.
    .length = 3 to 10 minutes a puzzle
cover-expedition = The field of traps
    .about = Cross a floor full of traps to the treasure, with three potions.
    .length = About 2 minutes
mode-ladder = ladder: normal, hard and fiendish in a row, for one score
mode-expedition = 10x10, with three potions
banner-won = The treasure!
banner-lost = Lost in the dark
climbed = Puzzle { $rung } of { $rungs } is solved
    .points = The treasure, and { $points } points! A stair leads further down.
panel-puzzle = Puzzle: { $grade }
panel-map = Dungeon
key-walk = walk
key-potion = potion
key-hint = hint
key-retry = retry

error-no-game = There is no expedition yet.
    .hint = Start one with: dungeon new
error-game-over = This expedition is over.
    .hint = Try it again with dungeon retry, or start another with: dungeon new
error-key-count = One command takes from 1 to { $limit } keys.
    .hint = For example: dungeon move wwa
error-no-potion = There are no potions left.
    .hint = See the safest way with: dungeon hint
error-floor-potions = In a puzzle you carry no potions.
    .hint = Step on a + to drink it.
error-full-life = Your life is full, so the potion stays corked.
    .hint = Save it for after a trap.
error-doomed = Sinbad shakes his head: from here, no way through is left.
    .hint = Take steps back with undo, or try again with: dungeon retry

judging = moves, the edge, potions, and each trap's damage
