verbatim = { $text }
next = Next:
usage = Usage: { $usage }
placeholder = { $word }
give-up-warning = The next game will take the place of this one.
in-use = in use
did-you-mean = Did you mean “{ $word }”?
see-help = See: { $command }
one-of = Choose one of: { $options }
value-up = up
value-left = left
value-down = down
value-right = right

error-unknown-command = There is no command “{ $word }”.
    .hint = { $advice }
error-unknown-flag = There is no flag “{ $word }” here.
    .hint = { $advice }
error-missing-command = “{ $command }” needs a command.
    .hint = { one-of }
error-flag-values = { $flag } takes { $wanted ->
        [0] no value
        [one] one value
       *[other] { $wanted } values
    }.
    .hint = { usage }
error-bad-value = “{ $value }” is not a valid value for { $argument }.
    .hint = { $advice }
error-extra-word = “{ $word }” is one word too many.
    .hint = Put quotes round a name with spaces. { usage }
error-missing-value = Missing: { $argument }.
    .hint = { usage }
error-conflict = { $argument } cannot be used with { $other }.
    .hint = Leave one of them out.
error-too-many-words = The command is over the limit of { $limit } words.
    .hint = Split it into several. A longer list can hold only plain values, with no flag.
error-usage = The arguments do not fit this command.
    .hint = { usage }
error-not-utf8 = “{ $word }” is not UTF-8 text.
    .hint = Save the file as UTF-8, or as UTF-16 with a byte-order mark.

error-name-empty = A name cannot be blank.
    .hint = Type at least one character.
error-name-too-long = The name is over the limit of { $limit } characters.
    .hint = Choose a shorter one.
error-name-control = The name “{ $name }” holds a control character.
    .hint = Type it again with visible characters only.
error-name-like-flag = The name “{ $name }” would be read as a flag.
    .hint = Start it with something other than two hyphens.

error-not-an-integer = “{ $value }” is not a whole number.
    .hint = Use digits only, as in 42 or -7.
error-number-too-large = { $value } does not fit in 64 bits.
    .hint = Whole numbers go from { $min } to { $max }.
error-out-of-range = { $what }: { $value } is out of range.
    .hint = Use a number from { $min } to { $max }.
error-not-a-decimal = “{ $value }” is not a number.
    .hint = Write it as 1234.5 or 1234,5, with no thousands separator.
error-ambiguous-number = “{ $value }” can be read in two ways.
    .hint = Write { $plain } or { $point }.
error-too-many-places = { $value } has more than { $places } decimal places.
    .hint = Round it first.
error-decimal-too-large = { $value } has too many digits.
    .hint = Use a smaller number.

error-off-grid = Row { $row }, column { $col } is off the grid.
    .hint = Rows go from 1 to { $rows }, and columns from 1 to { $cols }.
error-not-a-size = “{ $value }” is not a size.
    .hint = Write rows, an x, then columns, as in 3x4. Each is at least 1.
error-cell-count = A { $rows }x{ $cols } grid takes { $wanted } values, not { $given }.
    .hint = Give every value, row by row.
error-word-as-keys = “{ $word }” is a word, not a series of keys. Nothing moved.
    .hint = Move with w, a, s and d, or type the command on a line of its own.
