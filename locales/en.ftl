label-error = error:
label-error-line = error: line { $line }:
label-error-file = error: { $file }, line { $line }:
label-hint = hint:
label-warning = warning:
date-format = %Y-%m-%d %H:%M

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

using = Commands now go to { $module }. Type help to list them, or back to leave.
undone = Undone: { $command }
redone = Redone: { $command }
reset-done = { $module } is blank again. If that was a mistake: undo
lang-set = The language is now English.

error-unknown-module = There is no module “{ $word }”.
    .hint = { $advice }
error-which-module = This command needs the name of a module.
    .hint = List them with: modules
error-unknown-lang = There is no language “{ $word }”.
    .hint = { $advice }
error-bad-seed = “{ $value }” is not a seed.
    .hint = Use a whole number from 0 to { $max }.
error-two-sources = “{ $word }” starts a command, but --exec or --script already gives the commands.
    .hint = Keep all of them inside the quotes, as in: perim --exec 'help; modules'
error-unclosed-quote = The quote in { $word } is never closed.
    .hint = End the word with the same quote mark.
error-line-too-long = The line is over the limit of { $limit } MiB.
    .hint = Split it into several lines.
error-nothing-to-undo = There is nothing to undo.
    .hint = Only commands that changed something can be undone.
error-nothing-to-redo = There is nothing to redo.
    .hint = redo works right after an undo.
error-history-stale = That step was recorded by a perim with other rules or modules.
    .hint = The campaign is intact. To go further back, restore a snapshot.
error-not-with-json = { $command } is for people, and cannot be used with --json.
    .hint = A program can ask what is possible with: choices MODULE
error-no-classic = { $module } has no classic mode.
    .hint = { one-of }

## Files

io-not-found = no such file or folder
io-denied = permission denied
io-full = no space left
io-not-a-folder = part of the path is not a folder
io-is-a-folder = it is a folder

error-input-failed = { $path } cannot be read: { $cause }.
    .hint = Check the path and its permissions.
error-output-failed = The output could not be written: { $cause }.
    .hint = What ran is saved. Send the output somewhere else.
error-terminal-failed = The terminal cannot be used: { $cause }.
    .hint = Give the commands with --exec or --script instead.

## Saves

saved = Saved as { $name }. To come back to it: { $command }
restored = Restored { $name }. If that was a mistake: undo
no-saves = There are no named snapshots yet. Make one with: save NAME
recovered = The last good campaign is back.
set-aside = The damaged file was kept as { $path }

flaw-empty = it is empty
flaw-checksum = it is cut short or altered, so its checksum does not match
flaw-malformed = its contents make no sense ({ $why })
flaw-too-large = it is over the limit of { $limit } MiB
flaw-state = it holds an impossible state of { $module } ({ $why })
way-recover = It was left as it is. Bring back the last good campaign with: { $command }
way-move = It was left as it is. Move it away to start afresh, or use --data-dir DIR.
way-other-file = It was left as it is. Check the path, or choose another file.

error-save-damaged = The save { $path } is damaged: { $flaw }.
    .hint = { $way }
error-save-foreign = { $path } is not a perim save.
    .hint = { $way }
error-save-newer = The save { $path } comes from a newer release of perim.
    .hint = It was left as it is. Upgrade perim, or keep another campaign with --data-dir DIR.
error-save-missing = There is no save at { $path }.
    .hint = Check the path. To make a save there, use: save FILE
error-save-unreadable = The save { $path } cannot be read: { $cause }.
    .hint = Check the path and its permissions, or use --data-dir DIR or --no-save.
error-save-failed = { $path } could not be written: { $cause }. It is as it was, without the latest changes.
    .hint = Fix that and repeat them, or use --data-dir DIR or --no-save.
error-save-unsynced = { $path } was written, but may not outlast a power cut: { $cause }.
    .hint = Check the disk, and keep a copy elsewhere with: save FILE
error-save-busy = Another perim is still writing to { $path }. Nothing was changed.
    .hint = Try again when it has finished.
error-campaign-too-large = The campaign would be over the limit of { $limit } MiB, so the latest changes were dropped.
    .hint = Make room with: reset MODULE
error-no-data-folder = There is no home folder to keep the campaign in.
    .hint = Name a folder with --data-dir DIR, or use --no-save.
error-no-snapshot = There is no snapshot named “{ $name }”.
    .hint = { $advice }
error-nothing-to-recover = The campaign is not damaged.
    .hint = To go back to an earlier point, use undo or restore.
error-no-backup = There is no good copy of { $path } to bring back.
    .hint = It was left as it is. Move it away to start afresh; named snapshots can then be restored.
error-recover-without-saving = recover has to write, which --no-save forbids.
    .hint = Run it again without --no-save.

## Menus

menu-modules = What would you like to do?
menu-back = Back
menu-number = Number
menu-numbers = Numbers, with spaces between
menu-skip = { $prompt } (Enter skips):
menu-ran = Command: { $command }
error-not-listed = “{ $typed }” is not on the list.
    .hint = Type a number from 1 to { $count }, or 0 to go back.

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
