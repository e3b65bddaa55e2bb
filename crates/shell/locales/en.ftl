label-error = error:
label-error-line = error: line { $line }:
label-error-file = error: { $file }, line { $line }:
label-hint = hint:
welcome = perim { $version }: games, puzzles and calculators from three programming lists
welcome-back = Where you left off:
welcome-try = Things to try:
try-play = Play full screen, one key a move
try-menu = Reach everything through numbered menus
try-help = List every module and command
welcome-keys = Tab completes, ↑ and Ctrl-R recall, Ctrl-D leaves. Em português: lang pt-BR
welcome-saved = Every move is saved, and undo takes it back.
welcome-unsaved = Nothing is being saved, because of --no-save.
error-unclosed-quote = The quote in { $word } is never closed.
    .hint = End the word with the same quote mark.
error-line-too-long = The line is over the limit of { $limit } MiB.
    .hint = Split it into several lines.
error-not-with-json = { $command } is for people, and cannot be used with --json.
    .hint = A program can ask what is possible with: choices MODULE

## Menus

menu-modules = What would you like to do?
menu-back = Back
menu-number = Number
menu-numbers = Numbers, with spaces between
menu-skip = { $prompt } (Enter skips):
menu-ran = Command: { $command }
help-menu = Use numbered menus instead of commands
    .details = Each pick asks for what it needs, then shows the command that it ran. Commands, undo and save can be typed in a menu too.
    .example = menu

error-not-listed = “{ $typed }” is not on the list.
    .hint = Type a number from 1 to { $count }, or 0 to go back.

## Full-screen play

play-log = Log
play-keys = Keys
play-go-on = press Enter
play-too-small = The window is too small. It needs { $columns }x{ $rows }, and 80x24 is best. Press q to leave.
play-cut = The window is too small for all of it
key-undo = undo
key-keys = keys
key-leave = leave
error-no-game = { $module } has no full-screen play.
    .hint = Use “menu { $module }”, or play one of: { $options }
error-needs-terminal = Full-screen play needs a terminal.
    .hint = In a script or a pipe, use commands. See: help { $module }
play-form-keys = Enter confirms, Esc cancels
help-play = Play full screen, one key a move
    .details = Move with wasd or the arrows. ? lists the keys, u undoes a move and q leaves. Progress is saved as you go.
    .example = play rpg
