help = Harrison Jones: cross the traps to the treasure, alive
    .details =
        You (P) start at the bottom right with 100 life and three potions, and the treasure (T)
        lies at the top left. Every map can be survived. For one key a step, type: play dungeon
    .example = dungeon new Marion; dungeon move w
help-new = Enter a new dungeon
    .name = The explorer's name
    .example = dungeon new Marion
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

trap-spikes = spikes
    .sprung = Spikes shoot through your boots: -{ $damage } life.
trap-arrows = arrows
    .sprung = A click, a hiss, a volley of arrows: -{ $damage } life.
trap-pit = pit
    .sprung = The floor gives way. It is a long climb back: -{ $damage } life.
trap-flames = flames
    .sprung = Flames roar from the walls. Even the hat is singed: -{ $damage } life.

progress = { $name }, { $life } life. { tally }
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
unknown-key = “{ $key }” does nothing. The keys are w, a, s, d and p.
hint = Sinbad whispers: { $keys } (you arrive with { $life } life).
doomed = No way through is left with this much life. You can undo, or start again.
won = The treasure! { $name } walks out rich, with { $life } life to spare. Sinbad owes you a drink.
lost = The torch goes out, and so does { $name }. The treasure keeps waiting.
menu-typing = Or just type keys, such as: wwa

panel-map = Dungeon
key-walk = walk
key-potion = potion
key-hint = hint
key-new = new dungeon

error-no-game = There is no expedition yet.
    .hint = Start one with: dungeon new
error-game-over = This expedition is over.
    .hint = Start another with: dungeon new
error-key-count = One command takes from 1 to { $limit } keys.
    .hint = For example: dungeon move wwa
error-no-potion = There are no potions left.
    .hint = See the safest way with: dungeon hint
error-full-life = Your life is full, so the potion stays corked.
    .hint = Save it for after a trap.
error-doomed = Sinbad shakes his head: no way through is left with this much life.
    .hint = Take steps back with undo, or start again with: dungeon new
