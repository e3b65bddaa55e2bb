## The story. A passage may use $vocalist, $guitarist and $drummer.

story-formed =
    { $vocalist } sings, { $guitarist } plays the guitar, and { $drummer } has a van and is
    therefore the drummer. You also advertised for a bassist. Nobody came, and nobody has noticed.
story-welcome =
    Welcome to Perim, where nobody has heard a song in a thousand years. The Sand Lord Kynish is
    trying to sleep, and has given the world's only sound system to his friends to hide. You have
    been booked to play the Wild Rock festival all the same. It pays in exposure.

phase-1 = The Soggy Crypt
    .opening =
        First, the extension lead. Lord Van Bloot keeps it in a crypt below the tide line, against
        all electrical advice. “Should we be standing in this?” asks { $guitarist }. The roadie
        hands over your lunch and stays in the van.
    .closing =
        Van Bloot gives up the lead. It has been in a drawer for ten centuries, perfectly coiled,
        and is now somehow one enormous knot. { $drummer } starts on it in the back of the van.
phase-2 = The Glitter Jungle
    .opening =
        Next, the mirror ball. Intress, tigress and queen, caught sight of herself in it four
        hundred times at once and has not looked away since. Three rival fan clubs guard the path.
        “I don't see the appeal,” says { $vocalist }, checking a reflection in a puddle.
    .closing =
        With the ball gone, Intress notices her kingdom for the first time in years, and has some
        questions about the budget. You leave before the audit. The knot has got bigger.
phase-3 = The Olympus Car Park
    .opening =
        The speakers are easy to find: your teeth are buzzing. MC Baidu has bolted all twelve to a
        hatchback and plays the same eight seconds day and night, which legally is not a song. The
        gods moved out years ago. Their pets stayed. Nobody remembers inviting him; he came bundled
        with something else.
    .closing =
        The eight seconds stop. Somewhere a god weeps with relief. You load the speakers, and find
        that the van now has three new toolbars. { $drummer } has freed one end of the lead, and
        believes that there may be another.
phase-4 = The Pyramid of Permits
    .opening =
        No gig without a permit. The office is at the top of a pyramid, and you take ticket 4,097.
        The display says 3. Some of the queue were alive when they joined it. At the last door
        stands Jude Maverick, the bouncer, with a list that has never had a name on it.
    .closing =
        Maverick writes your name on the list, looks at it, and has to sit down. He stamps the
        permit. “It says four musicians here.” You count yourselves twice, and agree that it must
        be a misprint.
phase-5 = The Dunes of Do Not Disturb
    .opening =
        Lead, lights, speakers, permit. All you need is a socket, and the only one in Perim is
        behind the Sand Lord's bed. The ghosts of earlier support bands drift over the dunes. You
        go on tiptoe for eleven miles. Then { $drummer } undoes the knot at last, cheers, and drops
        the cymbals down a very long slope.
    .closing =
        Kynish sits in the ruins of his pillow. “All I wanted,” he says, “was to stand somewhere
        dark with my eyes shut, and have nobody look at me or speak to me, ever.” There is a long
        silence. { $vocalist } looks at { $guitarist }. { $guitarist } fetches the bass.
story-ending =
    He is a natural. That night the lead reaches with an inch to spare, the mirror ball turns, and
    Perim hears its first song in a thousand years. It is slightly too fast. Van Bloot crowd-surfs
    in his coffin, Intress faces the stage for nearly a whole chorus, and Maverick lets everybody
    in. At the back, sound asleep and in perfect time, the Sand Lord plays one note.

    The review says: “Promising trio.”

    THE END

## Enemies. A mob takes turns at three lines.

foe-marrillian = M'arrillian
    .appears = { $take ->
        [1] I come from the deep. The commute is murder.
        [2] I can read your minds. Is the drummer's always like this?
       *[0] The sea will swallow everything! Around six, says the tide table.
    }
foe-mipedian = Mipedian
    .appears = { $take ->
        [1] Six legs, and every one of them is going to kick you.
        [2] We insects had a band once. Somebody stole the name.
       *[0] The swarm is coming! I'm just a bit early.
    }
foe-takinon = Takinon
    .appears = { $take ->
        [1] Nothing gets through this shield. My therapist says so too.
        [2] Who's there? I can't see a thing behind this.
       *[0] Mind the shield, I still have nine payments to go.
    }
