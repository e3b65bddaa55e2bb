## Help

help = Wild Rock on tour: pick a route, build a setlist, play five bosses
    .details =
        The best way in is “play tour”, whose first fight teaches the game. A run takes about half
        an hour, and each win unlocks a harder level.
    .example = tour new; tour song 1; tour end
help-new = Begin a run
    .details =
        It replaces any run under way. Without --level it repeats the last level, or goes up one
        after a win.
    .example =
        tour new
        tour new "Spinal Taco" --level 1
help-show = Show the scene
    .example = tour show
help-song = Play a song from the hand
    .details = Its player steps to the front. Without an enemy, it aims at the first.
    .example = tour new; tour song 1 2
help-step = Bring a hero to the front, for 1 mana
    .example = tour new; tour step bumbo
help-end = End the round
    .example = tour new; tour end
help-go = Drive to a site
    .details = Site 0 is the boss, and there is always time for it.
    .example = tour go 0
help-pick = Take one of the options
    .example = tour pick 1
help-skip = Take nothing more
    .example = tour skip
help-auto = Let the bot make one move
    .example = tour new; tour auto
help-setlist = Show the songs and relics
    .example = tour new; tour setlist
help-rules = Explain the rules and the signs
    .example = tour rules
help-records = Show the wins and best scores
    .example = tour records
arg-name = The band's name
arg-level = Level
arg-song = The song's number in the hand
arg-enemy = The enemy's number
arg-hero = Who steps forward
arg-site = The site's number on the map
arg-option = The option's number
value-lira = lira
value-volt = volt
value-bumbo = bumbo
progress = { $name }, level { $level }: { $scene ->
        [won] tour complete
        [lost] split up on stage { $stage }
       *[other] stage { $stage } of 5
    }

## Refusals

error-no-run = The band is not on tour.
    .hint = Begin with: tour new
error-locked = Level { $level } is still locked.
    .hint = Win a run at level { $open } to unlock the next.
error-not-now = { $scene ->
        [battle] Not in the middle of a fight.
        [road] Not while you are on the road.
        [offer] There is a choice to make first.
       *[other] This tour is over.
    }
    .hint = { $scene ->
        [battle] Use tour song N, tour step HERO or tour end.
        [road] Use tour go SITE.
        [offer] Use tour pick N or tour skip.
       *[other] Begin another with: tour new
    }
error-no-such-song = No song in the hand has that number.
    .hint = The hand holds { $count }. See it with: tour show
error-no-such-enemy = No enemy with that number is standing.
    .hint = See their numbers with: tour show
error-no-mana = That takes { $cost } mana, and you have { $mana }.
    .hint = End the round to get more: tour end
error-barred = { $hero } is not on the list this round.
    .hint = Play another hero's song, or end the round.
error-in-front = { $hero } is already at the front.
    .hint = Bring another hero forward to push the others back.
error-no-such-site = No site has that number.
    .hint = Sites go from 1 to 9, and 0 is the boss.
error-visited = You have already been there.
    .hint = Choose another site, or the boss: tour go 0
error-no-time = That takes { $minutes } minutes, and you have { $spare } to spare.
    .hint = Choose a nearer site, or the boss: tour go 0
error-no-such-option = No option has that number.
    .hint = There are { $count }. See them with: tour show
error-cannot-pay = The band cannot afford that.
    .hint = Pick something else, or: tour skip
error-no-use = That would do nothing for the band now.
    .hint = Pick something else, or: tour skip

## The rules

rules =
    Beat the boss of each of five stages. Enemies announce every move, and no dice are rolled within
    a round. Wounds carry over, and if one hero falls, the tour is over.
term-line = The line-up
    .rule =
        Blows land on a place: front, middle or back. Whoever plays steps to the front. A step alone
        costs { $step } mana.
    .signs = front, middle
