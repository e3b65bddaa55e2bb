help = Rainbow colours, mixed from three cells of a matrix
    .details =
        The three cells are read as red, green and blue. Seven mixes have a name: red (255,0,0),
        orange (255,127,0), yellow (255,255,0), green (0,255,0), blue (0,0,255), indigo (75,0,130)
        and violet (143,0,255). Any other is called black.
    .example = palette set 2x2 255 0 127 75; palette mix 1 1 2 1 1 2
help-set = Type in a palette
    .values = Values from 0 to 255, row by row, on one line
    .example = palette set 3x4 255 0 127 75 130 143 255 12 100 20 255 10
help-mix = Mix three cells
    .cells = The row and column of red, of green and of blue
    .example = palette set 1x2 255 0; palette mix 1 1 1 2 1 2
help-show = Show the palette
    .example = palette set 1x2 255 0; palette show

menu-sample = Use the exercise's palette
ask-red = Row and column for red, as in 1 2
ask-green = Row and column for green
ask-blue = Row and column for blue

progress = a { $rows }x{ $cols } palette
mixed = { $colour } ({ $red },{ $green },{ $blue })
colour-red = Red
colour-orange = Orange
colour-yellow = Yellow
colour-green = Green
colour-blue = Blue
colour-indigo = Indigo
colour-violet = Violet
colour-black = Black

error-no-palette = There is no palette yet.
    .hint = Make one with: palette set 2x2 255 0 127 75
error-unfinished-mix = The input ends in the middle of a mix.
    .hint = A mix takes three cells, each a row and a column. 0 0 ends the input.

judging = each colour, near misses, and stopping at 0 0
