help = Abra portas, vença monstros, junte tesouros e chegue ao nível 10
    .details =
        A força é 1 + nível + equipamentos, e precisa superar o nível do monstro. Senão, é fugir ou
        encarar a coisa ruim. Itens de sobra compram níveis e pagam habilidades. Para ir passo a
        passo: menu munchkin
    .example = munchkin new Ana; munchkin door
help-new = Começar um jogo
    .name = Nome do personagem
    .example = munchkin new Ana
help-door = Abrir porta
    .details = Três em cada quatro portas escondem um monstro; as outras, uma maldição.
    .example = munchkin new; munchkin door
help-fight = Lutar
    .details = Sua força precisa ser maior que o nível do monstro. Guerreira também vence o empate.
    .example = munchkin fight
help-flee = Fugir
    .details = Você escapa com 5 ou mais no dado. Senão, acontece a coisa ruim do monstro.
    .example = munchkin flee
help-ability = Descartar itens para usar uma habilidade
    .details =
        Clérigo: espantar, um item por +2 de força. Guerreira: fúria, até três, +1 por item. Mago:
        voo, até três, +1 na fuga por item; enfeitiçar, a mochila toda pelo tesouro, sem luta.
        Halfling: escapulir, um item para fugir de novo.
    .ability = espantar, fúria, voo, enfeitiçar ou escapulir
    .example = munchkin ability fúria 1
help-equip = Equipar um item
    .item = O número dele na mochila
    .example = munchkin equip 1
help-unequip = Tirar um item
    .slot = cabeça, armadura, pés ou arma
    .example = munchkin unequip arma
help-sell = Vender itens para comprar nível
    .details = Cada 1.000 de ouro compra um nível, menos o último. Não há troco.
    .example = munchkin sell 1 2 3
help-discard = Descartar itens
    .details = Serve também para pagar o imposto de renda e para aliviar a mochila lotada.
    .example = munchkin discard 1
help-keep = Ficar com o que você tem
    .details = Recusa a nova raça ou classe, ou a segunda fuga do halfling.
    .example = munchkin keep
help-swap = Trocar pela raça ou classe encontrada
    .example = munchkin swap
help-show = Ver personagem
    .example = munchkin new; munchkin show
help-gear = Ver equipamentos
    .example = munchkin new; munchkin gear
help-bag = Ver mochila
    .example = munchkin new; munchkin bag
arg-items = Os números deles na mochila

value-turn = espantar
value-rage = fúria
value-flight = voo
value-charm = enfeitiçar
value-retry = escapulir
value-head = cabeça
value-armour = armadura
value-feet = pés
value-weapon = arma

human = Humano
    .abilities = Nenhuma habilidade, mas muito potencial.
dwarf = Anão
    .abilities = Usa duas armas e carrega seis itens.
elf = Elfo
    .abilities = +1 para fugir e um nível a mais por monstro derrotado.
halfling = Halfling
    .abilities = Vende um item por turno pelo dobro e pode largar um para fugir de novo.
cleric = Clérigo
    .abilities = Volta da morte uma vez e pode largar um item por turno por +2 de força.
wizard = Mago
    .abilities = Pode largar itens para fugir melhor, ou todos pelo tesouro do monstro.
warrior = Guerreira
    .abilities = Vence os empates e pode largar até três itens, por +1 de força cada.

ability-turn = Espantar: descartar um item por +2 de força
    .rule = espantar: o clérigo descarta um item por turno, por +2 de força.
    .used = Você ergue a sua fé, e o monstro se encolhe: +2 de força.
ability-rage = Fúria: descartar até 3 itens, por +1 de força cada
    .rule = fúria: a guerreira descarta até três itens, por +1 de força cada.
    .used = Aquilo era seu! A fúria incha os seus braços.
ability-flight = Magia de Voo: descartar até 3 itens, por +1 na fuga cada
    .rule = voo: o mago descarta até três itens, por +1 na fuga cada.
    .used = Mais leve, você sai um palmo do chão.
