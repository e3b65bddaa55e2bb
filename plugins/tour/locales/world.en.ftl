## The story. The stages' titles and the old mobs' lines are those of `rpg`.

story-start =
    The festival went well, so you booked a tour. Then the bassist went home for a nap, and took the
    van's only map.

    His dunes are five towns away, and everybody whom you beat last time now runs a venue. Lira
    sings, Volt plays the guitar and Bumbo drives. The first audience is already climbing onto the
    stage.
story-2 =
    On to the jungle, where Intress has opened a club. Every wall is a mirror, and she is the only
    act that she has ever booked.
story-3 =
    The car park has a stage now. MC Baidu says that playing there is free, and that the boxes come
    already ticked.
story-4 =
    The pyramid has approved your concert, for two musicians. Maverick will decide which two, and
    reserves the right to keep deciding.
story-5 =
    The dunes. Somewhere out there your bassist is asleep on the map. He will have to be woken, and
    he will have to be survived.
story-won =
    Kynish opens one eye. “Was there a rehearsal?” There were five towns, says Lira. He thinks it
    over, picks up the bass, and is carried to the van, bed and all.

    The last night sells out. Van Bloot does the bar, Intress does the lights, and the ticket site
    installs nothing at all. Bumbo unfolds the map at last. It is a pillowcase.

    The review says: “The trio goes from strength to strength.”

## Enemies. A name takes at most 11 columns, and with its habit at most 76.

enemy-marrillian = M'arrillian
    .habit = rolls in like the tide: the back, the middle, then everyone.
enemy-mipedian = Mipedian
    .habit = gains { $n } strength when another enemy falls.
enemy-takinon = Takinon
    .habit = shields its whole gang, then hits the front hard.
enemy-chaor = Chaor fan
    .habit = makes its whole gang stronger every other round.
enemy-sarah = Servant
    .habit = hunts the hero with the least life, wherever they stand.
enemy-nauthilax = Defender
    .habit = spiked: each hit on it does { $n } back to the player.
enemy-medusa = Medusa
    .habit = her gaze goes through block and spikes.
enemy-cerberus = Cerberus
    .habit = trying to daze or stun him only gives him { $n } strength.
enemy-centaur = Centaur
    .habit = hit him for { $n } in one round, and he shies and loses his move.
enemy-chimera = Chimera
    .habit = thick-skinned: each hit on it does { $n } less.
enemy-sphinx = Sphinx
    .habit = demands silence every third round. Spend your hype first.
enemy-mummy = Mummy
    .habit = drains your mana, then heals and sheds all its feedback.
enemy-spectre = Spectre
    .habit = barely there: no hit on it does more than { $n }.
enemy-sheep = Sheep
    .habit = makes you drowsy, and gains { $n } strength when an enemy falls.
    .greeting = He counts us every night. Nobody ever asks how we are.
enemy-bat = Bat
    .habit = flies over the front, and bites those behind.
enemy-reflection = Mirage
    .habit = turns up behind you: the middle, then the back.
enemy-critic = The Critic
    .habit = gains { $n } strength for each song that hits nobody.
    .greeting = I preferred your early work. The silence.
enemy-engineer = Sound Guy
    .habit = cuts your mana, hits the front very hard, then kills the hype.
    .greeting = More of you in the monitor? I was thinking less.
enemy-heckler = Heckler
    .habit = boos clog your hand. Dazing him gives him { $n } strength.
    .greeting = Play something we know! No, not that!
enemy-lawyer = Lawyer
    .habit = gains { $n } strength for each song after a round's third.
    .greeting = My client owns the chord of G.
enemy-tribute = Tribute Act
    .habit = copies half of each song's block, and all of its healing.
    .greeting = We're you, but on time.
enemy-van-bloot = Van Bloot
    .habit = drinks: he heals by all the life that he takes. Block him.
    .greeting = Welcome to my club. The band drinks free. I mean, is drunk free.
    .farewell = Very well, you may have the second dressing room.
enemy-intress = Intress
    .habit = mirrors: her blow gains half of the round's hardest hit on her.
    .greeting = Anything you can do, I can do while looking at myself.
    .farewell = Did I fall well? Tell me that I fell well.
enemy-mc-baidu = MC Baidu
    .habit = each Toolbar left in your hand adds { $n } to his blow.
    .greeting = I've made some improvements to your setlist. Restart now?
    .farewell = Some components could not be removed...
enemy-maverick = Maverick
    .habit = each round, one hero ✗ is off the list: no songs, no steps.
    .greeting = It says “plus one”. I count plus two.
    .farewell = Fine. But no re-entry.
enemy-kynish = Kynish
    .habit = { $n } songs wake him for a round: he takes +50%, and hits all for { $tantrum }.
    .greeting = Zzz... if that is a cymbal... zzz... I will end the world.
    .farewell = I'm up. I'm up!

## Stops. A story takes at most four lines of 43 columns, or of 31 beside a picture.

stop-spoils = After the gig
    .story = Take one, or none: in a short setlist, the good songs come round sooner.
    .relics = Take one. A relic works in every fight, without being played.
stop-encore = Encore!
    .story = A night in real beds: wounds mend, and each hero gains { $n } life for good.
stop-chest = A flight case
    .story = It fell off a better band's lorry. The van has room for one thing.
stop-rest = A lay-by
    .story = A fire, a tin of beans, and time for one thing.
stop-merchant = The travelling merchant
    .story = “All genuine, and some of it mine.” Buy as much as you can pay for.
stop-crossroads = The crossroads
    .story =
        A gentleman with hooves offers the usual deal. He has enough souls, he says, but he could
        use some blood.
    .choice-1 = Sign the long contract
    .choice-2 = Just have him tune up
stop-sponsor = A sponsor
    .story = The Mattress King loves your sound, and wonders whether it could mention mattresses.
    .choice-1 = Sell out
    .choice-2 = Only try the samples
stop-bassist = An applicant
    .story =
        Somebody has answered the advert for a bassist, a year late. She is superb. You explain that
        you are holding the place for a man who is asleep.
    .choice-1 = Steal her best idea
    .choice-2 = Charge an audition fee
stop-diner = The all-night diner
    .story =
        There is soup, and there is The Challenge, which is served with a waiver and looks back at
        you.
    .choice-1 = The soup
    .choice-2 = The Challenge
stop-producer = A producer
    .story =
        He listens to nine seconds with his eyes shut. “I hear less,” he says. “Or more. Of
        something.”
    .choice-1 = Less
    .choice-2 = More
stop-shortcut = A short cut
    .story =
        Bumbo knows a way. On the left is a toll road. On the right is what Bumbo calls “basically a
        bridge”.
    .choice-1 = Basically a bridge
    .choice-2 = The toll road
stop-wedding = A wedding
    .story =
        Two trolls have been let down by their harpist, or have eaten him. They ask if you know
        anything slow.
    .choice-1 = Play the first dance
    .choice-2 = Raid the buffet
stop-radio = Local radio
    .story =
        The breakfast show has one listener, who is also its engineer. The prize cupboard has not
        been opened in years.
    .choice-1 = Record their jingle
    .choice-2 = Do a live session
stop-guru = A guru
    .story =
        He was in a band once, and has been on this rock ever since. He teaches breathing in.
        Breathing out is the advanced course.
    .choice-1 = Take both courses
    .choice-2 = Let go of something
stop-pawnshop = A pawnshop
    .story =
        The window is full of other bands' dreams, hardly used. A sign says that they also buy
        teeth.
    .choice-1 = Buy a dream
    .choice-2 = Sell some teeth
