help = Um inventário de 60 casas
    .details =
        Seis linhas de dez casas, um item por casa. Linhas e colunas contam a partir de 1, com a
        linha primeiro. Mover um item para cima de outro troca os dois de lugar.
    .example = inv add guitarra Thunder --at 3 4; inv move 3 4 cima; inv show

progress = { $count ->
        [one] 1 item
       *[other] { $count } itens
    } na mochila
cover = A mochila
    .about = Sessenta casas para encher, mexer e organizar. É um brinquedo, sem vitória.
    .length = O tempo que você quiser
panel-add = Adicionar
panel-edit = Modificar
dial = - { $value } +  { $title }
key-add = adicionar
key-change = modificar
key-next-stat = outro atributo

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

judging = os comandos e o visual ficam a critério do aluno