term-mana = ◆ Mana
    .rule =
        You get 3 and a new hand each round. What you save is kept, up to { $most }, until the fight
        ends.
    .signs = ◆
term-block = ■ Block
    .rule = Soaks up one hero's damage, this round only.
    .signs = ■, block
term-hype = ★ Hype
    .rule = Builds up over a fight. Solos spend it.
    .signs = hype
term-feedback = ≈ Feedback
    .rule = Hurts an enemy before it moves, then drops by 1.
    .signs = ≈, feedback
term-daze = ↓ Dazed
    .rule = It does half damage, for that many rounds.
    .signs = ↓
term-expose = ◎ Exposed
    .rule = Hits on it do 50% more, for that many rounds.
    .signs = ◎
term-strength = ↑ Strength
    .rule = Adds to its blows. From round { $curfew }, every enemy's grows.
    .signs = ↑, strength
term-road = The road
    .rule =
        Each stop uses up spare minutes, so you cannot see them all. Fights give songs, and elites
        give relics.
    .signs = to spare
term-forecast = ▼ Forecast
    .rule = The life that a hero would lose if the round ended now. KO marks a song that fells an enemy.
    .signs = ▼, if you stop
term-draw = Draw
    .rule = More songs come into this round's hand. The setlist shows which they would be.
    .signs = draw
term-setlist = Setlist
    .rule = All your songs. Each hand is dealt from it, so a short one brings the best back sooner.
    .signs = setlist
term-rehearsed = Rehearsed +
    .rule = A song with + after its name is a stronger version of it, for the rest of the run.
    .signs = rehears
term-relic = Relic
    .rule = Gear that works in every fight, without being played. It takes no room in the setlist.
    .signs = relic
term-style = Style
    .rule =
        Songs and relics of one style work well together. “Have 2” counts yours, and offers lean
        towards your styles.
    .signs = arena, noise, doom, punk, metal, pop
term-elite = & Elite
    .rule = A hard fight, which pays with a relic.
    .signs = elite
term-jingle = Jingle
    .rule =
        A dud song: it does nothing, and takes a place in your hand. Play it to be rid of it for
        one fight, or cut it at a lay-by.
    .signs = jingle
term-boo = Boo
    .rule = A dud that an enemy puts in your hand. It leaves when the round ends.
    .signs = boo
term-toolbar = Toolbar
    .rule = A dud that an enemy puts in your hand. It stays there until you pay to play it.
    .signs = toolbar
terms-here = On this screen

## The first fight's lessons, each at most two lines of 76 columns

tip-play =
    Enemies show how hard they will hit, and which place. Play a song by its number. Each costs mana
    ◆, and its player steps to the front.
tip-line =
    Blows land on whoever stands in that place when the round ends. So the order of your songs
    decides who gets hit: watch the ▼ over the band.
tip-forecast =
    Beside each song is the life that you would lose if you played it and then ended the round.
    Nothing is left to luck.
tip-end =
    Out of mana: end the round (e). The enemies move, and you get a new hand and 3 more mana. Mana
    that you save is kept.
tip-aim =
    Choose your target (←→): a fallen enemy hits nobody. Look at a song (↑↓) to see the stage as it
    would leave it.
tip-block =
    Block ■ protects only the hero who has it, and only this round. Get it, and then put that hero
    where the blow will land.
tip-hype =
    Hype ★ builds up over the fight. Lira's Shout raises it, and Volt's Solo spends it all on one
    big hit.
tip-step = Wrong hero in the way? For 1 mana anyone can step to the front without playing (l, v or b).
tip-wounds =
    Wounds carry over from fight to fight, and if one hero falls the tour is over. Spread the
    bruises around.

## The fight

