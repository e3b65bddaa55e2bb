heading-name = Nome
heading-synopsis = Sinopse
heading-modules = Módulos
heading-commands = Comandos
heading-arguments = Argumentos
heading-flags = Opções
heading-examples = Exemplos
heading-exit = Código de saída
topic-aliases = Também: { $aliases }
more-help = Mais detalhes e exemplos: help MÓDULO, help MÓDULO COMANDO ou help COMANDO
ways-to-run =
    perim                       abre o prompt, ou roda as linhas de um pipe
    perim COMANDO...            roda um comando
    perim --exec 'CMD; CMD'     roda vários
    perim --script ARQUIVO      roda um arquivo de comandos
exit-codes =
    O código de saída é 0 se deu tudo certo, 1 se uma regra recusou um comando, 2 se um comando ou
    uma opção não foi entendida e 3 se não deu para ler ou gravar um arquivo.

help = Jogos, desafios e calculadoras de três listas de programação, em um só prompt
    .example = modules

arg-exec = Rodar estes comandos; pode ser repetida
arg-script = Rodar os comandos de um arquivo
arg-keep-going = Continuar depois de um erro, e ainda assim sair com código de erro
arg-json = Imprimir um objeto JSON por comando
arg-load = Retomar esta campanha e salvar o progresso nela
arg-no-save = Partir de uma campanha em branco, ou da de --load, sem salvar nada
arg-data-dir = Guardar os jogos salvos aqui; PERIM_DATA_DIR faz o mesmo
arg-seed = Trocar a semente dos dados: os mesmos comandos dão o mesmo jogo
arg-lang = O idioma; sem ela, vale o do sistema
arg-color = Quando usar cores; auto respeita NO_COLOR e pipes
arg-help = Mostrar esta página
arg-version = Mostrar a versão
arg-module = O nome de um módulo
arg-snapshot = Um nome, ou um arquivo se tiver separador de pastas ou terminar em .bin

help-help = Explicar um módulo ou um comando
    .topic = Um módulo, um módulo e um comando dele, ou um comando
    .example = help save
help-modules = Listar os módulos
    .example = modules
help-menu = Usar menus numerados em vez de comandos
    .details = Cada opção pergunta o que for preciso e mostra o comando que rodou. No menu também dá para digitar comandos, undo e save.
    .example = menu
help-play = Jogar em tela cheia, uma tecla por jogada
    .details = Ande com wasd ou com as setas. ? lista as teclas, u desfaz uma jogada e q sai. O progresso vai sendo salvo.
    .example = play rpg
help-use = Dispensar o nome do módulo nos comandos dele
    .example = use heap; push 7; pop; back
help-back = Sair do módulo em uso
    .example = use heap; back
help-choices = Listar comandos que dariam certo agora
    .example = choices heap
help-undo = Desfazer a última mudança
    .details = Volta mais de cem comandos, mesmo depois de fechar e abrir o perim.
    .example = heap push 7; undo
help-redo = Refazer o que foi desfeito
    .example = heap push 7; undo; redo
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
help-saves = Listar os pontos salvos com nome
    .example = saves
help-recover = Recuperar uma campanha danificada
    .details = O arquivo danificado fica guardado com outro nome, e a última cópia boa entra no lugar dele.
    .example = recover
help-batch = Responder a entradas no formato do exercício
    .details = Lê a entrada padrão e imprime uma resposta por linha, sem perguntas e sem salvar nada.
    .example = batch heap
help-lang = Trocar o idioma
    .lang = Inglês ou português do Brasil
    .example = lang en
help-completions = Imprimir o autocompletar para um shell
    .shell = O shell
    .example = completions bash
help-man = Imprimir a página de manual
    .example = man
help-quit = Sair; Ctrl-D também sai
    .example = quit
