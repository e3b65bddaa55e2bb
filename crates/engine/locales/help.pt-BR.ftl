heading-modules = Módulos
heading-commands = Comandos
heading-arguments = Argumentos
heading-examples = Exemplos
topic-aliases = Também: { $aliases }
help = Jogos, desafios e calculadoras de três listas de programação, em um só prompt
    .example = modules
arg-module = O nome de um módulo
arg-snapshot = Um nome, ou um arquivo se tiver separador de pastas ou terminar em .bin
help-modules = Listar os módulos
    .example = modules
help-use = Dispensar o nome do módulo nos comandos dele
    .example = use heap; push 7; pop; back
help-back = Sair do módulo em uso
    .example = use heap; back
help-choices = Listar comandos que dariam certo agora
    .example = choices heap
help-reset = Zerar um módulo
    .example = reset heap
help-save = Salvar este ponto da campanha
    .details = A campanha se salva sozinha a cada comando. Um ponto salvo é um lugar para onde voltar.
    .example =
        save antes-do-chefe
        save copia.bin
help-restore = Voltar a um ponto salvo
    .details = O ponto salvo fica como está, e undo desfaz a restauração.
    .example = save antes-do-chefe; restore antes-do-chefe
help-recover = Recuperar uma campanha danificada
    .details = O arquivo danificado fica guardado com outro nome, e a última cópia boa entra no lugar dele.
    .example = recover
help-quit = Sair; Ctrl-D também sai
    .example = quit
help-help = Explicar um módulo ou um comando
    .topic = Um módulo, um módulo e um comando dele, um comando, ou all
    .example = help save
help-status = Mostrar o arquivo da campanha e cada módulo em uso
    .example = status
help-observe = Mostrar um jogo como um bot o vê, com todas as jogadas possíveis
    .example = observe maze
help-seed = Trocar a semente dos dados
    .seed = A mesma semente e os mesmos comandos dão o mesmo jogo
    .example = seed 42
help-undo = Desfazer a última mudança
    .details = Volta mais de cem mudanças, mesmo depois de fechar e abrir o perim. O log mostra quais são.
    .module = Só as mudanças deste módulo, sem mexer nas dos outros
    .example =
        heap push 7; undo
        heap push 1; heap push 2; maze new; undo 2 --in heap
help-redo = Refazer o que foi desfeito
    .module = Só as mudanças deste módulo
    .example = heap push 7; undo; redo
arg-steps = Quantos passos: todos eles, ou nenhum
help-log = Listar as mudanças que o undo pode desfazer
    .count = Quantas, da mais nova para a mais antiga
    .example = log 5
help-saves = Listar os pontos salvos com nome
    .example = saves
help-saves-delete = Apagar um ponto salvo de vez
    .name = O ponto salvo
    .example = save rascunho; saves delete rascunho
help-saves-rename = Dar outro nome a um ponto salvo
    .old = O nome atual
    .new = O novo nome
    .example = save rascunho; saves rename rascunho definitivo
help-export = Gravar a campanha inteira em JSON legível
    .file = Onde gravar
    .example = export campanha.json
help-import = Transformar uma exportação na campanha atual
    .details = O arquivo é conferido antes, e undo desfaz a importação.
    .file = Um arquivo gravado pelo export
    .example = export campanha.json; import campanha.json
help-lang = Trocar o idioma
    .details = Se digitada no terminal, a escolha vale também para as próximas vezes.
    .lang = Inglês ou português do Brasil
    .example = lang en
help-config = Mostrar as configurações e o arquivo onde ficam
    .example = config
help-config-set = Mudar uma configuração
    .key = lang, color, animation, edit_mode, pager, aliases.NOME ou keys.TECLA
    .value = O novo valor; "" remove um apelido, uma tecla ou o paginador
    .example =
        config set edit_mode vi
        config set pager off
        config set aliases.p heap push
        config set keys.h left
help-challenge = Jogar a mesma partida que todo mundo, sem segunda chance
    .example = challenge start maze sexta; challenge quit; challenge records
help-challenge-start = Guardar o seu jogo e começar um desafio
    .game = Um jogo
    .code = Qualquer palavra; o padrão é a data de hoje
    .example = challenge start maze sexta; challenge quit
help-challenge-quit = Desistir e voltar ao seu jogo
    .example = challenge start maze; challenge quit
help-challenge-records = Listar os desafios que você já jogou
    .example = challenge records
help-challenge-share = Imprimir umas linhas para colar numa conversa, com um token das suas jogadas
    .number = O número dele na lista de desafios; o padrão é o último
    .example = challenge start maze; challenge quit; challenge share
help-challenge-watch = Assistir ao desafio de alguém, ou a um dos seus
    .details = A pontuação é refeita a partir das jogadas, e nada do que é seu muda.
    .token = Um token de challenge share, ou um número da sua lista de desafios
    .example = challenge start maze; challenge quit; challenge watch 1
help-challenge-replay = Imprimir um script que repete um desafio
    .number = O número dele na lista de desafios
    .example = challenge start maze; challenge quit; challenge replay 1

group-games = Jogos
group-tools = Ferramentas
group-explore = Explorar
group-play = Jogar
group-history = Voltar atrás
group-saves = Salvar
group-shell = O shell
more-help =
    help MÓDULO ou help COMANDO explica cada um, com exemplos.
    help all diz o que faz cada um deles.