ability-charm = Enfeitiçar: trocar a mochila inteira pelo tesouro
    .rule = enfeitiçar: o mago dá todos os itens (ao menos um) pelo tesouro.
    .used = Encantado, o monstro entrega o tesouro e ainda dá tchau.
ability-retry = Descartar um item e fugir de novo
    .rule = escapulir: o halfling que falha na fuga descarta um item e tenta de novo.
    .used = O monstro se distrai, e você passa por baixo das pernas dele.

slot-head = cabeça
    .harm = perca seu capacete
slot-armour = armadura
    .harm = perca sua armadura
slot-feet = pés
    .harm = perca seu calçado
slot-weapon = arma
    .harm = perca uma arma
harm-levels = perca { $levels ->
        [one] um nível
       *[other] { $levels } níveis
    }
harm-best-item = perca o equipamento de maior bônus
harm-backpack = perca tudo o que há na mochila
harm-tax = imposto de renda, de 800 de ouro em itens
harm-race = perca sua raça
harm-class = perca sua classe ou, se não tiver, um nível
harm-race-and-class = perca sua raça e sua classe
harm-death = morte

item = { $item } ({ $slot }, +{ $bonus }, { $price } de ouro)
item-leather-armour = Armadura de Couro
item-bin-bag = Poncho de Saco de Lixo
item-lab-coat = Jaleco Manchado
item-sequin-waistcoat = Colete de Lantejoulas
item-textbook-mail = Cota de Apostilas
item-fridge-door = Porta de Geladeira
item-colander = Escorredor de Macarrão
item-traffic-cone = Cone Emprestado
item-deans-wig = Peruca do Reitor
item-headphones = Fones de Não Escutar
item-bandit-hat = Chapéu de Cangaceiro
item-thinking-cap = Boné com Overclock
item-flip-flops = Chinelo com Prego
item-odd-socks = Meias Trocadas
item-collector-trainers = Tênis de Colecionador
item-football-boots = Chuteiras
item-clogs = Tamancos Trovejantes
item-bus-chasers = Botas de Alcançar Ônibus
item-stale-baguette = Baguete da Semana Passada
item-golden-stapler = Grampeador de Ouro
item-frevo-umbrella = Sombrinha de Frevo
item-t-square = Régua T de Dois Metros
item-keyboard = Teclado Mecânico
item-mothers-slipper = Chinela Teleguiada de Mãe

monster-flowerpot = Vaso de Planta
    .enters = Ele defende sua terra, uns dois quilos dela.
monster-dust-bunny = Bola de Poeira
    .enters = Cresce debaixo do servidor desde 1998.
monster-snooze-alarm = Função Soneca
    .enters = Ataca de nove em nove minutos.
monster-mosquito = Muriçoca da Madrugada
    .enters = Dá para ouvir. Ver, nunca.
monster-canteen-cat = Gato da Cantina
    .enters = Já comeu seis vezes hoje, e nega.
monster-missing-semicolon = Ponto e Vírgula Sumido
    .enters = Está a quarenta linhas de onde diz estar.
monster-flying-cockroach = Barata Voadora
    .enters = Sua coragem durou até ela abrir as asas.
monster-yesterdays-coxinha = Coxinha de Ontem
    .enters = Ela brilha. Só tem medo de halfling.
monster-hysterical-nerd = Nerd Histérico
    .enters = Ele berra que a sua ficha não é canônica.
monster-jammed-printer = Impressora Emperrada
    .enters = Ela sente o cheiro do seu prazo.
monster-capybara = Capivara Indiferente
    .enters = Sentou no seu lugar. Se dá bem com elfos.
monster-group-project = Trabalho em Grupo
    .enters = Cinco cabeças, e nenhuma responde mensagem.
monster-saci = Saci
    .enters = Um redemoinho de gorro vermelho. Com mago ele não mexe.
monster-null-pointer = Ponteiro Nulo
    .enters = Não há nada ali, e está apontando para você.
