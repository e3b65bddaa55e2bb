help-tournament = Entrar no torneio: sete rivais, com todos os golpes anunciados
    .details =
        Você vê o golpe deste turno e o do próximo, e ninguém erra. Um dano igual à firmeza do rival
        interrompe um golpe lento. Os ferimentos se acumulam, e há um treino após cada vitória.
        Todos começam iguais: seu lutador só empresta o nome e a raça.
    .example = dbz tournament namek
help-guard = Defender, no torneio
    .details = Você sofre um terço do golpe, a não ser que seja um agarrão.
    .example = dbz tournament; dbz guard
help-charge = Carregar ki, no torneio
    .details = Você ganha tanto ki quanto tem de espírito, mas os golpes doem 50% mais.
    .example = dbz tournament; dbz charge
help-train = Treinar, entre duas lutas do torneio
    .training = Uma das opções: um atributo, semente ou uma técnica
    .example = dbz train semente
help-resign = Desistir do duelo ou do torneio
    .example = dbz tournament; dbz resign
value-attack = ataque
value-spirit = espírito
value-stamina = estamina
value-senzu = semente

saibaman = Saibaman
    .intro = Alguém rega uma semente, e um Saibaman brota do chão.
    .wins = Você perdeu. Yamcha manda um abraço solidário.
    .loses = Você venceu! O Saibaman vira adubo.
raditz = Raditz
    .intro = Raditz pousa, quase só cabelo. “Reunião de família. Que tédio.”
    .wins = Você perdeu. Nem Raditz esperava por essa.
    .loses = Você venceu! Raditz avisa que os outros são mais fortes. E são.
nappa = Nappa
    .intro = Nappa estala os dedos, e uma cidade some. Não deixe que ele se fortaleça.
    .wins = Você perdeu. Nappa pergunta se pode levar você para casa.
    .loses = Você venceu! Nappa chama Vegeta, que está ocupado.
ginyu = Ginyu
    .intro = O Capitão Ginyu faz pose. Cuidado: algumas poses revidam.
    .wins = Você perdeu, e ainda tem que entrar na coreografia.
    .loses = Você venceu! Ginyu sai do ringue em forma de sapo.

cover-tournament = Torneio Dragon Ball
    .about = Sete rivais, e todo golpe é anunciado. Leia dois turnos à frente, guarde ki para os golpes grandes e treine a cada vitória.
    .length = Uns 15 minutos
    .record = Torneios vencidos: { $wins }. Perdidos: { $losses }.
banner-champion = O título é seu!
contender-saiyan = Saiyajin: Kamehameha, e +{ $more } de força com metade da vida ou menos
contender-human = Humano: Kienzan e Taiyoken, mais vida e lugar para quatro técnicas
contender-namek = Namek: Makankosappo, e revive uma vez com um quarto da vida
tournament-progress = { $name }: venceu { $wins } de { $bouts } lutas
tournaments = Torneio
entered = { $name } entra no torneio: são { $bouts } rivais, e os ferimentos se acumulam. Eles anunciam os golpes: carregue ki quando der, e responda aos mais fortes.
bout = Luta { $number } de { $bouts }: { $rival }
power = força { $power }
poise = firmeza { $poise }
drilling = Makankosappo chega: { $damage }
super-saiyan = Super!
spare-life = revive 1x
now = Agora
next-turn = A seguir
later = Depois, sai um ao acaso deste saco, até ele esvaziar:
in-bag = { $count ->
        [one] { $intent }
       *[other] { $intent } ×{ $count }
    }

intent-strike = soco { $amount }
    .rule = um golpe comum
    .made = { $rival } acerta um soco: você sofre { $taken }.
intent-blast = rajada { $amount }
    .rule = lenta: cause { $poise } para interromper, ou defenda
    .made = A rajada de { $rival } ilumina o ringue: você sofre { $taken }.
intent-grab = agarrão { $amount }
    .rule = fura a defesa e tira { $ki } de ki
    .made = { $rival } arremessa você, e seu ki se espalha: você sofre { $taken }.
