## The story. The stages' titles and the old mobs' lines are those of `rpg`.

story-start =
    O festival foi bom, então vocês marcaram uma turnê. Aí o baixista foi tirar um cochilo em casa,
    e levou o único mapa da Kombi.

    As dunas dele ficam a cinco cidades daqui, e todo mundo que vocês derrotaram agora tem uma casa
    de shows. Lira canta, Volt toca guitarra e Bumbo dirige. A primeira plateia já está subindo no
    palco.
story-2 =
    Rumo à selva, onde Intress abriu uma boate. Toda parede é espelho, e ela é a única atração que
    já contratou.
story-3 =
    O estacionamento agora tem palco. MC Baidu diz que tocar lá é grátis, e que as caixinhas já vêm
    marcadas.
story-4 =
    A pirâmide autorizou o show, para dois músicos. Maverick decide quais, e se reserva o direito de
    mudar de ideia.
story-5 =
    As dunas. Em algum lugar, o baixista dorme em cima do mapa. Vai ser preciso acordá-lo, e depois
    sobreviver a isso.
story-won =
    Kynish abre um olho. “Tinha ensaio?” Tinha cinco cidades, diz Lira. Ele pensa um pouco, pega o
    baixo e é carregado para a Kombi, com cama e tudo.

    A última noite lota. Van Bloot cuida do bar, Intress cuida da luz, e o site de ingressos não
    instala nada. Bumbo enfim desdobra o mapa. É uma fronha.

    A crítica escreve: “O trio está cada vez melhor.”

## Enemies. A name takes at most 11 columns, and with its habit at most 76.

enemy-marrillian = M'arrillian
    .habit = vem como a maré: o fundo, o meio, depois todo mundo.
enemy-mipedian = Mipedian
    .habit = ganha { $n } de força quando outro inimigo cai.
enemy-takinon = Takinon
    .habit = protege o bando todo, depois bate forte na frente.
enemy-chaor = Fã de Chaor
    .habit = fortalece o bando todo, rodada sim, rodada não.
enemy-sarah = Servidor
    .habit = caça quem tem menos vida, esteja onde estiver.
enemy-nauthilax = Defensor
    .habit = tem espinhos: cada golpe nele devolve { $n } a quem toca.
enemy-medusa = Medusa
    .habit = o olhar dela atravessa defesa e espinhos.
enemy-cerberus = Cérbero
    .habit = tentar tontear ou ninar só lhe dá { $n } de força.
enemy-centaur = Centauro
    .habit = se levar { $n } em golpes numa rodada, refuga e perde a vez.
enemy-chimera = Quimera
    .habit = tem casca grossa: cada golpe nela causa { $n } a menos.
enemy-sphinx = Esfinge
    .habit = exige silêncio a cada três rodadas. Gaste o agito antes.
enemy-mummy = Múmia
    .habit = drena sua mana, depois se cura e se livra de todo o chiado.
enemy-spectre = Espectro
    .habit = mal está ali: nenhum golpe nele causa mais de { $n }.
enemy-sheep = Carneiro
    .habit = dá sono, e ganha { $n } de força quando outro inimigo cai.
    .greeting = Ele conta a gente toda noite. Perguntar como vamos, ninguém pergunta.
enemy-bat = Morcego
    .habit = passa por cima da frente e morde quem está atrás.
enemy-reflection = Miragem
    .habit = aparece pelas costas: o meio, depois o fundo.
enemy-critic = O Crítico
    .habit = ganha { $n } de força por música que não golpeia ninguém.
    .greeting = Eu preferia a primeira fase de vocês. A do silêncio.
enemy-engineer = Técnico
    .habit = corta a mana, bate muito forte na frente, depois zera o agito.
    .greeting = Mais voz no retorno? Eu estava pensando em menos.
enemy-heckler = Chato
    .habit = enche a sua mão de vaias. Tonteá-lo lhe dá { $n } de força.
    .greeting = Toca Raul! Não, essa não! Toca outra do Raul!
enemy-lawyer = Advogado
    .habit = ganha { $n } de força por música além da terceira da rodada.
    .greeting = Meu cliente é dono do acorde de sol.
enemy-tribute = Banda Cover
    .habit = copia metade da defesa de cada música, e toda a cura.
    .greeting = Nós somos vocês, só que pontuais.
enemy-van-bloot = Van Bloot
    .habit = bebe: cura toda a vida que tira da banda. Defenda-se.
    .greeting = Bem-vindos à minha casa. A banda tem bebida grátis. Digo, a banda é.
    .farewell = Pois bem, podeis usar o segundo camarim.
