help = Subset sums and cheapest paths in a matrix
    .details = Type a matrix in or draw one at random, then ask either question about it.
    .example = matrix set 3x3 1 -5 1 -5 1 -5 1 -5 1; matrix path
help-set = Type in a matrix
    .details = Cells go from -1000000 to 1000000.
    .values = Values, row by row, on one line
    .example = matrix set 2x3 4 -1 7 2 0 5
help-random = Draw a matrix at random
    .details = Cells go from -20 to 99, or from 0 to 99 in a matrix of more than 36 cells.
    .min = The least value
    .max = The greatest value
    .example =
        matrix random 4x4
        matrix random 5x8 --min 1 --max 1000000
help-show = Show the matrix
    .example = matrix random 3x3; matrix show
help-subset = Find cells that add up to a number
    .details = It takes at least one cell, and each at most once. The limit is 40 cells.
    .target = The number to reach
    .example = matrix set 2x2 4 -1 7 2; matrix subset 8
help-path = Find the cheapest path
    .details =
        The path goes from the top left to the bottom right in four directions, counts both
        corners and enters no cell twice. With negative cells a long detour may be the cheapest,
        and the limit is 36 cells.
    .example = matrix set 3x3 1 -5 1 -5 1 -5 1 -5 1; matrix path

progress = a { $rows }x{ $cols } matrix
possible = Yes: the marked cells add up to { $target }.
impossible = No: no cells add up to { $target }.
path = The cheapest path costs { $sum }, over { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }.

error-no-matrix = There is no matrix yet.
    .hint = Make one with “matrix set 2x2 4 -1 7 2” or “matrix random 4x4”.
error-empty-range = The least value, { $min }, is above the greatest, { $max }.
    .hint = Give both --min and --max, with --min the smaller.
error-subset-limit = A subset can be found in up to { $limit } cells, and this matrix has { $cells }.
    .hint = Use a smaller matrix.
error-path-limit = With negative values a path can be found in up to { $limit } cells, not { $cells }.
    .hint = Use a smaller matrix, or one with no negative value.
error-no-target = The input ends after a matrix, with no number to reach.
    .hint = Write that number after the last row.

judging = both answers, with negatives, up to 25 cells