intent-counter = revide { $amount }
    .rule = só acerta se você causar dano
    .made = Era o que { $rival } esperava: você sofre { $taken }.
intent-block = bloqueio
    .rule = reduz seu dano a um terço
    .made = { $rival } se fecha atrás dos braços.
intent-power-up = fúria { $amount }
    .rule = soma a todos os golpes; { $poise } de dano interrompe
    .made = { $rival } grita por um episódio inteiro: +{ $amount } em cada golpe.
intent-mend = cura { $amount }
    .rule = recupera vida; { $poise } de dano interrompe
    .made = { $rival } recupera { $mended } de vida.
intent-taunt = deboche
    .rule = nada: boa hora para carregar ki
    .made = { $rival } explica por que você não tem chance.
fate-broken = { $rival } cambaleia e perde o golpe!
fate-dodged = { $rival } acerta uma miragem.
fate-wasted = { $rival } fica sem ter o que revidar.

move-attack = Atacar
move-guard = Defender
    .used = { $user } firma os pés.
move-charge = Carregar
    .used = Pedrinhas flutuam em volta de { $user }: ki { $ki }.
drill-aimed = { $user } leva dois dedos à testa. Makankosappo, no próximo turno!
dragon-fist = { $user } encara o golpe com um dragão dourado: Ryuken!
deed = { $deed }{ $dealt ->
        [0] {""}
       *[other] {" "}{ $dealt } de dano.
    }{ $healed ->
        [0] {""}
       *[other] {" "}+{ $healed } de vida.
    }
came-back = { $name } cai... e se regenera, com { $life } de vida!
went-super = O cabelo de { $name } fica dourado: Super Saiyajin! +{ $more } de força.
rule-attack = força; +{ $combo } por ataque seguido, até 3
rule-guard = sofre um terço do golpe
rule-charge = +{ $spirit } de ki; golpes doem 50% mais
rule-kamehameha = 5 x força
rule-masenko = 3 x força; vale como ataque seguido
rule-kienzan = 4 x força; ignora bloqueio e revide
rule-taiyoken = interrompe qualquer golpe
rule-zanzoken = ataca e desvia do golpe
rule-kyushu = 2 x força, e cura o mesmo tanto
rule-kaioken = força, e depois +{ $boost } de força na luta
rule-genkidama = gasta todo o ki: 1,5 x força por ki
rule-ryuken = força, mais o golpe do rival
rule-makankosappo = 5 x força, somado ao próximo turno
column-deal = Causa
column-take = Sofre
figures = { $cost } de ki, causa { $dealt }, sofre { $taken }
would-win = vence a luta!
would-lose = você cairia!
would-break = interrompe: { $intent }!

choose-training = Você descansa (até +{ $rest } de vida). Escolha um treino
senzu = Semente
offer-attack = força { $from } -> { $to }
offer-spirit = ki ao carregar, e no começo da luta: { $from } -> { $to }
offer-stamina = +{ $more } de vida, e vida máxima { $from } -> { $to }
offer-senzu = a semente dos deuses: vida { $from } -> { $to }
offer-technique = { $cost } de ki: { $rule }
slots = Você sabe { $known } de no máximo { $slots }: { $techniques }
next-rival = Próximo rival: { $rival }, vida { $life }, firmeza { $poise }
resigned = { $name } desce do ringue.
champion = O torneio é de { $name }! Mr. Satan fica com a fama. Pontos: { $score }.
eliminated = Lutas vencidas: { $wins } de { $bouts }. Pontos: { $score }.

error-no-tournament = Isso é para o torneio, e não há nenhum.
    .hint = Entre em um com: dbz tournament
error-tournament-over = Este torneio já acabou.
    .hint = Entre em outro com dbz tournament, ou duele com: dbz fight freeza
error-in-tournament = Você está em um torneio.
    .hint = Continue lutando, ou desista com: dbz resign
error-train-first = A próxima luta começa depois do treino.
    .hint = Digite dbz train e uma das opções: { $options }
error-no-training = O treino vem depois de uma vitória.
    .hint = Veja a luta com: dbz show
error-not-offered = “{ $name }” não está entre as opções desta vez.
    .hint = { one-of }
