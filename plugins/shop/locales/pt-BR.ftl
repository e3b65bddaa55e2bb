help = Um vendedor ambulante: compre, venda e fuja da polícia
    .details =
        Você começa com 500 cristais e ninguém vende fiado. Quanto maior a margem de um tipo de
        item, mais unidades vêm com defeito. Aposente-se com a maior fortuna que conseguir.
        Para preços que mudam e um prazo, use shop season. Em tela cheia: play shop
    .example = shop catalog; shop buy Tapioca 20; shop sell Tapioca 10
help-catalog = Ver o catálogo
    .example = shop catalog
help-buy = Comprar item
    .details =
        As unidades com defeito são pagas e jogadas fora. As outras se juntam ao item de mesmo
        nome, pelo custo médio. Um item fora do catálogo pede --kind e --price na primeira compra.
    .goods = Nome, do catálogo ou inventado por você
    .kind = Tipo
    .price = Preço de uma unidade
    .example =
        shop buy Guaraná 30
        shop buy "Queijo lunar" 8 --kind comida --price 12,50
help-sell = Vender item
    .details = Cada unidade rende o custo mais a margem. Uma venda em dez acaba em fiscalização.
    .example = shop buy Plasma 50; shop sell Plasma 20
help-find = Procurar no estoque
    .text = Um nome, ou parte dele
    .example = shop buy Cachaça 5; shop find aca
help-list = Listar o estoque
    .example = shop list
help-balance = Ver o saldo
    .example = shop balance
help-sort = Organizar o estoque e aumentar as margens
    .details = Custa metade do saldo mais 100 cristais e multiplica todas as margens por 1,15.
    .example = shop sort
help-retire = Aposentar-se
    .details = Encerra a carreira. Só os cristais contam como fortuna: venda o estoque antes.
    .example = shop retire; shop new
help-new = Começar uma nova carreira
    .example = shop new
arg-name = Nome
arg-quantity = Quantidade

value-food = comida
value-drink = bebida
value-equipment = equipamento
value-weapon = arma
value-ammo = munição
value-rarity = raridade

column-number = Nº
column-name = Nome
column-kind = Tipo
column-price = Preço
column-cost = Custo
column-quantity = Unidades
column-sells-for = Revenda
column-margin = Margem
column-defects = Defeitos
percent = { $value }%

progress = { $balance } cristais, { $lines ->
        [0] nada
        [one] 1 item
       *[other] { $lines } itens
    } em estoque
progress-retired = aposentadoria com { $balance } cristais
welcome =
    Planeta T-59. A polícia de Mensk está atrás de você, que não é de briga. O jeito
    é virar camelô: compre do catálogo, revenda com lucro e se aposente com folga.
balance = Saldo: { $balance } cristais.
best = Maior fortuna: { $best } cristais.
bought = Você comprou { $quantity } x { $name } por { $paid } cristais.
defective = { $defective ->
        [one] 1 unidade veio com defeito e foi
       *[other] { $defective } unidades vieram com defeito e foram
    } para o lixo.
sold = Você vendeu { $quantity } x { $name } a { $price } e recebeu { $received } cristais.
raid = Olha o rapa! Você junta tudo e sai correndo. O estoque ficou embaralhado.
after-trade = Em estoque: { $in_stock }. Saldo: { $balance } cristais.
no-stock = Seu estoque está vazio.
found-nothing = Nenhum nome do estoque contém “{ $text }”.
sorted = Por { $fee } cristais, a banca ficou em ordem de A a Z. As margens sobem 15%.
sorted-at-limit = Por { $fee } cristais, a banca ficou em ordem de A a Z. As margens estão no limite.
left-behind = Esse estoque fica para trás. Custou { $worth } cristais e não entra na fortuna.
record = É a sua maior fortuna até hoje!
farewell-poor = Você desmonta a banca com menos do que trouxe. Pelo menos Mensk nunca pegou você. Adeus!
farewell-modest = Dá para armar uma rede em uma lua sossegada, longe das sirenes. Adeus!
farewell-rich = A resistência batiza um cruzador com o seu nome, em agradecimento. Adeus!
farewell-tycoon = Você compra o palácio e dá uma semana para Mensk desocupar. Adeus!

menu-sort = Organizar o estoque: +15% nas margens, por { $fee } cristais
menu-retire = Aposentar-se, deixando para trás um estoque que custou { $worth } cristais
    .anyway = Aposentar-se assim mesmo e perder o estoque
menu-goods = { $name }: custa { $price }, revende a { $sells }, { $defects }% com defeito
menu-other = Outro item
menu-quantity = Quantidade (o saldo dá para { $most })
menu-price = Preço de uma unidade
menu-line = { $name }: { $quantity } em estoque, a { $sells }

cover-season = Trinta dias de feira
    .about = Seis feiras, uma carroça e uma passagem de nave para pagar. Cada unidade negociada mexe no preço, boato pode ser mentira, e o rapa anda por aí.
    .length = Uns 20 minutos
cover-stall = A banca do mascate
    .about = Compre a preço fixo, venda com lucro e se aposente quando quiser.
    .length = O tempo que você quiser
mode-season = Junte { $goal } cristais na estrada, antes de a nave partir
mode-stall = Preços fixos, e sem prazo
stall-order-buy = Comprar { $units } x { $name } por { $total }?
stall-order-sell = Vender { $units } x { $name } por { $total }?
really-retire = Tecle r de novo para se aposentar e largar { $worth } em estoque.
key-pick = item
key-buy = comprar, tudo
key-sell = vender, tudo
key-deal = fechar negócio
key-units = quantidade
key-cancel = cancelar
key-sort = organizar ({ $fee })
key-retire = aposentar

affordable = { $units ->
        [0] Venda alguma coisa antes, ou escolha um item mais barato.
       *[other] O saldo dá para { $units }.
    }
sort-needs = Para organizar, o saldo precisa ser de uns { $least } ou mais.

error-unknown-goods = “{ $name }” não está no catálogo, então precisa de --kind e --price.
    .hint = { $advice }
error-other-kind = { $name } já está no estoque como { $kind }.
    .hint = Tire o --kind, ou use outro nome.
error-bad-price = { $value } não serve como preço.
    .hint = Use um preço de 0 a { $max }.
error-line-full = O estoque de { $name } passaria do limite de { $limit } unidades.
    .hint = Compre menos, ou venda uma parte antes.
error-no-credit = Isso custa { $cost } cristais. Você tem { $balance }, e não existe fiado.
    .hint = { $advice }
error-not-in-stock = Não há “{ $name }” no seu estoque.
    .hint = { $advice }
error-not-enough = Não dá para vender { $quantity } x { $name }.
    .hint = Você só tem { $held }.
error-too-rich = Essa venda passaria do limite de 10^30 cristais.
    .hint = Venda menos, ou pare no auge com: shop retire
error-retired = Você já se aposentou.
    .hint = Comece uma nova carreira com: shop new

judging = preços, defeitos e batidas são aleatórios ou escolhidos pelo aluno
