## The story. A passage may use $vocalist, $guitarist and $drummer.

story-formed =
    { $vocalist } canta, { $guitarist } toca guitarra e { $drummer } tem uma Kombi, logo é
    baterista. Vocês também anunciaram vaga de baixista. Ninguém apareceu, e ninguém deu falta.
story-welcome =
    Boas-vindas a Perim, onde ninguém ouve música há mil anos. O Sand Lord Kynish está tentando
    dormir e mandou os amigos esconderem a única aparelhagem de som do mundo. Mesmo assim, vocês
    foram chamados para tocar no festival Wild Rock. O cachê é em divulgação.

phase-1 = A Cripta da Maresia
    .opening =
        Primeiro, a extensão. Lorde Van Bloot a guarda numa cripta que alaga na maré cheia, contra
        o conselho de qualquer eletricista. “A gente devia estar pisando nisso?”, pergunta
        { $guitarist }. O roadie entrega o lanche e fica na Kombi.
    .closing =
        Van Bloot entrega a extensão. Ela passou dez séculos na gaveta, enroladinha, e de algum
        jeito virou um nó só. { $drummer } começa a desatar no banco de trás.
phase-2 = A Selva de Purpurina
    .opening =
        Agora, o globo espelhado. Intress, tigresa e rainha, se viu nele quatrocentas vezes de uma
        vez e nunca mais olhou para outra coisa. Três fã-clubes rivais guardam a trilha. “Não
        entendo essa vaidade”, diz { $vocalist }, ajeitando o cabelo numa poça.
    .closing =
        Sem o globo, Intress repara no reino pela primeira vez em anos e tem umas perguntas sobre
        o orçamento. Vocês saem antes da CPI. O nó aumentou.
phase-3 = O Estacionamento do Olimpo
    .opening =
        Achar as caixas de som é fácil: é só seguir a dor de dente. MC Baidu parafusou as doze num
        carro rebaixado e toca os mesmos oito segundos dia e noite, o que pela lei não é música. Os
        deuses se mudaram e deixaram os bichos. Ninguém lembra de ter convidado o MC: ele veio junto
        com outro programa.
    .closing =
        Os oito segundos param. Em algum lugar, um deus chora de alívio. Vocês carregam as caixas e
        descobrem que a Kombi ganhou três barras de ferramentas. { $drummer } achou uma ponta da
        extensão e acredita que exista outra.
phase-4 = A Pirâmide do Alvará
    .opening =
        Sem alvará não tem show. A repartição fica no alto de uma pirâmide, e a senha de vocês é a
        4.097. O painel chama a 3. Parte da fila estava viva quando chegou. Na última porta fica
        Jude Maverick, o segurança, com uma lista que nunca teve nome nenhum.
    .closing =
        Maverick põe o nome da banda na lista, olha para aquilo e precisa se sentar. Carimba o
        alvará em três vias. “Aqui diz quatro músicos.” Vocês se contam duas vezes e concluem que é
        erro do cartório.
phase-5 = As Dunas do Não Perturbe
    .opening =
        Extensão, globo, caixas, alvará. Só falta a tomada, e a única de Perim fica atrás da cama
        do Sand Lord. Fantasmas de antigas bandas de abertura vagam pelas dunas. Vocês andam dezoito
        quilômetros na ponta dos pés. Aí { $drummer } enfim desata o nó, comemora e deixa os pratos
        rolarem por uma ladeira muito comprida.
    .closing =
        Kynish se senta nas ruínas do travesseiro. “Eu só queria”, diz ele, “ficar num canto
        escuro, de olho fechado, sem ninguém olhar para mim nem falar comigo, nunca.” Faz-se um
        longo silêncio. { $vocalist } olha para { $guitarist }. { $guitarist } vai buscar o baixo.
story-ending =
    Ele nasceu para isso. Naquela noite a extensão alcança por dois dedos, a tomada é de três pinos,
    alguém tem um adaptador, e Perim ouve a primeira música em mil anos. Van Bloot surfa na plateia
    de caixão, Intress olha para o palco por quase um refrão e Maverick deixa todo mundo entrar.
    Alguém grita “Toca Raul!”. Lá no fundo, dormindo pesado e sem errar o tempo, o Sand Lord toca
    uma nota só.

    A crítica escreve: “Trio promissor.”

    FIM

## Enemies. A mob takes turns at three lines.

foe-marrillian = M'arrillian
    .appears = { $take ->
        [1] Eu venho das profundezas. São três conduções.
        [2] Eu leio mentes. A de quem toca bateria é sempre assim?
       *[0] O mar vai engolir tudo! Lá pelas seis, segundo a tábua de marés.
    }
