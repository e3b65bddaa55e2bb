label-error = error:
label-error-line = error: line { $line }:
label-error-file = error: { $file }, line { $line }:
label-hint = hint:

## The prompt

welcome = perim { $version }: games, puzzles and calculators from three programming lists
welcome-back = Where you left off:
welcome-try = Things to try:
try-play = Play full screen, one key a move
try-menu = Reach everything through numbered menus
try-help = List every module and command
welcome-keys = Tab completes, ↑ and Ctrl-R recall, Ctrl-D leaves. Em português: lang pt-BR
welcome-saved = Every move is saved, and undo takes it back.
welcome-unsaved = Nothing is being saved, because of --no-save.
history-unsaved = The command history cannot be written to { $path } ({ $cause }).
error-two-sources = “{ $word }” starts a command, but --exec or --script already gives the commands.
    .hint = Keep all of them inside the quotes, as in: perim --exec 'help; modules'
error-unclosed-quote = The quote in { $word } is never closed.
    .hint = End the word with the same quote mark.
error-line-too-long = The line is over the limit of { $limit } MiB.
    .hint = Split it into several lines.
error-not-with-json = { $command } is for people, and cannot be used with --json.
    .hint = A program can ask what is possible with: choices MODULE
error-output-failed = The output could not be written: { $cause }.
    .hint = What ran is saved. Send the output somewhere else.
error-terminal-failed = The terminal cannot be used: { $cause }.
    .hint = Give the commands with --exec or --script instead.

## Menus

menu-modules = What would you like to do?
menu-back = Back
menu-number = Number
menu-numbers = Numbers, with spaces between
menu-skip = { $prompt } (Enter skips):
menu-ran = Command: { $command }

## Full-screen play

play-log = Log
play-keys = Keys
play-go-on = press Enter
play-too-small = The window is too small. It needs { $columns }x{ $rows }, and 80x24 is best. Press q to leave.
key-undo = undo
key-keys = keys
key-leave = leave
error-no-game = { $module } has no full-screen play.
    .hint = Use “menu { $module }”, or play one of: { $options }
error-needs-terminal = Full-screen play needs a terminal.
    .hint = In a script or a pipe, use commands. See: help { $module }
play-form-keys = Enter confirms, Esc cancels
error-source-too-deep = { $path } is past the limit of { $limit } scripts within one another.
    .hint = Look for a file that sources itself.

## Help

heading-name = Name
heading-synopsis = Synopsis
heading-flags = Flags
heading-exit = Exit status
ways-to-run =
    perim                       opens the prompt, or runs the lines of a pipe
    perim COMMAND...            runs one command
    perim --exec 'CMD; CMD'     runs several
    perim --script FILE         runs a file of them
exit-codes =
    The exit code is 0 when done, 1 if a rule refused a command, 2 if a command or flag was not
    understood, and 3 if a file could not be read or written.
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
help-menu = Use numbered menus instead of commands
    .details = Each pick asks for what it needs, then shows the command that it ran. Commands, undo and save can be typed in a menu too.
    .example = menu
help-play = Play full screen, one key a move
    .details = Move with wasd or the arrows. ? lists the keys, u undoes a move and q leaves. Progress is saved as you go.
    .example = play rpg
help-batch = Answer input in an exercise's own format
    .details = It reads standard input and prints one answer a line, with no prompts and no save.
    .example = batch heap
help-completions = Print a completion script for a shell
    .shell = The shell
    .example = completions bash
help-man = Print the man page
    .example = man
help-source = Run the commands in a file
    .file = A script
    .example = source moves.txt
help-history = List the last lines typed at the prompt
    .count = How many; 20 by default
    .example = history 5
help-clear = Clear the screen
    .example = clear

confirm-prompt = Go on? [y/N]
error-not-agreed = You did not agree, so nothing was added or run.
    .hint = Give the command again if you change your mind.
