help-season = Começar uma temporada: trinta dias na estrada
    .details =
        Seis feiras, uma carroça pequena e 500 cristais. Cada unidade negociada mexe no preço, que
        leva dias para voltar. Negociar itens proibidos atrai o rapa, que leva todos eles. Até a
        temporada acabar, buy, sell e retire valem para ela, e a banca fica esperando.
    .example = shop season; shop buy Tapioca 10; shop wait
help-market = Ver os preços, as estradas e os boatos da temporada
    .example = shop season; shop market
help-travel = Viajar para uma feira vizinha
    .details = Leva um dia.
    .market = Uma feira a uma estrada daqui
    .example = shop season; shop travel deneb
help-wait = Passar um dia aqui
    .example = shop season; shop wait
help-upgrade = Aumentar a carroça em dez unidades
    .example = shop season; shop upgrade
value-altair = altair
value-deneb = deneb
value-mira = mira
value-rigel = rigel
value-spica = spica
value-vega = vega

season-began = Uma nave clandestina deixa T-59 em { $days } dias, e a passagem custa { $goal } cristais. Compre barato (-), venda caro (+) e olho no rapa (!).
season-heading = Dia { $day } de { $days } · { $market } · { $balance } cristais · carroça { $carried }/{ $capacity }
column-held = Carga
column-paid = Pago
held-at = { $units } na carga, a { $paid } cada
raid-risk = Risco de rapa
price-legend = - mais barato hoje   + mais caro   * notícia   · não há   ! proibido
load-fetches = A carga toda rende
quote = { $name }: { $parts }
quote-impact = varia { $percent }% por unidade
quote-buy = compre { $units } por { $cost }
quote-sell = venda { $units } por { $takings }
news-shortage = falta { $name } em { $market }
news-glut = sobra { $name } em { $market }
news-crackdown = blitz em { $market }
rumour = Dias { $first }-{ $last }: { $news }? { $chance }%
rumour-true = Até o dia { $last }: { $news }!
came-true = O boato era verdade: { $news }.
came-false = Era só conversa: { $news }.
sold-at-profit = Você vendeu { $quantity } x { $name } por { $received } cristais, com lucro de { $difference }.
sold-at-loss = Você vendeu { $quantity } x { $name } por { $received } cristais, com prejuízo de { $difference }.
upgraded = Por { $paid } cristais, a carroça agora leva { $capacity } unidades.
arrived = Você passa a noite em { $market }.
raided = Olha o rapa! Não acham nada proibido, e saem levando um lanche.
confiscated = Olha o rapa! Levam { $quantity } x { $name }, “para averiguação”.
abandoned = Ninguém aqui compra { $name }, e você larga { $quantity } na beira da estrada.
last-day = Último dia! Amanhã a carga é vendida onde você estiver, se houver quem compre.
season-won = Você termina com { $balance } cristais e viaja na janelinha. Mensk ganha um cartão-postal.
season-lost = Você termina com { $balance } cristais, e a passagem custa { $goal }. A nave parte sem você.
best-season = Melhor temporada: { $best } cristais.
back-at-stall = Daqui em diante, buy e sell voltam a valer para a banca.
sell-first = Venda alguma coisa antes.

menu-road = { $market }: { $risk }% de risco de rapa
menu-upgrade = Aumentar a carroça em dez unidades, por { $price } cristais
menu-end = Encerrar a temporada agora (dias restantes: { $days })
    .anyway = Encerrar, vendendo o que der para vender aqui
ending-early = A temporada acaba agora, e a carga é vendida onde você está.
about-ware = { $name }: vem de { $made }, tem procura em { $wanted }; varia { $percent }% por unidade
order-buy = Comprar { $units } x { $name } por { $total }? Sai a { $each } cada: sobe { $percent }% por unidade.
order-sell = Vender { $units } x { $name } por { $total }? Sai a { $each } cada: cai { $percent }% por unidade.
banner-raid = Olha o rapa!
ending-won = Janelinha garantida!
ending-lost = A nave partiu
fortune = { $balance } de { $goal } cristais
key-travel = viajar
key-wait = ficar
key-upgrade = carroça +{ $step } ({ $price })

error-no-season = Ainda não há uma temporada.
    .hint = Comece uma com: shop season
error-season-over = Esta temporada já acabou.
    .hint = Comece outra com: shop season
error-in-season = Isso é coisa da banca, que espera o fim da temporada.
    .hint = Veja a carroça com shop market, ou encerre a temporada com: shop retire
error-market-price = Na temporada, quem dá o preço é a feira.
    .hint = Tire o --kind e o --price.
error-not-traded = Nenhuma feira negocia “{ $name }” nesta temporada.
    .hint = { $advice }
error-no-dealer = Ninguém em { $market } negocia { $name }.
    .hint = Tente em: { $markets }
error-cart-full = { $room ->
        [0] A carroça está cheia.
       *[other] Na carroça só há espaço para mais { $room }.
    }
    .hint = Venda alguma coisa, ou aumente a carroça com: shop upgrade
error-largest-cart = Não existe carroça maior que a sua.
    .hint = Trate de enchê-la: shop market
error-no-road = Não há estrada direta de { $from } para { $to }.
    .hint = Em um dia você chega a: { $near }
