plugin-written = Wrote the plug-in { $name }. Its rules are in { $rules }, and its commands in { $manifest }.
plugin-added = Added { $name }.
plugin-upgraded = Upgraded { $name }. Its state is as it was.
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
    .hint = Leave it where it is, with --link.

## The manifest

error-no-manifest = There is no { $path }.
    .hint = Name a plug-in's folder. plugin new NAME writes one, and plugin remove NAME forgets one that is gone.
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

## The program

error-plugin-failed = The plug-in { $module } failed: { $cause }.{ $errors }
    .hint = { $denied ->
        [1] { plugin-needs-hint }
       *[0] Nothing was changed, and the next command starts it afresh. Its author can look for the fault with: plugin test DIR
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
    .hint = Check that TMPDIR is a folder with some room. If you trust the plug-in, add it with --unconfined.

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

## Help

help-plugin = Write, test and add modules in any language
    .details = A plug-in runs in a sandbox. To use your files, the network or your environment variables, it must ask.
    .example = plugin new jar --in python; plugin add jar --link; jar add 5
help-plugin-new = Write a folder with a plug-in that already works
    .name = The module's name, and the folder's
    .language = The language; python by default
    .example = plugin new jar --in python
help-plugin-add = Add a plug-in, or upgrade it
    .link = Leave the folder where it is, so that edits count at once
    .allow = Agree to what it asks for: network, files, environment
    .unconfined = Run it outside the sandbox, with all your rights
    .example = plugin add jar --link
help-plugin-list = List the plug-ins that were added
    .example = plugin list
help-plugin-remove = Remove a plug-in, and keep its state
    .name = The plug-in
    .example = plugin remove jar
help-plugin-test = Run a plug-in's examples, then play it at random
    .allow = Agree to what it asks for: network, files, environment
    .unconfined = Run it outside the sandbox, with all your rights
    .example = plugin test jar
arg-dir = The folder that holds plugin.toml

error-not-agreed = You did not agree, so nothing was added or run.
    .hint = Give the command again if you change your mind.