monster-rush-hour-bus = Ônibus das Seis
    .enters = Sempre cabe mais um. Para anão, passa direto.
monster-hairy-leg = Perna Cabeluda
    .enters = Só a perna. Já chutou metade do Recife.
monster-headless-mule = Mula sem Cabeça
    .enters = Solta fogo pelas ventas, sabe-se lá quais.
monster-registry-ghost = Fantasma da Secretaria
    .enters = Quer tudo em três vias. Clérigo é isento.
monster-beach-shark = Tubarão de Boa Viagem
    .enters = Tinha placa avisando. Tinha várias.
monster-infinite-loop = Laço Infinito
    .enters = Você já viu isso antes. Você já viu isso antes.
monster-calculus-three = Cálculo 3
    .enters = Vem para cima de você em três dimensões.
monster-thesis-committee = Banca do TCC
    .enters = Não é bem uma pergunta, é mais um comentário.

progress = { $name }: nível { $level }, força { $strength } (venceu { $wins }, perdeu { $losses })
welcome = Primeiro dia de faculdade, { $name }, e toda porta esconde alguma coisa. Vença monstros para subir de nível, vista o que eles deixarem e se forme no nível 10. Os monstros crescem junto com o seu nível: não suba sem se equipar.
standing = { $name } ({ $titles }): nível { $level } de 10, força { $strength }
gear = Equipamentos: +{ $bonus }
bag = Mochila: { $count } de { $capacity }, valendo { $gold } de ouro
gold = { $gold } de ouro
resurrection-spent = Sua única ressurreição já foi usada.

monster = { $monster }, nível { $level }! { $entrance }
ignored-level = Não persegue ninguém de nível { $level } ou menos. Você fecha a porta devagar.
ignored-title = Não persegue gente como você. Sem luta, sem prêmio.
odds = Sua força é { $strength }, contra nível { $level } ({ $monster }): { $missing ->
        [0] dá para vencer.
        [one] falta 1.
       *[other] faltam { $missing }.
    }
odds-fleeing = Para fugir, tire { $roll } ou mais no dado. Se não der: { $harm }.
curse = MALDIÇÃO: { $harm }!
victory = Você derrotou { $monster }!
die = Você tira { $roll }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus }
    }
escaped = { die } e escapa, com pouquíssima dignidade.
caught = { die } e tropeça nos próprios pés.
bad-stuff = Coisa ruim: { $harm }.
unharmed = Por sorte, você não tem nada disso a perder.
died = Tudo escurece.
resurrected = Seu deus atende, só desta vez. Você se levanta de novo.
level-up = Você sobe para o nível { $level }.
level-down = Você cai para o nível { $level }.
treasure = Tesouro: { $what }.
race-found = Tesouro: a raça { $title }.
class-found = Tesouro: a classe { $title }.
item-lost = Você perdeu: { $item }.
discarded = Você descartou: { $item }.
equipped = Você equipou: { $item }.
unequipped = Foi para a mochila: { $item }.
sold = A venda rende { $gold } de ouro.
haggled = Na lábia, { $item } sai pelo dobro, e a venda rende { $gold } de ouro.
title-taken = Agora você é { $title }! { $abilities }
title-lost = Você deixou de ser { $title }.
title-declined = Você continua como está.
won = Nível 10! { $name } se forma com louvor, e com quase toda a mobília. Você venceu!
lost = Aqui jaz { $name }, nível { $level }, com a matrícula em dia. Fim de jogo.

ask-retry = Halfling tem segunda chance: largue um item para rolar de novo, ou fique com tudo e encare a coisa ruim ({ $harm }).
ask-tax = O Leão espera. Descarte, de uma vez, itens que somem 800 de ouro ou mais.
ask-offer = Continuar como { $held } (keep) ou trocar para { $found } (swap)?
ask-overflow = A mochila não fecha. Equipe, venda ou descarte { $excess ->
        [one] um item.
       *[other] { $excess } itens.
    }
