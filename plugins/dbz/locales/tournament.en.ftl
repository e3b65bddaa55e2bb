help-tournament = Enter the tournament: seven rivals, with every blow announced
    .details =
        You see this turn's move and the next, and nothing misses. A hit as large as a rival's poise
        breaks off a slow move. Wounds carry over, and you train once after each win. Everyone
        starts level: your fighter lends only a name and a race.
    .example = dbz tournament namek
help-guard = Guard, in a tournament
    .details = You take a third of the blow, unless it is a grab.
    .example = dbz tournament; dbz guard
help-charge = Charge ki, in a tournament
    .details = You gain as much ki as you have spirit, and take half as much again from a blow.
    .example = dbz tournament; dbz charge
help-train = Train, between two bouts of a tournament
    .training = One of the offers: an attribute, senzu or a technique
    .example = dbz train senzu
help-resign = Give up the duel or the tournament
    .example = dbz tournament; dbz resign
value-attack = attack
value-spirit = spirit
value-stamina = stamina
value-senzu = senzu

saibaman = Saibaman
    .intro = Someone waters a seed, and a Saibaman climbs out of the floor.
    .wins = You lose. Yamcha sends his sympathy.
    .loses = You win! The Saibaman is swept up for compost.
raditz = Raditz
    .intro = Raditz lands, mostly hair. “A family reunion. How dull.”
    .wins = You lose. Raditz is as surprised as you are.
    .loses = You win! Raditz warns that the others are stronger. They are.
nappa = Nappa
    .intro = Nappa cracks his knuckles, and a nearby city. Do not let him power up.
    .wins = You lose. Nappa asks if he may keep you.
    .loses = You win! Nappa calls for Vegeta, who is busy.
ginyu = Ginyu
    .intro = Captain Ginyu strikes a pose. Some of his poses strike back.
    .wins = You lose, and are made to join the dance.
    .loses = You win! Ginyu leaves the ring as a frog.

cover-tournament = Dragon Ball tournament
    .about = Seven rivals, and every blow is announced. Read two turns ahead, save ki for the big ones, and train after each win.
    .length = About 15 minutes
    .record = Tournaments won: { $wins }. Lost: { $losses }.
banner-champion = Champion!
contender-saiyan = Saiyan: Kamehameha, and +{ $more } power at half life or less
contender-human = Human: Kienzan and Taiyoken, more life, and room for four techniques
contender-namek = Namek: Makankosappo, and comes back once with a quarter of life
tournament-progress = { $name }: { $wins } of { $bouts } bouts won
tournaments = Tournament
entered = { $name } enters the tournament: { $bouts } rivals, and wounds carry over. Rivals announce their moves, so charge when it is safe, and answer the big ones.
bout = Bout { $number } of { $bouts }: { $rival }
power = power { $power }
poise = poise { $poise }
drilling = Makankosappo lands: { $damage }
super-saiyan = Super!
spare-life = 1 revival
now = This turn
next-turn = Next turn
later = After those, one is drawn at random from this bag, until it is empty:
in-bag = { $count ->
        [one] { $intent }
       *[other] { $intent } ×{ $count }
    }

intent-strike = strike { $amount }
    .rule = a plain blow
    .made = { $rival } strikes: you take { $taken }.
intent-blast = blast { $amount }
    .rule = slow: deal { $poise } or more to break it, or guard
    .made = { $rival }'s blast lights up the ring: you take { $taken }.
intent-grab = grab { $amount }
    .rule = goes through a guard, and costs you { $ki } ki
    .made = { $rival } throws you, and your ki scatters: you take { $taken }.
intent-counter = counter { $amount }
    .rule = lands only if you deal damage
    .made = { $rival } was waiting for that: you take { $taken }.
intent-block = block
    .rule = cuts your damage to a third
    .made = { $rival } hides behind crossed arms.
intent-power-up = power-up { $amount }
    .rule = adds to all later blows; deal { $poise } to break it
    .made = { $rival } screams for a whole episode: every blow gains { $amount }.
intent-mend = mend { $amount }
    .rule = heals; deal { $poise } or more to break it
    .made = { $rival } regains { $mended } life.
intent-taunt = taunt
    .rule = nothing: a good time to charge
    .made = { $rival } explains why you cannot win.
fate-broken = { $rival } reels, and the move is lost!
fate-dodged = { $rival } hits an afterimage.
fate-wasted = { $rival } finds nothing to counter.

move-attack = Attack
move-guard = Guard
    .used = { $user } digs in.
move-charge = Charge
    .used = Pebbles float round { $user }: ki { $ki }.
drill-aimed = { $user } puts two fingers to the brow. Makankosappo, next turn!
dragon-fist = { $user } meets the blow with a golden dragon: Ryuken!
deed = { $deed }{ $dealt ->
        [0] {""}
       *[other] {" "}{ $dealt } damage.
    }{ $healed ->
        [0] {""}
       *[other] {" "}+{ $healed } life.
    }
came-back = { $name } falls... and regenerates, with { $life } life!
went-super = { $name }'s hair flares gold: Super Saiyan! +{ $more } power.
rule-attack = power; +{ $combo } for each in a row, up to 3
rule-guard = take a third of the blow
rule-charge = +{ $spirit } ki; blows hurt 50% more
rule-kamehameha = 5 x power
rule-masenko = 3 x power; counts as an attack in a row
rule-kienzan = 4 x power, past blocks and counters
rule-taiyoken = breaks any move
rule-zanzoken = attack, and dodge the blow
rule-kyushu = 2 x power, and heal as much
rule-kaioken = power, then +{ $boost } power for the bout
rule-genkidama = spends all ki: 1.5 x power for each
rule-ryuken = power, plus the rival's blow
rule-makankosappo = 5 x power, added to your next turn
column-deal = Deal
column-take = Take
figures = { $cost } ki, deal { $dealt }, take { $taken }
would-win = wins the bout!
would-lose = you would fall!
would-break = breaks the { $intent }!

choose-training = You rest (up to +{ $rest } life). Choose one training
senzu = Senzu
offer-attack = power { $from } -> { $to }
offer-spirit = ki from a charge, and at the start of a bout: { $from } -> { $to }
offer-stamina = +{ $more } life, and maximum life { $from } -> { $to }
offer-senzu = eat the bean: life { $from } -> { $to }
offer-technique = { $cost } ki: { $rule }
slots = You know { $known } of at most { $slots }: { $techniques }
next-rival = Next up: { $rival }, life { $life }, poise { $poise }
resigned = { $name } steps out of the ring.
champion = { $name } is the champion! Mr Satan takes the credit. Score: { $score }.
eliminated = Bouts won: { $wins } of { $bouts }. Score: { $score }.

error-no-tournament = That is for a tournament, and there is none.
    .hint = Enter one with: dbz tournament
error-tournament-over = This tournament is over.
    .hint = Enter another with dbz tournament, or duel with: dbz fight freeza
error-in-tournament = You are in a tournament.
    .hint = Fight on, or give it up with: dbz resign
error-train-first = The next bout begins after training.
    .hint = Type dbz train and one of: { $options }
error-no-training = Training comes after a win.
    .hint = See the bout with: dbz show
error-not-offered = “{ $name }” is not on offer this time.
    .hint = { one-of }