foe-mipedian = Mipedian
    .appears = { $take ->
        [1] Tenho seis pernas, e todas vão chutar vocês.
        [2] Repelente? Isso para mim é tempero.
       *[0] O enxame vem aí! Eu é que cheguei cedo.
    }
foe-takinon = Takinon
    .appears = { $take ->
        [1] Nada passa por este escudo. Minha terapeuta diz o mesmo.
        [2] Quem vem lá? Não enxergo nada atrás disto.
       *[0] Cuidado com o escudo, ainda faltam nove parcelas.
    }
foe-van-bloot = Lorde Van Bloot
    .appears = Ah, um trio! Entrada, prato principal e baterista.
    .falls = Livre, enfim! Sabeis que eu nem gosto de sangue? A gente fica marcado pelo papel.
foe-chaor = Seguidor de Chaor
    .appears = { $take ->
        [1] Têm um minutinho para ouvir a palavra de Chaor? Não foi uma pergunta.
        [2] Eu já seguia Chaor antes de virar modinha.
       *[0] Curtam, compartilhem e pereçam!
    }
foe-sarah = Servidor de Sarah
    .appears = { $take ->
        [1] Minha senhora quer as suas cabeças. Vocês guardaram a caixa?
        [2] É aniversário da Sarah e o shopping fechou. Fiquem parados.
       *[0] A sua derrota é muito importante para nós. Aguarde na linha.
    }
foe-nauthilax = Defensor de Nauthilax
    .appears = { $take ->
        [1] Defenderei Nauthilax até a morte! Vocês sabem se é um lugar?
        [2] Ninguém passa! Tá, aquele passou. Ninguém a partir de agora.
       *[0] Estou em pé aqui há nove anos. Acho que o joelho colou.
    }
foe-intress = Intress
    .appears = Encostou no meu globo, morreu. Tem quatrocentas de mim ali, e todas concordam.
    .falls = Minhas garras! Eu fiz na terça! Levem esse troço, ele me deixava quadrada.
foe-medusa = Medusa
    .appears = { $take ->
        [1] Rock pauleira? Olhem para mim que vira rock pedreira.
        [2] Não reparem no cabelo, ele ainda não almoçou.
       *[0] Faltam três anões no meu quintal. Sorriam!
    }
foe-cerberus = Cérbero
    .appears = { $take ->
        [1] Votamos se mordemos vocês. Deu três a zero.
        [2] Grr! Grr! Desculpem esses dois. A propósito: grr.
       *[0] Isso é um graveto? SÃO DOIS GRAVETOS? JOGA!
    }
foe-centaur = Centauro
    .appears = { $take ->
        [1] Tá bem guardado, chefia. São vinte adiantado, ou o machado.
        [2] Um cavalo de potência, todinho para vocês.
       *[0] Essa vaga é minha. O veículo também sou eu.
    }
foe-mc-baidu = MC Baidu
    .appears = Olha o passinho! Ao assistir, você aceita me tornar sua página inicial.
    .falls = Deseja mesmo desinstalar? Tem certeza? Conte para nós o motiv-
foe-chimera = Quimera
    .appears = { $take ->
        [1] O leão recebe a queixa, a cabra come e a cobra é do jurídico.
        [2] No campo “espécie” eu precisei anexar outra folha.
       *[0] Não é neste guichê. Nunca é neste guichê.
    }
foe-sphinx = Esfinge
    .appears = { $take ->
        [1] O que é, o que é: tem seis pernas de manhã e nenhuma depois de mim?
        [2] Decifra-me: qual era o nome do seu primeiro bicho de estimação?
       *[0] Aguardem atrás da faixa amarela. Eu mesma pintei, e sem polegar.
    }
foe-mummy = Múmia
    .appears = { $take ->
        [1] Sem furar fila! A minha senha é a 4.
        [2] Três mil anos, e ainda me pedem prova de vida.
       *[0] Eu só vim corrigir a data do meu óbito.
    }
foe-maverick = Jude Maverick
    .appears = Com esse sapato não entra. Com outro também não. Mas vai, me convence.
    .falls = Tá bom, podem entrar. Quarenta anos nesta porta... como é lá dentro?
foe-spectre = Espectro
    .appears = { $take ->
        [1] Disseram que a gente entrava às nove. Faz seiscentos anos.
        [2] Antes de morrer, vocês ouviriam a nossa demo?
       *[0] Som, som. Um, dooois. Estão me ouvindo aí no mundo dos vivos?
    }
foe-kynish = Sand Lord Kynish
    .appears = Eu tinha ACABADO de pegar no sono. Já soterrei impérios por um assobio. DE QUEM É ESSE PRATO?
    .falls = Só mais... cinco... séculos...

## Items. The table's names are already the Portuguese ones.

listed-item = { $name }
