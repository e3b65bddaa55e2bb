check-pass = Pass: right on { $cases ->
        [one] the one case
        [2] both cases
       *[other] all { $cases } cases
    }.
check-wrong = Wrong answer.
check-unsure = Unsure: the answers follow the right ones, but a wording or an order was not understood.
check-crash = Crash: the program ended with exit code { $code }.
check-killed = Crash: the program was killed by a signal.
check-timeout = Timeout: the program was still running after { $seconds } s.
check-output-limit = Output limit: the program printed more than { $limit } MiB.
check-memory-limit = Memory limit: the program used more than { $limit } MiB.
check-disk-limit = Disk limit: the program wrote more than { $limit } MiB of files.
check-process-limit = Crash: the program was stopped for having more than { $limit } processes and threads.
check-build-failed = Build failed: the program does not compile.
check-no-program = No program was found.
check-not-started = The program could not be started.
check-send-sources = Send the source of a program in C, C++, Java or Python, with its main function: a file, a folder or a zip.
check-failed = It failed case { $case }. This is the smallest failing input that was found.
check-unsure-example = No case failed. This is one that is in doubt.
check-input = Input
check-expected = Expected
check-conversation = On the screen
check-nothing = (nothing)
check-omitted = ({ $count ->
        [one] one line
       *[other] { $count } lines
    } left out)
check-wrong-answer = It answered “{ $said }” where “{ $wanted }” was expected.
check-missing = The answer “{ $wanted }” was not printed when it was due, or only in part.
check-wrong-order = The values are not in the order, or under the captions, that the exercise asks for.
check-unsure-label = It says “{ $said }” where “{ $wanted }” was expected. If that means the same, use the exercise's words, or ask your tutor to accept yours.
check-unsure-silence = It says nothing of its own where “{ $wanted }” was expected. Print that answer, or ask your tutor whether it may be left out.
check-unsure-order = The values are right, but their order or their captions are not those expected. Follow the exercise, or ask your tutor to accept yours.
check-differs = That line of the output should be exactly “{ $wanted }”.
check-extra = It printed “{ $said }” when there was nothing more to answer.
check-loops = Look for a loop that never ends, or one that misses the line that quits.
check-ignored-quit = The program did not quit at the line “{ $line }”. It went on reading, and failed when the input ended.

remark-stray-exit-code = Its exit code is not 0. In C, declare “int main” and end it with “return 0;”.
remark-waits-after-quit = It went on reading after the line that quits, and stopped only when the input ended.
remark-unsteady = Run again on this input, the program did something else. Look for a variable with no first value, or a random number.
remark-no-terminal = There is no pseudo-terminal here, so the input went through a pipe. If the program has two Scanners, check again with --typed.

verdict-pass = pass
verdict-wrong = wrong
verdict-unsure = unsure
verdict-crash = crash
verdict-timeout = timeout
verdict-output-limit = output-limit
verdict-memory-limit = memory-limit
verdict-disk-limit = disk-limit
verdict-build-failed = build-failed
verdict-no-program = no-program
verdict-not-started = not-started

error-bad-exercise = The exercise { $path } is at fault, on line { $line }: { $cause }.
    .hint = Mend it and try it with “perim exercise test”. No program was judged.
exercise-bad-labels = each group of labels needs a word, and no word may be in two groups
exercise-bad-answers = each group of answers needs a caption, and no caption may be in two groups
exercise-answers-count = “answers” has { $named ->
        [one] one group
       *[other] { $named } groups
    }, but the solution prints { $printed ->
        [0] no number
        [one] one number
       *[other] { $printed } numbers
    } on the input “{ $input }”; give one group for each, in its order
exercise-too-large = the file is over { $limit } MiB
exercise-bad-tolerance = the tolerance must be a number from 0 up
exercise-endless = the template does not end, or passes { $draws } draws or { $size } KiB for one case
solution-silent = the solution prints nothing

review-open = Wordings to review, for { $file }
review-how = Run this again on a terminal to be asked about each. Or add your ruling to that file, with “right = false” to reject the wording:
review-programs = ({ $count ->
        [one] one program
       *[other] { $count } programs
    })
review-ask-label = Does “{ $says }” mean “{ $wanted }”?
review-ask-silence = May a program print no answer where “{ $wanted }” is expected?
review-ask-order = Are the values right in this order and with these captions: “{ $says }”?
review-means-or-order = each wording needs either “means” or “order”, and not both
review-unknown-label = “{ $label }” is not a label of the exercise
review-bad-order = “order” needs the position of each of the solution's values once, as in [2, 1]
review-contradicts = an earlier entry rules the other way on the same wording

check-failed-game = It failed in game { $case }. Its map may be another one next time.
limit-memory = { $limit } MiB of memory
limit-disk = { $limit } MiB of files
limit-tasks = { $limit } processes and threads
solution-passes-limit = the solution needs more than { $limit } on the input “{ $input }”
error-no-menu = This exercise leaves no menu to the student.
    .hint = Leave out --menu.
error-bad-menu-option = The menu has no option “{ $name }”.
    .hint = Its options are { $options }.
solution-missing = there is no solution in C, C++, Java or Python at { $path }
solution-does-not-build = the solution does not compile: { $error }
solution-crashes = the solution fails on the input “{ $input }”: { $error }
solution-hangs = the solution takes more than { $seconds } s on the input “{ $input }”
solution-floods = the solution prints more than { $limit } KiB on the input “{ $input }”
error-game-needs-terminal = A game can be judged only on a pseudo-terminal, and there is none here.
    .hint = Check that /dev/pts is mounted, or judge it on another machine.
