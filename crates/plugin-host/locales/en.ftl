plugin-written = Wrote the plug-in { $name }. Its rules are in { $rules }, and its commands in { $manifest }.
plugin-added = Added { $name }.
plugin-upgraded = Upgraded to { $name }. To go back: { $command }
plugin-linked = Its folder stays where it is: edits count at once, and what it prints is shown.
plugin-copied = Its folder was copied. After an edit, add it again, or use --link.
plugin-removed = Removed { $name }. Its state stays in the campaign, for when it is added again.
no-plugins = No plug-in has been added. Write one with: plugin new NAME
plugin-refused = { $module } refused that ({ $code }).
error-no-plugin = No plug-in named “{ $name }” has been added.
    .hint = { $advice }
error-bad-plugin-name = “{ $name }” cannot be a module's name.
    .hint = Use lower-case letters, digits, - and _, with a letter first.
error-folder-exists = { $path } is already there.
    .hint = It was left as it is. Choose another name.
error-plugin-renamed = The manifest in { $path } is no longer that of { $name }.
    .hint = Use plugin remove { $name }, then add the folder again.
error-plugin-too-large = { $path } is over the limit of { $limit } MiB or { $files } files.
    .hint = Leave out what it does not need. A folder can also stay where it is, with --link.
plugin-unchanged = { $name } was added again. Its files are the same.
plugin-state-kept = It goes on from the state in the campaign.
plugin-state-migrated = Its state was migrated.
plugin-moved = It came from { $old }, and now from { $new }.
plugin-fetched = For a later version from the same place: plugin update { $name }
plugin-lacks-runtime = It cannot run yet: it needs { $program }, which was not found on this machine.
plugin-rolled-back = { $name } is back.
plugin-state-rolled-back = So is its state, as it was at the upgrade. The later one comes back with: undo --in { $name }
plugin-purged = Removed { $name } and its state. If that was a mistake, the state comes back with: undo
plugin-add-again = And the plug-in with: { $command }
plugin-removed-blank = Removed { $name }. It had no state.
plugin-packed = Wrote { $path }. Files and folders: { $count }. A friend adds it with: { $command }
plugin-log-empty = { $name } has printed nothing.
plugin-log-failure = perim: { $cause }
plugin-won = You won.
plugin-lost = You lost.
plugin-scored = { $ending } Score: { $score }
update-current = { $name } is up to date.
update-linked = { $name } is linked to its folder, so it is always up to date.
update-unknown-source = It is not known where { $name } came from. Add it again once.
update-failed = { $name } was not updated:
info-authors = Authors
info-homepage = Homepage
info-source = Source
info-folder = Folder
info-state-version = State version
info-previous = Rolls back to
argument-noted = { $help } ({ $note })
argument-range = { $min } to { $max }
argument-min = at least { $min }
argument-max = at most { $max }
argument-default = { $value } by default
switch-on = yes
switch-off = no
error-not-a-plain-file = { $path } is not a file.
    .hint = Name a file, not a folder or a device.

## Upgrades

error-migration-failed = { $module } could not migrate its state from version { $from } to { $to }. { $why }
    .hint = Nothing was changed. Its author can look for the fault with: plugin test DIR
migration-no-state = Its reply has no state.
error-upgrade-failed = This version of { $module } does not work, so it was not added. { $why }
    .hint = Nothing was changed. Its author can look for the fault with: plugin test DIR
error-state-newer = The state of { $module } is of version { $stored }, and this plug-in reads only up to { $known }.
    .hint = It was left as it is. Use a later version of the plug-in, or restore an earlier snapshot. To start afresh: reset { $module }
error-other-plugin = This does not look like the { $name } that came from { $from }, and would take over its name and its state.
    .hint = If it is a later version: { $command } --replace. If it is another plug-in, first: plugin remove { $name } --purge
error-no-previous-version = No earlier version of { $name } is kept.
    .hint = Only the one before the last upgrade is. See: plugin info { $name }
error-plugin-in-challenge = Not during a challenge: { $name } must keep its rules and its state to the end.
    .hint = Finish it, or give it up with: challenge quit
error-plugin-needs-saving = This changes the plug-in's state too, which --no-save forbids.
    .hint = Run it again without --no-save.
error-plugin-busy = Another perim is changing { $name }.
    .hint = Try again once it has finished.
error-bad-plugin-record = { $path } is damaged, or comes from a newer perim.
    .hint = Use plugin remove { $name }, which keeps its state, then add it again.

