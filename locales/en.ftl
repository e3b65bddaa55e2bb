## The prompt

history-unsaved = The command history cannot be written to { $path } ({ $cause }).
error-two-sources = “{ $word }” starts a command, but --exec or --script already gives the commands.
    .hint = Keep all of them inside the quotes, as in: perim --exec 'help; modules'
error-output-failed = The output could not be written: { $cause }.
    .hint = What ran is saved. Send the output somewhere else.
error-terminal-failed = The terminal cannot be used: { $cause }.
    .hint = Give the commands with --exec or --script instead.

## Full-screen play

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

group-front-end = Homework
