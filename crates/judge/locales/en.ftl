check-language = en
check-pass = Pass: right on { $cases ->
        [one] the one case
       *[other] all { $cases } cases
    }.
check-wrong = Wrong answer.
check-crash = Crash: the program ended with exit code { $code }.
check-killed = Crash: the program was killed by a signal.
check-timeout = Timeout: the program was still running after { $seconds } s.
check-output-limit = Output limit: the program printed more than { $limit } MiB.
check-build-failed = Build failed: the program does not compile.
check-no-program = No program was found.
check-not-started = The program could not be started.
check-send-sources = Send the source of a program in C, C++, Java or Python, with its main function: a file, a folder or a zip.
check-failed = It failed case { $case }. This is the smallest failing input that was found.
check-input = Input
check-expected = Expected
check-conversation = On the screen
check-nothing = (nothing)
check-omitted = (lines left out: { $count })
check-wrong-answer = It answered “{ $said }” where “{ $wanted }” was expected.
check-missing = The answer “{ $wanted }” was not printed when it was due, or only in part.
check-differs = That line of the output should be exactly “{ $wanted }”.
check-extra = It printed “{ $said }” when there was nothing more to answer.
check-loops = Look for a loop that never ends, or one that misses the line that quits.
check-ignored-quit = The program did not quit at the line “{ $line }”. It went on reading, and failed when the input ended.

remark-stray-exit-code = Its exit code is not 0. In C, declare “int main” and end it with “return 0;”.
remark-waits-after-quit = It went on reading after the line that quits, and stopped only when the input ended.
remark-no-terminal = There is no pseudo-terminal here, so the input went through a pipe. If the program has two Scanners, check again with --typed.

verdict-pass = pass
verdict-wrong = wrong
verdict-crash = crash
verdict-timeout = timeout
verdict-output-limit = output-limit
verdict-build-failed = build-failed
verdict-no-program = no-program
verdict-not-started = not-started

cause-not-found = no such file or folder
cause-denied = permission denied
error-input-failed = { $path } cannot be read: { $cause }.
    .hint = Check the path and its permissions.
error-scratch-failed = Nothing can be built in { $path }: { $cause }.
    .hint = Free some space there, or set TMPDIR to another folder.
error-not-started = { $path } could not be started: { $cause }.
    .hint = Give the command as you would type it, after --, as in: -- python3 main.py
error-no-compiler = { $tool } is needed to build this program, and is not installed.
    .hint = Install it, and put it on the PATH. On Debian or Ubuntu: sudo apt install { $package }
error-no-submissions = There are no submissions in { $path }.
    .hint = Put one file or folder for each student in it.
error-no-menu = This exercise leaves no menu to the student.
    .hint = Leave out --menu.
error-bad-menu-option = The menu has no option “{ $name }”.
    .hint = Its options are { $options }.

error-bad-zip = { $path } cannot be unpacked: { $cause }.
    .hint = Zip the sources again, without a password.
error-zip-escapes = The zip { $path } is refused: its entry “{ $entry }” would land outside its folder.
    .hint = Zip the sources again, from inside the project's folder.
error-zip-too-large = The zip { $path } is refused: it unpacks to more than { $limit } MiB.
    .hint = Zip only the sources.
error-zip-too-deep = The zip { $path } is refused: zips may be nested only { $limit } deep.
    .hint = Unpack the inner ones, and zip the sources once.
error-too-many-entries = { $path } is refused: it has more than { $limit } entries.
    .hint = Send only the sources.
error-sources-too-large = { $path } is refused: it has more than { $limit } MiB of source code.
    .hint = Send only the sources of this exercise.

error-bad-exercise = The exercise { $path } is at fault, on line { $line }: { $cause }.
    .hint = Mend it and try it with “perim exercise test”. No program was judged.
exercise-too-large = the file is over { $limit } MiB
exercise-not-utf8 = the file is not saved as UTF-8
exercise-bad-labels = each group of labels needs a word, and no word may be in two groups
exercise-bad-tolerance = the tolerance must be a number from 0 up
exercise-endless = the template does not end, or passes { $draws } draws or { $size } KiB for one case
solution-missing = there is no solution in C, C++, Java or Python at { $path }
solution-does-not-build = the solution does not compile: { $error }
solution-crashes = the solution fails on the input “{ $input }”: { $error }
solution-hangs = the solution takes more than { $seconds } s on the input “{ $input }”
solution-floods = the solution prints more than { $limit } KiB on the input “{ $input }”
solution-silent = the solution prints nothing