## Zips and git

error-no-plugin-source = It is not known where this plug-in came from.
    .hint = Add it again once, with: plugin add DIR
error-link-needs-folder = Only a folder can be linked.
    .hint = Leave out --link, or unpack or clone it first.
error-no-version = { $path } has no version, which the zip's name needs.
    .hint = Add a line such as version = "1.0.0" under its name.
error-not-a-pack = { $path } is already there, and is not a plug-in's zip.
    .hint = It was left as it is. Move it away, or change the version.
error-plugin-escapes = { $path } is refused: “{ $entry }” leads outside the plug-in's folder.
    .hint = Nothing was written. Its author can put a copy there, or list it in .gitignore.
error-bad-plugin-zip = { $path } cannot be unpacked: { $cause }.
    .hint = Nothing was added. Ask for a zip made by: plugin pack DIR
plugin-zip-no-manifest = it has no plugin.toml
plugin-zip-name = Windows cannot hold a file named “{ $entry }”
plugin-zip-twice = two of its entries have the same name
error-git-failed = { $url } could not be fetched: { $why }
    .hint = Check that git clone works with it, without asking for a password.
git-silent = git did not finish within { $seconds } s

## The manifest

error-no-manifest = There is no { $path }.
    .hint = Name a plug-in's folder, zip or git URL. plugin new NAME writes one, and plugin remove NAME forgets one that is gone.
error-bad-manifest = { $path }, line { $line }: { $why }
    .hint = Mend that line. plugin new NAME writes a manifest to compare with.
manifest-protocol = this perim speaks only protocol { $known }.
manifest-module-name = a name has up to { $limit } lower-case letters, digits, - and _, with a letter first.
manifest-word = “{ $name }” must be one word of up to { $limit } letters, digits, - and _.
manifest-twice = the name “{ $name }” is already taken here.
manifest-run = run needs a program, as in ["python3", "main.py"].
manifest-no-commands = a plug-in needs at least one [[command]].
manifest-timeout = timeout is a number of seconds, above 0 and up to { $limit }.
manifest-switch = a switch takes no value, so it cannot have many or one_of.
manifest-one-of = one_of needs at least one value, each of the argument's type.
manifest-many = only the last argument, flags aside, can have many.
manifest-optional = a required argument cannot follow an optional one.
manifest-example = each command of an example starts with “{ $module }”.
manifest-key = “{ $name }” cannot be bound. Use one character other than q, u and ?, or one of: { $names }.
manifest-tick = real time needs both tick and every_ms, of at least { $least }.
manifest-version = a version starts with a digit, and has up to { $limit } letters, digits, dots, - and +.
manifest-state-version = state_version is a whole number from 1 to { $limit }.
manifest-range = min and max are for an integer or a decimal, are of its type, and come in that order.
manifest-default = a default must be a value that the argument takes. A switch or a required argument has none.
manifest-file = only the user names a file, so it cannot have default or one_of.
manifest-own-file = only the user names a file, so look, a key or a tick cannot.
manifest-label = “{ $name }” has a label, but is not among the keys.
manifest-colour = “{ $name }” is not a colour. Use a number from 0 to 255, or one of: { $names }.

## The program

error-plugin-failed = The plug-in { $module } failed: { $cause }.{ $errors }
    .hint = { $denied ->
        [1] { plugin-needs-hint }
       *[0] Nothing was changed, and the next command starts it afresh. Its author can look for the fault with plugin log { $module } and plugin test { $module }.
    }
plugin-errors = { "" }
    The end of its standard error:
    { $lines }
plugin-line = { plugin-last-line }
    { $below }
plugin-last-line = { "  " }{ $line }
plugin-cannot-start = { $program } could not be started ({ $cause })
plugin-exited = it exited with code { $code } before it answered
plugin-ended = it was killed, or closed its output, before it answered
plugin-silent = it gave no whole line within { $seconds } s
plugin-interrupted = it was interrupted
plugin-flood = its reply is over the limit of { $limit } MiB
plugin-not-utf8 = its reply is not UTF-8 text
plugin-not-json = it printed “{ $line }”, which is not a JSON object on one line. Anything else belongs on standard error
plugin-bad-key = “{ $key }” in its reply is wrong: { $why }
plugin-no-interpreter = it needs { $interpreter }, which is not on this machine

## The sandbox

