## The prompt

history-unsaved = Não deu para gravar o histórico de comandos em { $path } ({ $cause }).
error-two-sources = “{ $word }” começa um comando, mas os comandos já vêm de --exec ou --script.
    .hint = Deixe todos dentro das aspas, como em: perim --exec 'help; modules'
error-output-failed = Não deu para escrever a saída: { $cause }.
    .hint = O que rodou está salvo. Mande a saída para outro lugar.
error-terminal-failed = Não deu para usar o terminal: { $cause }.
    .hint = Passe os comandos com --exec ou --script.

## Full-screen play

error-source-too-deep = { $path } passaria do limite de { $limit } scripts um dentro do outro.
    .hint = Procure um arquivo que chame a si mesmo com source.

## Help

heading-name = Nome
heading-synopsis = Sinopse
heading-flags = Opções
heading-exit = Código de saída
ways-to-run =
    perim                       abre o prompt, ou roda as linhas de um pipe
    perim COMANDO...            roda um comando
    perim --exec 'CMD; CMD'     roda vários
    perim --script ARQUIVO      roda um arquivo de comandos
exit-codes =
    O código de saída é 0 se deu tudo certo, 1 se uma regra recusou um comando, 2 se um comando ou
    uma opção não foi entendida e 3 se não deu para ler ou gravar um arquivo.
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
help-batch = Responder a entradas no formato do exercício
    .details = Lê a entrada padrão e imprime uma resposta por linha, sem perguntas e sem salvar nada.
    .example = batch heap
help-completions = Imprimir o autocompletar para um shell
    .shell = O shell
    .example = completions bash
help-man = Imprimir a página de manual
    .example = man
help-source = Rodar os comandos de um arquivo
    .file = Um script
    .example = source jogadas.txt
help-history = Listar as últimas linhas digitadas no prompt
    .count = Quantas; o padrão é 20
    .example = history 5
help-clear = Limpar a tela
    .example = clear

confirm-prompt = Continuar? [s/N]

group-front-end = Exercícios
