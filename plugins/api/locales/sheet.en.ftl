arg-size = Size, as in 3x4
cell = Row { $row }, column { $col }
corner-only = This is the top left { $shown } of { $whole }. --json gives every cell.

error-too-large = { $rows }x{ $cols } is over the limit of { $limit } cells.
    .hint = Use { $side }x{ $side } or less.
error-too-few-values = A { $rows }x{ $cols } matrix takes { $wanted } values, not { $given }.
    .hint = Give every value, row by row. They run out before row { $row }, column { $col }.
error-too-many-values = There are { $given } values, but a { $rows }x{ $cols } matrix takes { $wanted }.
    .hint = It ends at row { $row }, column { $col }. Drop the rest, or give a larger size.
error-ragged = Row { $row } should have { $wanted } values, and it has { $given }.
    .hint = Make every row as long as the first.
error-half-a-size = The input ends after the number of rows.
    .hint = Give the columns too, or end with: 0 0
error-unfinished-grid = The input ends before row { $row }, column { $col }.
    .hint = Check the size, and that no value is missing.
