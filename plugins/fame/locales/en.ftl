help = Popularity along a single line of descent
    .details =
        Everyone has one child at most. The line starts at Primeiro, whose own popularity is ten
        billion, less one for each person added.
    .example = fame add fulano 10; fame total Primeiro
help-add = Add a child to the last person
    .popularity = Popularity, as in 10 or 2.5
    .example = fame add "Ana Maria" 2.5
help-partial = Show a person's own popularity
    .example = fame partial Primeiro
help-total = Show a person's total, with descendants
    .example = fame total Primeiro
help-list = List everyone
    .example = fame list
arg-name = Name

progress = { $size } people
added = Added { $name }, child of { $parent }.
partial = The partial popularity of { $name } is { $value }
total = The total popularity of { $name } is { $value }
column-partial = Partial
column-total = Total
more = And { $more } more. --json gives everyone.
see-list = See who is in it with: fame list

error-unknown-person = There is no “{ $name }” in the line.
    .hint = { $advice }
error-taken = There is already someone called “{ $name }”.
    .hint = Add a surname or a number. Case and accents do not tell names apart.
error-too-popular = A popularity of { $value } is out of range.
    .hint = Keep it within { $limit } of zero.
error-full = The line is at its limit of { $limit } people added, or { $mib } MiB of names.
    .hint = Start another with: reset fame
error-bad-option = “{ $word }” is not an option.
    .hint = 1 adds a person, 2 gives a partial popularity, 3 gives a total and 0 ends.
error-unfinished = The input ends in the middle of an option.
    .hint = After 1 come a name and a popularity. After 2 or 3 comes a name.
error-crowded-line = It is not clear where the name ends on this line.
    .hint = Put the option, the name and the popularity on lines of their own.

judging = partial and total popularity, past 32 bits