enemy-intress = Intress
    .habit = espelha: soma ao golpe metade do maior que levou na rodada.
    .greeting = Tudo o que vocês fazem, eu faço me olhando no espelho.
    .farewell = Eu caí bonito? Digam que eu caí bonito.
enemy-mc-baidu = MC Baidu
    .habit = cada Barra que ficar na sua mão soma { $n } ao golpe dele.
    .greeting = Fiz umas melhorias no seu repertório. Reiniciar agora?
    .farewell = Alguns componentes não puderam ser removidos...
enemy-maverick = Maverick
    .habit = a cada rodada, alguém ✗ fica fora da lista: não toca nem anda.
    .greeting = Aqui diz “mais um”. Estou contando mais dois.
    .farewell = Tá bom. Mas se sair não volta.
enemy-kynish = Kynish
    .habit = { $n } músicas o acordam por uma rodada: leva +50% e dá { $tantrum } em todos.
    .greeting = Zzz... se isso for um prato... zzz... eu acabo com o mundo.
    .farewell = Já levantei. Já levantei!

## Stops. A story takes at most four lines of 43 columns, or of 31 beside a picture.

stop-spoils = Depois do show
    .story = Leve uma, ou nenhuma: em repertório curto, as boas voltam mais cedo.
    .relics = Leve uma. Relíquia vale em toda luta, sem precisar tocar.
stop-encore = Mais um!
    .story =
        Uma noite em cama de verdade: as feridas fecham, e cada um ganha { $n } de vida para sempre.
stop-chest = Um case perdido
    .story = Caiu do caminhão de uma banda melhor. Na Kombi só cabe uma coisa.
stop-rest = Um acostamento
    .story = Uma fogueira, uma lata de feijão e tempo para uma coisa só.
stop-merchant = O mascate
    .story = “Tudo original, e uma parte é até minha.” Compre o que puder pagar.
stop-crossroads = A encruzilhada
    .story =
        Um cavalheiro de cascos oferece o trato de sempre. Alma ele já tem de sobra, diz, mas aceita
        um pouco de sangue.
    .choice-1 = Assinar o contrato longo
    .choice-2 = Pedir só uma afinada
stop-sponsor = Um patrocinador
    .story = O Rei dos Colchões adora o som de vocês, e pergunta se ele não poderia falar de colchões.
    .choice-1 = Vender-se
    .choice-2 = Só testar o mostruário
stop-bassist = Um candidato
    .story =
        Alguém respondeu ao anúncio de baixista, com um ano de atraso. Ela é ótima. Vocês explicam
        que a vaga é de um sujeito que está dormindo.
    .choice-1 = Roubar a melhor ideia dela
    .choice-2 = Cobrar taxa de inscrição
stop-diner = O restaurante de estrada
    .story = Tem canja, e tem O Desafio, que vem com termo de responsabilidade e encara você de volta.
    .choice-1 = A canja
    .choice-2 = O Desafio
stop-producer = Um produtor
    .story =
        Ele ouve nove segundos de olhos fechados. “Eu sinto menos”, diz. “Ou mais. De alguma coisa.”
    .choice-1 = Menos
    .choice-2 = Mais
stop-shortcut = Um atalho
    .story =
        Bumbo conhece um caminho. À esquerda, o pedágio. À direita, o que Bumbo chama de
        “praticamente uma ponte”.
    .choice-1 = Praticamente uma ponte
    .choice-2 = O pedágio
stop-wedding = Um casamento
    .story = Dois trolls ficaram sem o harpista, ou o comeram. Perguntam se vocês sabem alguma lenta.
    .choice-1 = Tocar a valsa
    .choice-2 = Atacar o bufê
stop-radio = A rádio local
    .story =
        O programa da manhã tem um ouvinte, que é também o operador. O armário de brindes não é
        aberto há anos.
    .choice-1 = Gravar a vinheta
    .choice-2 = Tocar ao vivo
stop-guru = Um guru
    .story =
        Ele já teve banda, e desde então mora nesta pedra. Ensina a inspirar. Expirar é no módulo
        avançado.
    .choice-1 = Fazer os dois módulos
    .choice-2 = Praticar o desapego
stop-pawnshop = Uma casa de penhores
    .story =
        A vitrine está cheia de sonhos de outras bandas, com pouco uso. Uma placa avisa que também
        compram dentes.
    .choice-1 = Comprar um sonho
    .choice-2 = Vender uns dentes
