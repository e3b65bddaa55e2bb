help = Jubreca the turtle spells a text on a field of letters
    .details =
        She starts at the top left. w, a, s and d move her, hit marks the cell that she is on, and
        quit gives the marked characters, in the order of the hits.
    .example = turtle field 12345 qwert asdfg zxcvb; turtle run hit d d hit hit s a hit quit
help-field = Lay out a field
    .details = Put quotes round a row that has a space or a semicolon, or starts with # or a quote.
    .rows = Rows of equal length, with spaces between them
    .example = turtle field 12345 qwert asdfg zxcvb
help-run = Give the turtle orders
    .details =
        After quit she starts over on the same field. Without it, the next command carries on the
        walk. A step off the field leaves her where she is.
    .words = Orders (w a s d hit quit), with spaces between them
    .example = turtle field ab cd; turtle run hit s d hit quit
help-show = Show the field
    .details = The turtle's cell is in brackets, and ×2 marks a cell that was hit twice.
    .example = turtle field ab cd; turtle run hit hit d; turtle show

menu-sample = Use the exercise's field
menu-quit = End the walk and read the text
menu-typing = Or just type orders, as in: d hit s hit

progress = a { $rows }x{ $cols } field, { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
position = Jubreca is at row { $row }, column { $col }.
marked = Marked so far: { $text }
nothing-marked = Nothing was marked.
blocked = { $steps ->
        [one] One step
       *[other] { $steps } steps
    } would have left the field, so Jubreca stayed put.
window = Rows { $top } to { $bottom } and columns { $left } to { $right } of { $rows }x{ $cols }.

error-no-field = There is no field yet.
    .hint = Lay one out with: turtle field 12345 qwert asdfg zxcvb
error-unknown-word = Jubreca does not know “{ $word }”, so she has not moved.
    .hint = She knows w, a, s, d, hit and quit, with spaces between them.
error-ragged = Row { $row } should have { $wanted } characters, and it has { $given }.
    .hint = Make every row as long as the field is wide.
error-empty-row = Row { $row } is empty.
    .hint = Give each row at least one character.
error-bad-character = Row { $row }, column { $col } is not a character that can be shown.
    .hint = Use letters, digits and signs, with no tabs or control characters.
error-too-large = The field is over the limit of { $limit } cells.
    .hint = Use fewer rows, or shorter ones.
error-too-many-hits = A walk may have at most { $limit } hits.
    .hint = End this one with quit, and start another.
error-missing-row = The input ends before row { $row } of the field.
    .hint = Give a size such as 4x5, then each row on its own line.

judging = walks and repeated hits, inside the field
