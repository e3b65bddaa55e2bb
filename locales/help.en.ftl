heading-name = Name
heading-synopsis = Synopsis
heading-modules = Modules
heading-commands = Commands
heading-arguments = Arguments
heading-flags = Flags
heading-examples = Examples
heading-exit = Exit status
topic-aliases = Also: { $aliases }
more-help = For more, with examples: help MODULE, help MODULE COMMAND or help COMMAND
ways-to-run =
    perim                       opens the prompt, or runs the lines of a pipe
    perim COMMAND...            runs one command
    perim --exec 'CMD; CMD'     runs several
    perim --script FILE         runs a file of them
exit-codes =
    The exit code is 0 when done, 1 if a rule refused a command, 2 if a command or flag was not
    understood, and 3 if a file could not be read or written.

help = Games, puzzles and calculators from three programming lists, in one prompt
    .example = modules

arg-exec = Run these commands; may be repeated
arg-script = Run the commands in a file
arg-keep-going = Run on past a failed command, and still exit non-zero
arg-json = Print one JSON object a command
arg-load = Resume this campaign, and save progress back to it
arg-no-save = Start from a blank campaign, or from --load's, and save nothing
arg-data-dir = Keep saves here; PERIM_DATA_DIR does the same
arg-seed = Reseed the dice, so that the same commands give the same game
arg-lang = The language; otherwise the system's
arg-color = When to use colour; auto honours NO_COLOR and pipes
arg-help = Show this page
arg-version = Show the version
arg-module = The name of a module
arg-snapshot = A name, or a file if it has a path separator or ends in .bin

help-help = Explain a module or a command
    .topic = A module, a module and one of its commands, or a command
    .example = help save
help-modules = List the modules
    .example = modules
help-menu = Use numbered menus instead of commands
    .details = Each pick asks for what it needs, then shows the command that it ran. Commands, undo and save can be typed in a menu too.
    .example = menu
help-play = Play full screen, one key a move
    .details = Move with wasd or the arrows. ? lists the keys, u undoes a move and q leaves. Progress is saved as you go.
    .example = play rpg
help-use = Drop a module's name from its commands
    .example = use heap; push 7; pop; back
help-back = Leave the module in use
    .example = use heap; back
help-choices = List commands that would succeed now
    .example = choices heap
help-undo = Take back the last change
    .details = It reaches over a hundred commands back, across restarts too.
    .example = heap push 7; undo
help-redo = Do again what was undone
    .example = heap push 7; undo; redo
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
help-saves = List the named snapshots
    .example = saves
help-recover = Bring back a damaged campaign
    .details = The damaged file is kept under another name, and the last good copy takes its place.
    .example = recover
help-batch = Answer input in an exercise's own format
    .details = It reads standard input and prints one answer a line, with no prompts and no save.
    .example = batch heap
help-lang = Change the language
    .lang = English or Brazilian Portuguese
    .example = lang pt-BR
help-completions = Print a completion script for a shell
    .shell = The shell
    .example = completions bash
help-man = Print the man page
    .example = man
help-quit = Leave; so does Ctrl-D
    .example = quit
