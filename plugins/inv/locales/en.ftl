help = An inventory of 60 slots
    .details =
        Six rows of ten slots, one item a slot. Rows and columns count from 1, row first. Moving
        an item onto another swaps the two.
    .example = inv add guitar Thunder --at 3 4; inv move 3 4 up; inv show

progress = { $count ->
        [one] 1 item
       *[other] { $count } items
    } in the bag
cover = The backpack
    .about = Sixty slots to fill, move about and sort. A toy, with nothing to win.
    .length = As long as you like
panel-add = Add
panel-edit = Change
dial = - { $value } +  { $title }
key-add = add
key-change = change
key-next-stat = next attribute

# The bag's own help, under the keys that it has when nothing is mounted above it.
help-add = { help-inv-add }
    .details = { help-inv-add.details }
    .example = { help-inv-add.example }
help-show = { help-inv-show }
    .example = { help-inv-show.example }
help-select = { help-inv-select }
    .example = { help-inv-select.example }
help-move = { help-inv-move }
    .example = { help-inv-move.example }
help-place = { help-inv-place }
    .example = { help-inv-place.example }
help-edit = { help-inv-edit }
    .example = { help-inv-edit.example }
help-remove = { help-inv-remove }
    .example = { help-inv-remove.example }
help-sort = { help-inv-sort }
    .example = { help-inv-sort.example }

judging = its commands and its layout are the student's own