heading-idle = Wild Rock
heading = { $name } · { $number }/5 { $stage }
heading-round = { heading } · round { $round }
mana = Mana { $mana } { $pips }
hype = Hype ★{ $hype }
place-front = front
place-middle = middle
place-back = back
place-all = all
blow = { $damage } → { $place }
mark-falls = FALLS!
mark-idle = does nothing
mark-pierces = ignores block
tally-skittish = shies in { $n }
tally-asleep = zzz { $n }/{ $songs }
tally-awake = AWAKE
trick-shield = shields ■{ $n }
trick-rally = rallies ↑{ $n }
trick-mend = heals { $n }
trick-summon = calls { $enemy }
trick-junk = deals { $song }
trick-drain = drains ◆{ $n }
trick-hush = kills the hype
habit = { $enemy } · { $habit }
if-played = Preview of { $song } (Enter plays, Esc closes): { $rule }
warning-falls = A hero would fall, and the tour with them. Press e again to go ahead.
curfew = Curfew! Every enemy now gains { $n } strength a round.
empty-hand = No songs left in the hand.
sequel-heading = if you stop there:
sequel-footing = Last line of a card: if the round ends right after it
sequel-barred = not on the list
sequel-no-mana = no mana
sequel-falls = { $hero } falls!
sequel-wins = wins the fight
sequel-safe = nobody hurt
sequel-all = all hurt: -{ $n }
does-damage = { $n } damage
does-damage-all = { $n } damage to all
does-splash = { $n } to others
does-kill = KO
does-block = ■{ $n } block
does-block-all = ■{ $n } block for all
does-hype = { $n } hype
does-feedback = ≈{ $n } feedback
does-feedback-all = ≈{ $n } on all
does-draw = { $n ->
        [0] draws nothing
       *[other] draws { $songs }
    }
does-heal = heals { $hero } { $n }
does-daze = ↓{ $n } dazed
does-expose = ◎{ $n } exposed
does-stun = loses its move
does-anger = only angers ↑{ $n }
does-mana = +{ $n } mana
does-retreat = goes to the back
does-hurt = -{ $n } life
does-vanish = gone for this fight

## The road and its stops

clock = { $n } min to spare
minutes = { $n } min
onward = → from there, with { $left } min left
hype-bonus = +{ $n } hype
holdings = ${ $cash } · { $songs } songs
purse = ${ $cash } · { $minutes } min
map-legend = @@ you   ! fight   & elite   ★ boss
road-help = You cannot see it all: each stop costs its detour and its visit. Point at one to see what the others would cost after it.
    .far = Each stop costs its detour and its visit, and ✗ marks those that cost more than your { $spare } minutes. Point at one to see more.
site-visited = done
site-too-far = ✗ { $n } min
    .why = Out of reach: a detour of { $drive } minutes and a visit of { $visit } are more than the { $spare } that you have to spare.
site-boss =
    .about = The boss. Each { $n } minutes left are a soundcheck, worth 1 hype.
site-fight =
    .about = A fight, for cash and one of three songs.
site-elite =
    .about = An elite: a hard fight, for cash and one of three relics.
site-chest = Flight case
    .about = A chest, slow to force: a relic, a rehearsed song or cash.
site-rest = Lay-by
    .about = A rest: heal the band, rehearse a song or cut one.
site-event = Something odd
    .about = An event: two bargains, and you may refuse both.
site-merchant = Merchant
    .about = Songs from $30, relics from $80, food and lessons.
gain-cash = ${ $n }
    .rule = Cash for the merchant.
gain-heal = Recover
    .rule = Each hero heals { $n }.
gain-vigour = Toughen up
    .rule = Each hero gains { $n } life, for good.
gain-minutes = Gain time
    .rule = { $n } more minutes to spare.
gain-rehearse = Rehearse
    .rule = One song gets better for good.
gain-cut = Cut a song
    .rule = One song leaves the setlist.
gain-duplicate = Play it twice
    .rule = One song gets a second copy.