advice-door = Não há nada esperando por você. Siga com: munchkin door
advice-monster = Há um monstro esperando: munchkin fight, ou munchkin flee
advice-retry = Fuja de novo com munchkin ability escapulir N, ou desista com munchkin keep
advice-tax = Pague o imposto antes, com: munchkin discard N...
advice-offer = Responda antes: munchkin keep, ou munchkin swap
advice-overflow = Alivie a mochila antes, com: munchkin discard N...

menu-item = Item
menu-items = Itens
menu-equip = Equipar um item{ $upgrades ->
        [0] {""}
       *[other] {" "}(tem coisa melhor na mochila!)
    }
menu-bag = { help-bag }{ $upgrades ->
        [0] {""}
       *[other] {" "}(tem coisa melhor!)
    }
menu-no-sale = Vender itens (não rendem um nível agora)
menu-flee = Fugir ({ $roll } ou mais no dado)
menu-give-in = Ficar com os itens e encarar a coisa ruim
menu-tax = Pagar 800 de ouro em itens
menu-keep = Continuar como { $title }
menu-swap = Trocar para { $title }

panel-bag = Mochila: { $count } de { $capacity }
panel-door = Uma porta
panel-tax = Imposto de renda
panel-offer = Manter ou trocar?
panel-overflow = Peso demais
panel-over = Venceu { $wins }, perdeu { $losses }
screen-strength = {"  "}Força { $strength }
screen-level = {" "}nível { $level } de 10
screen-door = Atrás dela, uma maldição ou um monstro de nível { $least } a { $most }.
screen-upgrade = ▲ é melhor do que o que você usa.
screen-can-sell = A mochila já compra um nível.
screen-you = {" "}você: { $strength }
screen-foe = {" "}monstro: { $level }
screen-odds = { $missing ->
        [0] Dá para vencer.
        [one] Falta 1.
       *[other] Faltam { $missing }.
    } Tesouros: { $treasures }.
screen-sale = A venda rende { $gold } de ouro. Um nível custa 1000.
screen-marked = Marcados: { $gold } de ouro.
key-door = abrir a porta
key-fight = lutar
key-flee = fugir
key-ability = { $ability }{ $count ->
        [0] {""}
       *[other] {" "}com { $items }
    }
key-equip = equipar { $items }
key-unequip = tirar
key-sell = vender { $items }
key-discard = largar { $items }
key-give-in = desistir
key-keep = manter
key-swap = trocar
key-mark = marcar
key-gear = em uso
cover = Munchkin
    .about = Arrombe portas, vença monstros, junte tesouros e chegue ao nível 10.
    .length = Uns 10 minutos

error-no-game = Ainda não há um jogo.
    .hint = Comece um com: munchkin new
error-game-over = Este jogo já acabou.
    .hint = Jogue de novo com: munchkin new
error-not-now = Não dá para fazer isso agora.
    .hint = { $advice }
error-too-weak = Para vencer { $monster }, você precisa de mais { $missing } de força.
    .hint = Use uma habilidade, se tiver, ou corra: munchkin flee
error-no-ability = Você não pode usar essa habilidade agora.
    .hint = { $rule }
error-ability-items = Essa quantidade de itens não serve para { $ability }.
    .hint = { $rule }
error-no-such-item = Não há item { $number } na mochila.
    .hint = Veja os números com: munchkin bag
error-repeated-item = O item { $number } aparece duas vezes.
    .hint = Informe cada número uma vez só.
error-empty-slot = Você não está usando nada aí ({ $slot }).
    .hint = Veja o que está usando com: munchkin gear
error-last-level = O último nível não está à venda.
    .hint = Ganhe de um monstro: munchkin door
error-too-little-gold = Isso renderia { $gold } de ouro, e um nível custa 1000.
    .hint = Venda mais itens de uma vez. Veja os valores com: munchkin bag
error-tax-unpaid = Isso vale { $gold } de ouro, e o imposto é de 800.
    .hint = Descarte mais itens de uma vez. Veja os valores com: munchkin bag

judging = cada porta é aleatória, e as telas ficam a critério do aluno
