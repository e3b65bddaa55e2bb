help-check = Judge a student's program
    .details =
        Builds the program, talks to it on the exercise's examples and on random cases, and shows
        the smallest input that it gets wrong. Greetings, prompts and menus are fine.

        The program runs in a sandbox, without your files or the network, where the system has one.
    .exercise = A module, or an exercise file
    .program = A source file, a folder or a zip; or a command, after --
    .cases = How many cases in all; 100 by default
    .timeout = The time limit of one case; 5 by default
    .strict = Want exactly the expected lines
    .typed = Feed a line at a time even with --strict, or with no terminal
    .menu = The keys of the program's own menu, as in add=1,pop=3,show=2
    .each = Judge every entry of this folder; a command gets each in place of {"{}"}
    .report = Also write the marks as CSV
    .example =
        check digits Main.java
        check median/exercise.toml --each submissions --report marks.csv
        check digits -- node main.js
help-exercise = List, write and test exercises for the judge
    .example =
        exercise list
        exercise new average
        exercise test average/exercise.toml
help-exercise-list = Say what the judge covers of each module
    .example = exercise list
help-exercise-new = Write an exercise that works, to change into your own
    .name = The folder to write it in
    .example = exercise new average
help-exercise-test = Show an exercise's first cases, and prove that its solution passes
    .file = The exercise file
    .example = exercise test average/exercise.toml

check-shrinking = failed; looking for a smaller case
check-replay = To see it for yourself
check-repeat = To check again

class-submission = Submission
class-verdict = Verdict
class-cases = Cases
class-input = Smallest failing input
class-total = { $passed } of { $total } passed.
class-details = For a full report: { $command }

review-heading = { $title }: wording { $number } of { $total }
review-intro = Your answer holds for the whole class, and is kept in { $file }.
review-prompt = [y]es, [n]o, or Enter to leave it open:
review-file-comment =
    A tutor's rulings on wordings that perim did not understand. They apply to every class.
    To change one, set “right” to true or false. Delete it to be asked again.

exercise-written = Wrote { $path } and its solution, { $solution }.
exercise-next = Change them into your own exercise, and then try it:
exercise-input = Input
exercise-answer = Answer
exercise-solution = The solution, judged like a submission:
exercise-judged = Judged by perim check
exercise-unjudged = Left to a person
exercise-own = For any other exercise: perim exercise new NAME
covers-other = its own cases
unjudged-other = it has no cases

starter-title = The sum of some numbers
starter-solution = Reads a case, and prints only the answers.
starter-input = Draws a case, with integer(LOW, HIGH), decimal(LOW, HIGH, PLACES), pick(LIST) and text(ALPHABET, MIN, MAX).
starter-samples = These always run first.
starter-labels = Answers that are words. Those of a group mean the same.
starter-answers = The captions of each number that the solution prints. With them, any order is right.
starter-tolerance = How far a number may be from the solution's.

error-interrupted = The check was interrupted, and the program stopped.
    .hint = Run it again for a verdict.
error-bad-timeout = --timeout is out of range.
    .hint = Give a number of seconds above 0 and up to { $limit }.
error-bad-menu = “{ $text }” is not an option with its key.
    .hint = Write them as in: --menu add=1,pop=3,show=2
error-no-placeholder = With --each, the command needs {"{}"} where each submission goes.
    .hint = Leave the command out, and perim builds each one. Or write it as in: -- java {"{}"}/Main.java
error-report-failed = The report { $path } could not be written: { $cause }.
    .hint = Give --report another path.
error-exercise-exists = { $path } is already there, and was left as it is.
    .hint = Choose another name.
error-exercise-not-written = { $path } could not be written: { $cause }.
    .hint = Choose another name or folder.

arg-memory = The memory limit of one case, in MiB; 512 by default
arg-unconfined = Run programs outside the sandbox, with all your rights
