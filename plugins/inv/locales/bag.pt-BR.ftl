# The words that reach the bag. A game that mounts one overrides this.
-inv = inv

help-inv-add = Adicionar um item
    .details =
        Armas e armaduras aceitam --str --int --vit --hp --mp --attack --magic --defence; poções
        aceitam --hp e --mp; pedras de upgrade aceitam --power.
    .example =
        { -inv } add guitarra Thunder --int 75 --at 3 4
        { -inv } add poção "Caldo de cana" --hp 50 --mp 20
help-inv-show = Mostrar a mochila
    .example = { -inv } add manto; { -inv } show
help-inv-select = Ver os detalhes de um item
    .example = { -inv } add manto --vit 15 --at 2 2; { -inv } select 2 2
help-inv-move = Mover um item uma casa
    .example = { -inv } add guitarra --at 4 4; { -inv } move 4 4 cima
help-inv-place = Levar um item para qualquer casa
    .example = { -inv } add guitarra --at 5 5; { -inv } place 5 5 6 10
help-inv-edit = Modificar um item
    .example = { -inv } add guitarra --at 2 7; { -inv } edit 2 7 --name Thunder --int 75
help-inv-remove = Descartar um item
    .example = { -inv } add poção --at 6 1; { -inv } remove 6 1
help-inv-sort = Ordenar por tipo, nível e nome
    .example = { -inv } add poção; { -inv } add guitarra; { -inv } sort

arg-kind = Tipo
arg-name = Nome
arg-at = A casa, em vez da primeira livre
arg-symbol = Símbolo
arg-level = Nível mínimo
arg-row = Linha (1 a 6)
arg-col = Coluna (1 a 10)
arg-to-row = Para a linha (1 a 6)
arg-to-col = Para a coluna (1 a 10)
arg-direction = Direção
arg-str = Força
    .short = FOR
arg-int = Inteligência
    .short = INT
arg-vit = Vitalidade
    .short = VIT
arg-hp = Vida (HP)
    .short = HP
arg-mp = Mana (MP)
    .short = MP
arg-attack = Ataque
    .short = ATQ
arg-magic = Magia
    .short = MAG
arg-defence = Defesa
    .short = DEF
arg-power = Poder
    .short = PODER

value-guitar = guitarra
value-microphone = microfone
value-drumsticks = baquetas
value-leather-jacket = jaqueta-de-couro
value-cloak = manto
value-punk-jacket = jaqueta-punk
value-potion = poção
value-upgrade = pedra

kind-guitar = Guitarra
kind-microphone = Microfone
kind-drumsticks = Baquetas
kind-leather-jacket = Jaqueta de couro
kind-cloak = Manto
kind-punk-jacket = Jaqueta punk
kind-potion = Poção
kind-upgrade = Pedra de upgrade
listed-item = { $name }

item-added = Você guardou { $name } na linha { $row }, coluna { $col }.
item-removed = Você jogou fora { $name }, da linha { $row }, coluna { $col }.
item-at = { $name } (linha { $row }, coluna { $col })
item-edited = Você modificou { $name }.
item-unchanged = Nada a mudar em { $name }.
item-moved = Você levou { $name } para a linha { $row }, coluna { $col }.
item-swapped = Na troca, { $name } foi para a linha { $row }, coluna { $col }.
item-class = { $kind }, nível { $level }
item-option = [{ $row } { $col }] { $name }, nível { $level }: { $stats }
item-details = [{ $row } { $col }] { $symbol } { $name } ({ $kind }, nível { $level }): { $stats }
stat-value = { $stat } { $value }
no-stats = sem atributos
bag-fullness = Mochila: { $used } de { $slots } casas
legend =
    .slot = Casa
    .symbol = { "" }
    .name = Nome
    .kind = Tipo
    .level = Nível
    .stats = Atributos

menu-select = Selecionar um item
menu-move-item = Mover o item
menu-arrange = Arrumar a mochila
ask-item = Qual item
way =
    .w = Para cima
    .a = Para a esquerda
    .s = Para baixo
    .d = Para a direita

slot-title = Linha { $row }, coluna { $col }
slot-empty = Uma casa vazia.
carrying = Na mão: { $name }
key-cursor = cursor
key-pick-up = pegar
key-put-down = soltar
key-remove = jogar fora
key-sort = ordenar

error-empty-slot = Não há nada na linha { $row }, coluna { $col }.
    .hint = Veja onde está cada coisa com: { -inv } show
error-slot-taken = A linha { $row }, coluna { $col } já guarda { $name }.
    .hint = Escolha outra casa, ou tire o --at para usar a primeira livre.
error-bag-full = A mochila está cheia: as { $slots } casas estão ocupadas.
    .hint = Abra espaço com: { -inv } remove LINHA COLUNA
error-bag-edge = Esse passo tiraria { $name } da mochila.
    .hint = Vá para outro lado, ou pule com: { -inv } place LINHA COLUNA LINHA COLUNA
error-wrong-attribute = { $kind }: esse tipo de item não tem { $flag }.
    .hint = Ele aceita { $allowed }.
error-bad-symbol = “{ $symbol }” não serve como símbolo.
    .hint = Use um único caractere visível, como em: --symbol T
