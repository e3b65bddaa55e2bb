help-mark = Mark a whole class
    .details =
        Judges every student's programs on every case, and gives a grade to each. It lists the work
        that needs your eye, and programs that are too alike. A second run judges only what has
        changed, and keeps the grades that you typed into the gradebook.

        A list file has a line [[question]] for each question, followed by lines such as
        exercise = "digits", points = 2.5 and files = ["q1*"].

        The programs run in a sandbox, without your files or the network. Where the system has none,
        perim asks first.
    .what = A module, an exercise file, or a list file of several
    .submissions = Moodle's zip, or a folder with an entry for each student
    .out-of = The top grade; 10 by default
    .all-or-nothing = A question scores only if every case passes
    .gradebook = Fill in Moodle's grading worksheet, or write a new table
    .columns = The worksheet's headers, as in identifier=Identifiant,grade=Note
    .feedback = Write a text for each student in this folder
    .html = Write one page about the class
    .afresh = Judge again even what has not changed
    .cases = How many cases for each question; 100 by default
    .timeout = The time limit of one case; 5 by default
    .strict = Want exactly the expected lines
    .typed = Feed a line at a time, as a keyboard does
    .menu = The keys of the programs' menu, as in add=1,pop=3
    .example =
        mark digits submissions
        mark list2.toml moodle.zip --gradebook grades.csv --feedback feedback --html class.html

mark-wrote = Written: { $paths }
mark-feedback-kept = These texts are not as perim wrote them, and were left as they are: { $files }
mark-not-remembered = Verdicts cannot be kept in { $path } ({ $cause }), so the next run will judge everyone again.
error-mark-interrupted = Marking was interrupted after { $done } of { $total } students, and no grades were written.
    .hint = { $kept ->
        [0] Run it again. Verdicts are kept between runs only in a data folder, without --no-save.
       *[other] Their verdicts are kept. Run the same command to go on from there.
    }
error-mark-unwritable = { $path } cannot be written: { $cause }.
    .hint = Close it if a spreadsheet has it open, or give another path.
error-mark-same-file = { $path } is named twice, and one use would overwrite the other.
    .hint = Give each output a path of its own.
error-mark-not-a-page = { $path } is there already, and is not a web page as perim wrote it.
    .hint = It was left as it is. Give --html another path, or delete the file.
error-not-a-report = { $path } is there already, and is not a report as perim wrote it.
    .hint = It was left as it is. Give --report another path, or delete the file.