foe-van-bloot = Lord Van Bloot
    .appears = Ah, a trio! A starter, a main course and a drummer.
    .falls = Free at last! Do you know, I never even liked blood. One gets typecast.
foe-chaor = Follower of Chaor
    .appears = { $take ->
        [1] Have you a moment to talk about Chaor? It wasn't a question.
        [2] I followed Chaor before he was evil and mainstream.
       *[0] Like, subscribe and perish!
    }
foe-sarah = Servant of Sarah
    .appears = { $take ->
        [1] My lady wants your heads. Do you still have the boxes?
        [2] It's Sarah's birthday and the shops are shut. Hold still.
       *[0] Your defeat is important to us. Please stay on the line.
    }
foe-nauthilax = Defender of Nauthilax
    .appears = { $take ->
        [1] I'll defend Nauthilax to the death! Is it a place, do you know?
        [2] None shall pass! Well, that one did. None from now on.
       *[0] I've stood here for nine years. I think my knees have set.
    }
foe-intress = Intress
    .appears = Touch my ball and die. There are four hundred of me in there, and we all agree.
    .falls = My claws! I had them done on Tuesday! Take the thing, it made me look square.
foe-medusa = Medusa
    .appears = { $take ->
        [1] A rock band? Look at me and I'll make it official.
        [2] Don't mind the hair, it hasn't been fed.
       *[0] I need three more gnomes for the patio. Smile!
    }
foe-cerberus = Cerberus
    .appears = { $take ->
        [1] We took a vote on biting you. It was three to nothing.
        [2] Grr! Grr! Sorry about those two. Also: grr.
       *[0] Are those sticks? ARE THOSE STICKS? THROW THEM!
    }
foe-centaur = Centaur
    .appears = { $take ->
        [1] You call that an axe? This is an axe.
        [2] One horsepower, and all of it for you.
       *[0] You're in my parking space. I am also the vehicle.
    }
foe-mc-baidu = MC Baidu
    .appears = Behold the Roman Shuffle! By watching it you agree to make me your home page.
    .falls = Are you sure you want to uninstall? Really sure? Tell us why you're leav-
foe-chimera = Chimera
    .appears = { $take ->
        [1] The lion does complaints, the goat eats them, the snake is Legal.
        [2] Under “species” I had to attach a second sheet.
       *[0] Wrong window. They are all the wrong window.
    }
foe-sphinx = Sphinx
    .appears = { $take ->
        [1] What has six legs in the morning and none after meeting me?
        [2] Answer my riddle: what was the name of your first pet?
       *[0] Stay behind the yellow line. I painted it myself, with no thumbs.
    }
foe-mummy = Mummy
    .appears = { $take ->
        [1] No pushing in! I have ticket number 4.
        [2] Bandages? This is red tape. It faded.
       *[0] I only came in to correct my date of death.
    }
foe-maverick = Jude Maverick
    .appears = Not in those shoes. Not in any shoes. But go on, convince me.
    .falls = All right, you're in. Forty years on this door... what's it like in there?
foe-spectre = Spectre
    .appears = { $take ->
        [1] We were told we'd be on at nine. That was six hundred years ago.
        [2] Before you die, would you listen to our demo?
       *[0] One, two. One, twooooo. Can you hear me in the land of the living?
    }
foe-kynish = Sand Lord Kynish
    .appears = I had JUST dropped off. I have buried empires for humming. WHO HAS CYMBALS?
    .falls = Five... more... centuries...

## Items, by their key in the table. The others keep their names.

listed-item = { $key ->
        [karaoke] Karaoke Mic
        [borrowed] Borrowed Guitar
        [spoons] Wooden Spoons
        [pastry] Bus Station Pasty
        [coffee] Reheated Coffee
        [blanket] H'earring's Blanket
        [najarin] Najarin's Cloak
        [tangath] Tangath's Protector
        [tears] Tears of the Goddess
        [dust] Magic Dust
        [extender] Vocal Extender
        [blast] Sonic Blast
        [life-drop] Drop of Life
        [crystal] Oasis Crystal
        [refiner] Refiner
        [robe] Zenisharian's Robe
        [asura] Asura's Energy
        [nemesis] Armour of Nemesis
        [titans] Fury of the Titans
        [smith] Blacksmith's Soul
       *[other] { $name }
    }
