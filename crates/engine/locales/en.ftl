label-warning = warning:
date-format = %Y-%m-%d %H:%M
using = Commands now go to { $module }. Type help to list them, or back to leave.
undone = Undone: { $command }
now-practice = This game of { $game } is now practice: it sets no record, and a loss stays counted.
redone = Redone: { $command }
reset-done = { $module } is blank again. If that was a mistake: undo
lang-set = The language is now English.
needs-module = Put a module's name before it, as in: { $commands }
error-unknown-module = There is no module “{ $word }”.
    .hint = { $advice }
error-which-module = This command needs the name of a module.
    .hint = List them with: modules
error-unknown-lang = There is no language “{ $word }”.
    .hint = { $advice }
error-bad-seed = “{ $value }” is not a seed.
    .hint = Use a whole number from 0 to { $max }.
error-nothing-to-undo = There is nothing to undo.
    .hint = Only commands that changed something can be undone.
error-nothing-to-redo = There is nothing to redo.
    .hint = redo works right after an undo.
error-history-stale = That step was recorded by a perim with other rules or modules.
    .hint = The campaign is intact. To go further back, restore a snapshot.
error-no-classic = { $module } has no classic mode.
    .hint = { one-of }

## Saves

saved = Saved as { $name }. To come back to it: { $command }
restored = Restored { $name }. If that was a mistake: undo
no-saves = There are no named snapshots yet. Make one with: save NAME
recovered = The last good campaign is back.
set-aside = The damaged file was kept as { $path }
error-save-newer = The save { $path } comes from a newer release of perim.
    .hint = It was left as it is. Upgrade perim, or keep another campaign with --data-dir DIR.
error-recover-without-saving = recover has to write, which --no-save forbids.
    .hint = Run it again without --no-save.

## Files and snapshots

cause-and-hint = { $cause } { $hint }
saved-over = It replaced an older one, which comes back with: { $command }
saved-over-for-good = It replaced an older one, which could not be kept.
deleted = { $name } was deleted.
renamed = { $old } is now { $new }.
status-file = Campaign: { $path }
status-unsaved = Nothing is being saved, because of --no-save.
status-blank = No module is in use yet.
status-carried = Kept for modules that are not here: { $names }
status-challenge = A challenge is under way: { $game }, code { $code }.

## Export

exported = Exported to { $path }. To bring it back: { $command }
imported = Imported { $path }. If that was a mistake: undo
export-cut = the file ends too soon
export-bad-state = this state cannot be saved
export-state-or-bytes = a section needs either "state" or "bytes"
error-not-an-export = { $path } is not a perim export.
    .hint = Nothing was changed. import reads what export wrote; for a save, use restore.
error-export-invalid = { $path }, line { $line }, at { $place }: { $why }.
    .hint = Nothing was changed. Mend the file there, or export it again.
error-export-edited = { $path }, line { $line }, at { $place }: this part was edited, so its checksum does not match.
    .hint = Nothing was changed. If the edit is meant, delete that part's "checksum" line.

## History

log-empty = There is nothing to undo.
log-more = There are { $total } in all. For the rest: log { $total }
log-undo = undo N takes back everything down to line N.
reset-already = { $module } is already blank.
reseeded = The dice now follow seed { $seed }.
error-too-few-steps = There { $count ->
        [one] is only one step
       *[other] are only { $count } steps
    } to take, so none was taken.
    .hint = Give a smaller number. log lists the changes.
error-step-spans-campaign = The next step changed the whole campaign, not one module.
    .hint = See it with log, and take it without --in.
error-game-start = This is where the game began.
    .hint = To go further back, leave and use: undo

## Settings

config-system = the system's
config-set = { $key } is now: { $value }
config-unset = { $key } was removed.
config-fault = { $path }, line { $line }: { $why }
full-stop = { $clause }.
config-not-text = The value of { $key } must be a text in quotes.
error-unknown-setting = There is no setting “{ $word }”.
    .hint = { $advice }
error-config-broken = { $path } has a mistake on line { $line }, so it cannot be changed safely.
    .hint = It was left as it is. Mend that line first.
error-name-taken = “{ $name }” is already the name of a module or a command.
    .hint = Choose another name.

## Observing, and challenges

