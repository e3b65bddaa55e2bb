help = Uma coleção de cartas e os decks montados com ela
    .details =
        Os argumentos são separados por vírgulas. Nomes e textos podem ter espaços, mas não vírgulas.
    .example = deck addcc 7,Guarda Orc,3,Lento mas leal,2,5; deck create 1,Horda; deck addd 1,7
help-adde = Adicionar um equipamento
    .fields = Id, nome, custo, texto, bônus de ataque e bônus de vida
    .example = deck adde 1,Machado Velho,2,Melhor que nada,3,0
help-addcc = Adicionar uma criatura
    .fields = Id, nome, custo, texto, ataque (0 ou mais) e vida (1 ou mais)
    .example = deck addcc 7,Guarda Orc,3,Lento mas leal,2,5
help-addce = Adicionar uma criatura especial
    .fields = Os campos de uma criatura e, no fim, a habilidade
    .example = deck addce 8,Coruja do Brejo,4,Enxerga no escuro,2,3,Voar
help-addma = Adicionar uma magia de ataque
    .fields = Id, nome, custo, texto e ataque
    .example = deck addma 20,Faísca,1,Pequena e abusada,2
help-addme = Adicionar uma magia de efeito
    .fields = Id, nome, custo e texto
    .example = deck addme 21,Neblina,2,Ninguém ataca neste turno
help-rem = Remover uma carta, inclusive dos decks
    .example = deck addme 22,Chuva,1,Molha; deck rem 22
help-dispc = Mostrar uma carta
    .example = deck addme 23,Chuva,1,Molha; deck dispc 23
help-dispallc = Listar todas as cartas
    .details = A ordem é por tipo, depois por custo e depois por nome.
    .example = deck dispallc
help-create = Criar um deck
    .fields = O id do deck (um número) e o nome
    .example = deck create 1,Horda Noturna
help-del = Apagar um deck
    .details = As cartas dele continuam na coleção.
    .example = deck create 2,Rascunho; deck del 2
help-rename = Renomear um deck
    .deck-and-name = O id do deck e o novo nome
    .example = deck create 3,Rascunho; deck rename 3,Versão Final
help-addd = Pôr uma cópia de uma carta em um deck
    .example = deck addme 24,Chuva,1,Molha; deck create 4,Toró; deck addd 4,24
help-remd = Tirar de um deck uma cópia de uma carta
    .example = deck addme 25,Chuva,1,Molha; deck create 5,Toró; deck addd 5,25; deck remd 5,25
help-dispd = Mostrar um deck e o gráfico de custos
    .example = deck addme 26,Chuva,1,Molha; deck create 6,Toró; deck addd 6,26; deck dispd 6
help-dispalld = Listar todos os decks
    .example = deck dispalld
help-clearall = Apagar todas as cartas e decks
    .example = deck clearall
help-stop = Sair do módulo
    .example = deck stop
arg-card = Carta
arg-deck = Deck
arg-deck-and-card = O id do deck e o id da carta

kind-adde = equipamento
kind-addcc = criatura
kind-addce = criatura especial
kind-addma = magia de ataque
kind-addme = magia de efeito

field-id = Id
field-deck = Deck
field-name = Nome
field-kind = Tipo
field-cost = Custo
field-text = Texto
field-attack = Ataque
field-life = Vida
field-ability = Habilidade
field-copies = Cópias
field-cards = Cartas
labelled = { $label }: { $value }

progress = { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }, { $decks ->
        [one] 1 deck
       *[other] { $decks } decks
    }
card = Carta { $id }: { $name } ({ $kind })
cards = Cartas: { $count } (capacidade: { $capacity })
deck = Deck { $id }: { $name } ({ $size ->
        [one] 1 carta
       *[other] { $size } cartas
    })
decks = Decks: { $count } (capacidade: { $capacity })
card-added = Carta { $id } adicionada: { $name } ({ $kind }).
card-removed = Carta { $id } removida: { $name }.{ $decks ->
        [0] {""}
        [one] {" "}Ela também saiu de 1 deck.
       *[other] {" "}Ela também saiu de { $decks } decks.
    }
cards-doubled = A capacidade dobrou para { $capacity } cartas.
deck-created = Deck { $id } criado: { $name }.
decks-doubled = A capacidade dobrou para { $capacity } decks.
deck-deleted = Deck { $id } apagado: { $name }. As cartas continuam na coleção.
deck-renamed = O deck { $id } agora se chama { $name }.
copies = { $deck } agora tem { $copies } x { $card }. Cartas no deck: { $size }.
cleared = Tudo apagado: { progress }. Para desfazer: undo
stopped = Até o próximo duelo!

menu-add = Adicionar uma carta
menu-option = { $name } (id { $id })
menu-by-id = { $prompt } (o id)

error-field-count = Este comando recebe { $wanted } valores separados por vírgulas, e não { $given }.
    .hint = Escreva { $fields }, nessa ordem e sem vírgula dentro dos valores.
error-comma = { $field }: o valor não pode ter vírgula, porque é ela que separa os valores.
    .hint = Digite de novo, sem a vírgula.
error-text-too-long = O texto passa do limite de { $limit } caracteres.
    .hint = Encurte o texto.
error-text-control = O texto tem um caractere de controle.
    .hint = Digite de novo, só com caracteres visíveis.
error-creature-life = Uma criatura não pode ter { $life } de vida.
    .hint = Use 1 ou mais.
error-creature-attack = Uma criatura não pode ter { $attack } de ataque.
    .hint = Use 0 ou mais.
error-duplicate-card = A carta { $id } já existe: { $name }.
    .hint = Use um id livre, como { $free }.
error-duplicate-deck = O deck { $id } já existe: { $name }.
    .hint = Use um id livre, como { $free }.
error-unknown-card = A carta { $id } não existe.
    .hint = Veja os ids com: deck dispallc
error-unknown-deck = O deck { $id } não existe.
    .hint = Veja os ids com: deck dispalld
error-not-in-deck = O deck { $deck } não tem nenhuma cópia de { $name }.
    .hint = Veja o que ele tem com: deck dispd { $deck }
error-deck-full = O deck chegou ao limite de { $limit } cartas.
    .hint = Tire algumas com remd, ou use outro deck.

error-bad-command = “{ $word }” não é um comando do exercício.
    .hint = Veja a lista com: perim help deck

judging = a ordem de cartas e decks, conforme entram e saem
