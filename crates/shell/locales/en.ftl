label-error = error:
label-error-line = error: line { $line }:
label-error-file = error: { $file }, line { $line }:
label-hint = hint:
welcome = perim { $version }: games, puzzles and calculators from three programming lists
welcome-back = Where you left off:
welcome-try = Things to try:
try-resume = Go on with this game
try-play = Pick a game: a rock tour, puzzles, markets, duels
try-challenge = Today's challenge, the same game for everyone
try-check = Have your homework checked
try-menu = Reach everything through numbered menus
try-help = List every module and command
welcome-keys = Tab completes, ↑ and Ctrl-R recall, Ctrl-D leaves. Em português: lang pt-BR
welcome-saved = Every move is saved, and undo takes it back.
welcome-loaded = Every move changes { $path }. To leave that file as it is, start with --no-save.
welcome-unsaved = Nothing is being saved, because of --no-save.
error-unclosed-quote = The quote in { $word } is never closed.
    .hint = End the word with the same quote mark.
error-line-too-long = The line is over the limit of { $limit } MiB.
    .hint = Split it into several lines.
error-alias-loop = These aliases go round in a loop: { $path }.
    .hint = Change one of them with: config set aliases.NAME COMMAND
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
key-confirm = confirm
key-cancel = cancel
key-go-on = go on
error-no-game = { $module } has no full-screen play.
    .hint = Use “menu { $module }”, or play one of: { $options }
error-needs-terminal = Full-screen play needs a terminal.
    .hint = In a script or a pipe, use commands. See: help { $module }
play-form-keys = Enter confirms, Esc cancels
help-play = Play full screen, with keys or the mouse
    .details = Without a game, it opens the list of games. ? lists the keys, n gives up or begins another game, u undoes a move and q leaves. Progress is saved as you go.
    .example =
        play
        play tour
play-mouse = The mouse works too: click a card, an option, a place or one of the keys.
play-overtaken = This game was changed from another window. Here it is as it stands now.
play-challenge-rules = A challenge: everyone with this code gets this game, with no undo, hint or restart.
key-begin = new game
key-give-up = give up
modes-title = New game
modes-keys = ↑↓ and Enter, or a number; Esc goes back
ask-give-up = Give up?
    .challenge = The challenge ends here, with the score that you have. Your own game comes back.
ask-undo = Undo?
    .warning = This game becomes practice: it will set no record and unlock nothing, and a loss stays counted.
badge-practice = Practice: no records
badge-challenge = Challenge { $code }
badge-over = The challenge is over
key-result = see the result
key-watch = watch it again

## Replays

badge-replay = Replay of { $code }: move { $position } of { $moves }, at { $speed }x
    .paused = Replay of { $code }: move { $position } of { $moves }, paused
badge-replayed = Replay of { $code }: { $status }, with a score of { $score }
key-pause = pause
key-resume = go on
key-step = step
key-speed = speed
key-to-end = to the end
key-again = from the start

## The list of games

help-games = Pick a game, and see how you stand in each
    .example = games
shelf-featured = Big games
shelf-classic = Classroom classics
shelf-added = Your plug-ins
not-played = Not played yet.
today-open = Today's challenge is waiting.
today-under-way = Challenge { $code } is under way.
today-played = Today's challenge: { $status }, with { $score }.
key-choose = choose
key-play = play
key-challenge = today's challenge

pager-more = -- Space for more, Enter for one line, q to stop --