observed = { $status }; score { $score }
standing-idle = not begun
standing-playing = playing
standing-won = won
standing-lost = lost
standing-gave-up = given up
challenge-started = Challenge { $code }, in { $game }
challenge-rules = Everyone with this code gets this game. There is no undo, hint or autopilot. Your own { $game } is set aside, and comes back at the end.
challenge-over = Challenge { $code }, in { $game }: { $status }, with a score of { $score }.
challenge-best = Your best before, on this code: { $status }, with { $score }.
challenge-given-back = Your own { $game } is back as you left it.
challenge-share = To show it to a friend: { $command }
share-play = To play the same game in perim: { $command }
share-watch = To watch this one: { $command }
share-link = To watch this one, open: { $link }
no-records = No challenge has been played yet. Start one with: challenge start GAME
record-number = N
record-game = Game
record-code = Code
record-status = Result
record-score = Score
record-date = Date
error-not-a-game = { $module } is not a game.
    .hint = { one-of }
error-bad-code = “{ $code }” cannot be a challenge's code.
    .hint = Use one word of at most { $limit } characters, or none for today's date.
error-challenge-under-way = Challenge { $code } is still under way in { $game }.
    .hint = Finish it, or give it up with: challenge quit
error-in-challenge = Not during a challenge: { $game } takes only its own moves, with no undo, restore, reseed, restart, hint or autopilot.
    .hint = Play on, or give up with: challenge quit. Other modules still have: undo --in MODULE
error-no-challenge = No challenge is under way.
    .hint = Start one with: challenge start GAME
error-no-record = There is no record number { $number }; there are { $count }.
    .hint = List them with: challenge records
error-game-never-starts = The first action that { $module } offers does not lead to a game.
    .hint = Nothing was changed. See what it offers with: observe { $module }

## Tokens

error-not-a-token = “{ $text }” is neither a token nor the number of a record.
    .hint = A token is one long word from challenge share. For your own, see: challenge records
error-token-cut = The token is cut short.
    .hint = Copy it again, up to its last letter.
error-token-damaged = The token has been altered: its checksum or its contents are wrong.
    .hint = Copy it again, or ask for it to be sent again.
error-token-too-long = This is too long for a token, which holds up to { $moves } moves in { $chars } characters.
    .hint = A longer challenge can be sent as a script: challenge replay N
error-token-newer = The token comes from a newer release of perim.
    .hint = Upgrade perim to watch it.
error-token-other-game = The token was made for { $game }, but begins with “{ $label }”.
    .hint = Copy it again, from its first letter.
error-game-not-here = That challenge was played in “{ $game }”, which is not a game here.
    .hint = If it is a plug-in, install it first: plugin add FOLDER
error-illegal-move = Move { $number }, “{ $line }”, is not one that a challenge of { $game } allows there.
    .hint = It was played under other rules, or altered. Both sides need the same version of the game.
error-other-rules = That challenge was played under other rules of { $game }: here its moves lead somewhere else.
    .hint = Both sides need the same version of the game.
error-replay-reaches-outside = { $game } has rights outside its sandbox, so moves are not played back in it.
    .hint = See what it may do with: plugin info { $game }
error-replay-stopped = The replay was stopped.
    .hint = Nothing was changed.

## What any store may have to say

flaw-empty = it is empty
flaw-checksum = it is cut short or altered, so its checksum does not match
flaw-malformed = its contents make no sense ({ $why })
flaw-too-large = it is over the limit of { $limit } MiB
flaw-state = it holds an impossible state of { $module } ({ $why })
error-save-damaged = The save { $path } is damaged: { $flaw }.
    .hint = { $way }
error-save-foreign = { $path } is not a perim save.
    .hint = { $way }
error-campaign-too-large = The campaign would be over the limit of { $limit } MiB, so the latest changes were dropped.
    .hint = Make room with: reset MODULE
error-no-snapshot = There is no snapshot named “{ $name }”.
    .hint = { $advice }
error-nothing-to-recover = The campaign is not damaged.
    .hint = To go back to an earlier point, use undo or restore.
error-snapshot-exists = There is already a snapshot named “{ $name }”.
    .hint = Choose another name, or delete that one first with saves delete.
error-name-like-file = “{ $name }” would be read as a file.
    .hint = Choose a name with no slash, that does not end in .bin.
