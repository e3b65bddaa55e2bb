heading-modules = Modules
heading-commands = Commands
heading-arguments = Arguments
heading-examples = Examples
topic-aliases = Also: { $aliases }
help = Games, puzzles and calculators from three programming lists, in one prompt
    .example = modules
arg-module = The name of a module
arg-snapshot = A name, or a file if it has a path separator or ends in .bin
help-modules = List the modules
    .example = modules
help-use = Drop a module's name from its commands
    .example = use heap; push 7; pop; back
help-back = Leave the module in use
    .example = use heap; back
help-choices = List commands that would succeed now
    .example = choices heap
help-reset = Blank one module
    .example = reset heap
help-save = Keep a snapshot of the campaign
    .details = The campaign saves itself after every command. A snapshot is a point to come back to.
    .example =
        save before-boss
        save backup.bin
help-restore = Go back to a snapshot
    .details = The snapshot is left as it is, and undo takes the restore back.
    .example = save before-boss; restore before-boss
help-recover = Bring back a damaged campaign
    .details = The damaged file is kept under another name, and the last good copy takes its place.
    .example = recover
help-quit = Leave; so does Ctrl-D
    .example = quit
help-help = Explain a module or a command
    .topic = A module, a module and one of its commands, a command, or all
    .example = help save
help-status = Show the campaign's file and each module in use
    .example = status
help-observe = Show a game as a bot sees it, with every legal move
    .example = observe maze
help-seed = Reseed the dice
    .seed = The same seed and commands give the same game
    .example = seed 42
help-undo = Take back the last change
    .details = It reaches over a hundred changes back, across restarts too. log shows them.
    .module = Only this module's changes, leaving later ones to others alone
    .example =
        heap push 7; undo
        heap push 1; heap push 2; maze new; undo 2 --in heap
help-redo = Do again what was undone
    .module = Only this module's changes
    .example = heap push 7; undo; redo
arg-steps = How many steps: all of them, or none
help-log = List the changes that undo can take back
    .count = How many, newest first
    .example = log 5
help-saves = List the named snapshots
    .example = saves
help-saves-delete = Delete a snapshot for good
    .name = The snapshot
    .example = save draft; saves delete draft
help-saves-rename = Give a snapshot another name
    .old = Its name
    .new = Its new name
    .example = save draft; saves rename draft keeper
help-export = Write the whole campaign as readable JSON
    .file = Where to write it
    .example = export campaign.json
help-import = Make an export the current campaign
    .details = The file is checked first, and undo takes the import back.
    .file = A file that export wrote
    .example = export campaign.json; import campaign.json
help-lang = Change the language
    .details = Typed at a terminal, the choice is kept for next time.
    .lang = English or Brazilian Portuguese
    .example = lang pt-BR
help-config = Show the settings, and the file that holds them
    .example = config
help-config-set = Change a setting
    .key = lang, color, animation, edit_mode, pager, aliases.NAME or keys.KEY
    .value = The new value; "" removes an alias, a key or the pager
    .example =
        config set edit_mode vi
        config set pager off
        config set aliases.p heap push
        config set keys.h left
help-challenge = Play the same seeded game as everyone else, with no second chances
    .example = challenge start maze friday; challenge quit; challenge records
help-challenge-start = Set your game aside, and begin a challenge
    .game = A game
    .code = Any word; today's date by default
    .example = challenge start maze friday; challenge quit
help-challenge-quit = Give up, and get your own game back
    .example = challenge start maze; challenge quit
help-challenge-records = List the challenges that you have played
    .example = challenge records
help-challenge-share = Print a few lines to paste into a chat, with a token of your moves
    .number = Its number in the records; the latest by default
    .example = challenge start maze; challenge quit; challenge share
help-challenge-watch = Play back a friend's challenge, or one of yours
    .details = The score is worked out again from the moves, and nothing of yours changes.
    .token = A token from challenge share, or a number in your records
    .example = challenge start maze; challenge quit; challenge watch 1
help-challenge-replay = Print a script that plays a challenge again
    .number = Its number in the records
    .example = challenge start maze; challenge quit; challenge replay 1

group-games = Games
group-tools = Tools
group-explore = Explore
group-play = Play
group-history = Go back
group-saves = Saves
group-shell = The shell
more-help =
    help MODULE or help COMMAND explains one, with examples.
    help all says what each of them does.
