help-check = Judge a student's program
    .details =
        Runs the program on the exercise's examples, on edge cases and on random ones, and shows
        the smallest input that it gets wrong. Greetings, prompts and menus are fine.

        The program runs with your own rights. This is not a sandbox.
    .program = The program and its arguments, after --
    .cases = How many cases in all; 100 by default
    .timeout = The time limit of one case; 5 by default
    .strict = Want exactly the lines of “perim batch”
    .typed = Feed a line at a time, as a keyboard does
    .each = Judge every entry of this folder, in place of {"{}"}
    .report = Also write the marks as CSV
    .example =
        check digits -- java Main.java
        check digits --each submissions --report marks.csv -- java {"{}"}/Main.java

check-shrinking = failed; looking for a smaller case
check-pass = Pass: right on { $cases ->
        [one] the one case
       *[other] all { $cases } cases
    }.
check-wrong = Wrong answer.
check-crash = Crash: the program ended with exit code { $code }.
check-killed = Crash: the program was killed by a signal.
check-timeout = Timeout: the program was still running after { $seconds } s.
check-output-limit = Output limit: the program printed more than { $limit } MiB.
check-failed = It failed case { $case }. This is the smallest failing input that was found.
check-input = Input
check-expected = Expected
check-printed = Printed
check-stderr = Standard error
check-nothing = (nothing)
check-omitted = (lines left out: { $count })
check-missing = The answer “{ $text }” was not found from line { $line } of the output on.
check-differs = Line { $line } of the output should be exactly “{ $text }”.
check-extra = With --strict, nothing may be printed after the last answer.
check-hedged = The right answer is there, but so are other possible answers. Print only the one.
check-loops = Look for a loop that never ends, or one that misses the line that quits.
check-try-typed =
    This looks like two Scanners on System.in: through a pipe, the first swallows all the input.
    Use a single Scanner, or check again with --typed.
check-replay = To see it for yourself
check-repeat = To check again

class-submission = Submission
class-verdict = Verdict
class-cases = Cases
class-input = Smallest failing input
class-total = { $passed } of { $total } passed.
class-details = For a full report: { $command }
verdict-pass = pass
verdict-wrong = wrong
verdict-crash = crash
verdict-timeout = timeout
verdict-output-limit = output-limit
verdict-not-started = not-started

error-not-started = { $path } could not be started: { $cause }.
    .hint = Give the command as you would type it, after --, as in: -- python3 main.py
error-interrupted = The check was interrupted, and the program stopped.
    .hint = Run it again for a verdict.
error-bad-timeout = --timeout is out of range.
    .hint = Give a number of seconds above 0 and up to { $limit }.
error-no-placeholder = With --each, the command needs {"{}"} where each submission goes.
    .hint = For example: -- java {"{}"}/Main.java
error-no-submissions = There are no submissions in { $path }.
    .hint = Put one file or folder for each student in it.
error-report-failed = The report { $path } could not be written: { $cause }.
    .hint = Give --report another path.
