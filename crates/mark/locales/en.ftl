## For the tutor

mark-column-name = Name
mark-column-grade = Grade
mark-column-result = Result
mark-partial = { $verdict } { $percent }%
mark-your-grade = your grade
mark-kept-grade = already in the worksheet
mark-overview = { $count ->
        [0] No one has a grade yet.
        [one] One student has a grade: { $mean } of { $max }.
       *[other] { $count } students have a grade. The mean is { $mean } of { $max }, and { $full } got full marks.
    }
mark-review = Needs your eye
mark-absent = Sent nothing
mark-similar = Alike programs: a lead, not a proof
mark-lead = { $first } and { $second }: { $percent }% in common ({ $questions })
mark-effort = Verdicts: { $judged } new, { $reused } kept from before.
mark-scaled = The worksheet's grades are scaled to its own maximum, { $max }.
mark-no-dates = The worksheet has no “Last modified (grade)” column. Moodle will want it back.
mark-tick-for-revision = If you have uploaded this worksheet before, Moodle will skip the rows that changed since. To have them taken, tick “{ $label }” when you upload it.
mark-tick-for-dates = Moodle will skip the rows that it has graded before, since it reads their dates only in English. To have them taken, tick “{ $label }” when you upload the worksheet.
mark-cleared = perim took its earlier grade out of these rows: { $names }. A blank does not remove a grade from Moodle, so if you uploaded it, correct it there.
mark-orphaned = These rows keep a grade that perim gave earlier, though none of these submissions is theirs: { $names }. Check that it is for their own work.

mark-verdict-pass = right
mark-verdict-wrong = wrong
mark-verdict-unsure = unsure
mark-verdict-crash = crashes
mark-verdict-timeout = too slow
mark-verdict-output-limit = prints too much
mark-verdict-memory-limit = uses too much memory
mark-verdict-disk-limit = writes too much to disk
mark-verdict-build-failed = does not compile
mark-verdict-no-program = no program
mark-verdict-not-started = not run

flag-of-question = Q{ $number }: { $text }
flag-no-source = No program was found in { $files }.
flag-missing = No program was found.
flag-missing-among = No program was found. The grade is blank until you look at what else was sent: { $files }.
flag-too-many-programs = There are too many programs to try them all, and none that was tried is right.
flag-build-failed = { $program } does not compile.
flag-unsure = { $program } has a wording or an order that awaits your ruling.
flag-guessed = { $program } was taken as the answer, though its name does not say so.
flag-nothing-right = { $program } runs, but no answer was right. It may read or print in another form.
flag-always-crashes = { $program } fails every case, and crashes with: { $error }
flag-always-fails = { $program } fails every case: { $verdict }.
flag-timeout = { $program } ran out of time.
flag-not-in-worksheet = The worksheet has no row for this student.
flag-name-mismatch = The worksheet's row with this number is that of { $row }, so no grade was written.
flag-ambiguous-row = No grade was written, since more than one row or upload has this name. It may be for: { $rows }.
flag-whose-grade = The worksheet's grade was kept, but it may be an old one of perim's and not yours. { $result } To have that, clear the row's grade and comment.
flag-changed-since-override = The result has changed since you gave your grade. { $result }
flag-result = perim would now give { $grade }.
flag-no-result = perim would now leave it blank.
flag-stale-feedback = { $file } was kept, and may no longer agree with the grade. Delete it to have a new one.

page-grades = Grades
page-passed = Right on every case: { $passed } of { $total }.
page-input = Fails on
page-students = { $count ->
        [one] one student
       *[other] { $count } students
    }

## For the student

feedback-grade = Grade: { $grade } of { $max }
feedback-overridden = Grade: { $grade } of { $max }, given by your tutor. The automatic tests follow.
feedback-pending = You have no grade yet. Your work could not be marked automatically, so your tutor will look at it.
feedback-unreadable = Your files could not be opened: a zip may be damaged, too large or locked by a password. Next time, zip only the source files.
feedback-no-source = No program was found in what you sent ({ $files }). Send the source files (.c, .cpp, .java or .py), loose or in a .zip.
feedback-question = { $title }: { $points } of { $max }
feedback-program = Your program: { $path }
feedback-groups = Each kind of test below counts the same, which gives you { $percent }% here.
feedback-all-or-nothing = This question counts only if every test passes.
feedback-tally = { $passed } of { $total } right
feedback-group-samples = The exercise's examples and special cases
feedback-group-ordinary = Ordinary values
feedback-group-small = Small values
feedback-group-bounds = The least and greatest values allowed
feedback-group-zero = Zero
feedback-group-repeats = Repeated values
feedback-group-negatives = Negative numbers
feedback-advice = To find a mistake, run your program, type the input shown above, and follow the code line by line with those values.

comment = Automatic tests. { $results }
comment-result = { $title }: { $verdict } ({ $percent }%).
comment-fails = { $title }: { $verdict } ({ $percent }%); try the input “{ $input }”.

## Errors

error-mark-file-not-utf8 = { $path }, line { $line }: this is not UTF-8 text.
    .hint = It was left as it is. Save it as UTF-8: in Excel, that is the type “CSV UTF-8”.
error-bad-list = The list { $path } is at fault, on line { $line }: { $cause }.
    .hint = Each question is a line [[question]], then exercise = "NAME", and if you like points = 2.5 and files = ["q1*"].
list-bad-count = a list has from 1 to { $limit } questions
list-bad-points = points go from 0.01 to 1000000
list-bad-template = no source code was found in the template “{ $name }”
error-bad-grade = “{ $value }” cannot be the top grade.
    .hint = Give a number above 0 and up to { $limit }.
error-bad-columns = “{ $text }” does not name a column.
    .hint = Write KEY=HEADER, as in grade=Note. The keys are { $keys }.
error-not-a-gradebook = { $path } is neither Moodle's grading worksheet nor a table of perim's: its first row has no column “{ $column }”.
    .hint = It was left as it is. Name a new file for a plain table or, if your site has another header, give it: --columns "{ $key }=HEADER"
error-other-worksheet = No one in the worksheet { $path } is among these submissions.
    .hint = It was left as it is. Download the worksheet and the zip from the same assignment. If it is a group assignment on a site in another language, name the column: --columns "group=HEADER"
error-bad-gradebook = { $path }, line { $line }: { $cause }.
    .hint = It was left as it is. Mend that line, or download the worksheet again.
gradebook-wide-row = the row has { $found } cells and the header { $wanted }; a decimal comma needs quotes round its number
gradebook-bad-grade = “{ $value }” is not a grade, which is a number from 0 up with at most five decimal places
gradebook-bad-maximum = the maximum grade “{ $value }” is not a number above 0
gradebook-bad-identifier = the identifier “{ $value }” does not end in a number
gradebook-repeated = “{ $value }” has a row already