plugin-sandboxed = It runs in the sandbox, without your files, the network or your environment variables.
plugin-allowed = It runs in the sandbox, and may { $needs }.
plugin-unconfined = It runs outside the sandbox, with all your rights.
need-network = use the network
need-files = read and change all your files
need-environment = see your environment variables
need-and = { $before } and { $need }
plugin-needs-hint = The sandbox may have denied it something. To use files, the network or environment variables, a plug-in says so in plugin.toml, as in needs = ["files"], and is added again.
plugin-over-memory = it used more than { $limit } MiB of memory
plugin-over-disk = it wrote more than { $limit } MiB of files
plugin-over-tasks = it had more than { $limit } processes and threads
conformance-denied =
    { $detail }
    { plugin-needs-hint }
error-needs-consent = The plug-in { $name } asks to { $needs }.
    .hint = It was not run. If you trust it: { $command } --allow { $allow }
error-bad-need = “{ $word }” is not something that a plug-in can ask for.
    .hint = Use any of: { $options }.
error-plugin-sandbox-failed = The sandbox could not be started: { $cause }.
    .hint = Check that TMPDIR (TMP on Windows) is a folder with some room. If you trust the plug-in, add it with --unconfined.

## plugin test

conformance-passed = { $name } passed. Examples run: { $examples }. Random moves: { $moves }.
conformance-example-refused = An example of { $name } is refused, in every state that was tried:
conformance-choice-refused = { $name } offers the last of these commands, and then refuses it:
conformance-idle-action = { $name } offers the last of these commands as an action, but it changes nothing:
conformance-look-changes = The look command of { $name } changes the state:
conformance-crash = { $name } fails on the last of these commands:
conformance-two-answers = { $name } answers the last of these commands in two ways:
conformance-answers =
    Once:  { $first }
    Again: { $second }
    Draw every random number from the request's seed, and keep nothing outside the state.
conformance-repeat = Once it is added, see it with: { $command }
conformance-migrated = States migrated from an earlier version: { $count }.
conformance-migration = { $name } fails on a state of its earlier version: the player's, or the one after these commands:
conformance-screen-too-large = The screen of { $name } does not fit an 80x24 window after these commands:
conformance-size = It is { $columns }x{ $rows }, and there is room for { $most_columns }x{ $most_rows }.

## Help

help-plugin = Write, test and add modules in any language
    .details = A plug-in runs in a sandbox. To use your files, the network or your environment variables, it must ask.
    .example = plugin new jar --in python; plugin add jar --link; jar add 5
help-plugin-new = Write a folder with a plug-in that already works
    .name = The module's name, and the folder's
    .language = The language; python by default
    .example = plugin new jar --in python
help-plugin-add = Add a plug-in, or upgrade it
    .source = A folder that holds plugin.toml, a zip, or a git URL
    .replace = Let it take over from a different plug-in of the same name
    .link = Leave the folder where it is, so that edits count at once
    .allow = Agree to what it asks for: network, files, environment
    .unconfined = Run it outside the sandbox, with all your rights
    .example = plugin add jar --link
help-plugin-list = List the plug-ins that were added
    .example = plugin list
help-plugin-remove = Remove a plug-in, and keep its state
    .name = The plug-in
    .purge = Drop its state too; undo brings that back
    .example = plugin remove jar
help-plugin-test = Run a plug-in's examples, then play it at random
    .target = A folder that holds plugin.toml, or a plug-in that was added
    .allow = Agree to what it asks for: network, files, environment
    .unconfined = Run it outside the sandbox, with all your rights
    .example = plugin test jar
help-plugin-info = Show a plug-in's version, authors and source
    .name = The plug-in
    .example = plugin info jar
help-plugin-log = Show what a plug-in has printed for debugging
    .name = The plug-in
    .example = plugin log jar
help-plugin-update = Fetch a plug-in again from where it came
    .name = The plug-in; all of them by default
    .replace = { help-plugin-add.replace }
    .allow = { help-plugin-add.allow }
    .unconfined = { help-plugin-add.unconfined }
    .example = plugin update jar
help-plugin-rollback = Bring back the version before the last upgrade, with its state
    .name = The plug-in
    .example = plugin rollback jar
help-plugin-pack = Write a plug-in as NAME-VERSION.zip, without what git ignores
    .example = plugin pack jar
arg-dir = The folder that holds plugin.toml

error-not-agreed = You did not agree, so nothing was added or run.
    .hint = Give the command again if you change your mind.