price-life = { $n } life each
price-jingle = a Jingle, a dud song, in the setlist
costs = Costs { $price }
a-relic = Relic
as-it-is = Now: { $rule }
which-song = { $rule } Which?
list-help = { $count } to choose from.
more-above = ▲ { $count } more above
more-below = ▼ { $count } more below
style-owned = { $owned ->
        [0] { $style }
       *[other] { $style }: have { $owned }
    }
copies = { $name } ×{ $count }
rehearsed = { $name }+
both = { $first } { $then }
relics = Relics: { $names }
setlist-brief = Setlist: { $names }
setlist-heading = Setlist: { $count } songs
setlist-rule = ◆{ $cost } { $hero }. { $rule }
relics-heading = Relics
upcoming = { $count ->
        [0] A song that draws would bring nothing more this round.
       *[other] Only if you play a song that draws, it brings these first, in order: { $names }. The next hand is dealt afresh.
    }
pile = { $count ->
        [0] The next hand comes from a fresh shuffle.
       *[other] Still to be dealt: { $names }.
    }

## Before and after a run

subtitle = O N   T O U R
tagline = Five towns. Three musicians. One van. No bassist.
level = Level { $number }: { $name }
mode = { $level }. { $rule }
level-next = Next up · { $level }
level-locked = { $level } (locked)
level-garage = Garage
    .rule = Win it to unlock the next level.
level-pub = Pub
    .rule = Enemies have { $life }% more life.
level-club = Club
    .rule = Also: only { $minutes } minutes a stage, and { $recovery }% of wounds heal after a boss.
level-theatre = Theatre
    .rule = Also: enemies hit { $damage }% harder.
level-stadium = Stadium
    .rule = Also: { $life }% more life in all, and a sponsor's Jingle in the setlist.
boss-falls = { $enemy } falls!
stage-opens = Stage { $number } of { $stages }: { $stage }
headline-won = SOLD OUT. The bassist is back, and the tour is complete!
headline-lost = TOUR CANCELLED. { $hero } had artistic differences with { $enemy }.
score = Score { $score } (best { $best })
    .alone = Score { $score }
score-best = Score { $score }, your best
genre = Genre: { $style }
feats = Fights { $fights } · elites { $elites } · bosses { $bosses } · unhurt { $flawless } · rounds { $rounds } · loudest { $loudest }
records-runs = Runs
records-wins = Wins
records-best = Best score

## Narration

says = { $enemy }: { quote }
quote = “{ $line }”
sentence = { $list }.
loses = { $n ->
        [0] { $name } blocks it
       *[other] { $name } -{ $n }
    }
told-played = { $hero } plays { $song }.
told-junk = { $song } is out of the way.
told-stepped = { $hero } steps to the front.
told-fell = { $enemy } falls.
told-trick = { $enemy } { $trick }.
told-round = Round { $round }.
told-cleared = The gig pays ${ $cash }.
told-travelled = { $minutes } minutes go by.
told-cut = { $name } is cut from the setlist.
told-learnt = { $name } joins the setlist.
told-took = Into the van: { $name }.
told-asked = Choose a song.
told-skipped = You think better of it.
told-lost = { $hero } falls, and the tour is over.
bot-chose = The bot chose: tour { $command }

## The menu and the keys

menu-new = New run. { $level }
menu-song = { $song } → { $number } { $enemy }
menu-step = { $hero } steps to the front
menu-go = Site { $number }: { $site }
cover = Wild Rock on tour
    .about = Take a band through five towns. Pick the route, draft songs, and see every blow before it lands. The first fight teaches you.
    .length = About 30 minutes
    .playing = On stage { $stage } of 5, at level { $level }.
    .record = Tours won: { $wins }. Best score: { $best }.
window-too-small = The tour needs a window of 80x24.
key-play = play
key-aim = aim
key-preview = preview
key-end = end round
key-step = step forward
key-look = look
key-drive = drive
key-take = take
key-skip = leave it
key-setlist = setlist
key-rules = terms

judging = it is perim's own game, and no exercise
