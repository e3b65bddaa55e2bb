plugin-written = O plug-in { $name } foi criado. As regras ficam em { $rules }, e os comandos, em { $manifest }.
plugin-added = { $name } foi adicionado.
plugin-upgraded = { $name } foi atualizado. O estado continua o mesmo.
plugin-linked = A pasta fica onde está: as edições valem na hora, e o que ele imprime aparece.
plugin-copied = A pasta foi copiada. Depois de editar, adicione de novo, ou use --link.
plugin-removed = { $name } foi removido. O estado fica na campanha, para quando ele for adicionado de novo.
no-plugins = Nenhum plug-in foi adicionado. Crie um com: plugin new NOME
plugin-refused = { $module } recusou o comando ({ $code }).
error-no-plugin = Nenhum plug-in com o nome “{ $name }” foi adicionado.
    .hint = { $advice }
error-bad-plugin-name = “{ $name }” não serve de nome de módulo.
    .hint = Use letras minúsculas, algarismos, - e _, começando por uma letra.
error-folder-exists = { $path } já existe.
    .hint = Ficou como estava. Escolha outro nome.
error-plugin-renamed = O manifesto em { $path } não é mais o de { $name }.
    .hint = Use plugin remove { $name } e adicione a pasta de novo.
error-plugin-too-large = { $path } passa do limite de { $limit } MiB ou { $files } arquivos.
    .hint = Deixe a pasta onde está, com --link.

## The manifest

error-no-manifest = { $path } não existe.
    .hint = Indique a pasta de um plug-in. plugin new NOME cria uma, e plugin remove NOME esquece uma que sumiu.
error-bad-manifest = { $path }, linha { $line }: { $why }
    .hint = Corrija essa linha. plugin new NOME cria um manifesto para comparar.
manifest-protocol = este perim só fala o protocolo { $known }.
manifest-module-name = um nome tem até { $limit } letras minúsculas, algarismos, - e _, e começa por uma letra.
manifest-word = “{ $name }” deve ser uma palavra só, de até { $limit } letras, algarismos, - e _.
manifest-twice = o nome “{ $name }” já está em uso aqui.
manifest-run = run precisa de um programa, como em ["python3", "main.py"].
manifest-no-commands = um plug-in precisa de pelo menos um [[command]].
manifest-timeout = timeout é um número de segundos, maior que 0 e até { $limit }.
manifest-switch = um switch não recebe valor, então não pode ter many nem one_of.
manifest-one-of = one_of precisa de pelo menos um valor, todos do tipo do argumento.
manifest-many = só o último argumento, fora as flags, pode ter many.
manifest-optional = um argumento obrigatório não pode vir depois de um opcional.
manifest-example = cada comando de um exemplo começa por “{ $module }”.
manifest-key = “{ $name }” não pode ser usada. Use um caractere que não seja q, u ou ?, ou uma destas: { $names }.
manifest-tick = o tempo real precisa de tick e de every_ms, de pelo menos { $least }.

## The program

error-plugin-failed = O plug-in { $module } falhou: { $cause }.{ $errors }
    .hint = { $denied ->
        [1] { plugin-needs-hint }
       *[0] Nada foi alterado, e o próximo comando o inicia de novo. Quem o escreveu pode procurar a falha com: plugin test PASTA
    }
plugin-errors = { "" }
    O final da saída de erro dele:
    { $lines }
plugin-line = { plugin-last-line }
    { $below }
plugin-last-line = { "  " }{ $line }
plugin-cannot-start = não deu para iniciar { $program } ({ $cause })
plugin-exited = ele saiu com o código { $code } antes de responder
plugin-ended = ele foi encerrado, ou fechou a saída, antes de responder
plugin-silent = ele não deu uma linha completa em { $seconds } s
plugin-interrupted = ele foi interrompido
plugin-flood = a resposta passa do limite de { $limit } MiB
plugin-not-utf8 = a resposta não está em UTF-8
plugin-babble = ele imprimiu “{ $line }”, que não é um objeto JSON em uma linha. Todo o resto deve ir para a saída de erro
plugin-bad-key = “{ $key }” veio errado na resposta: { $why }

## The sandbox

plugin-sandboxed = Ele roda isolado, sem acesso aos seus arquivos, à rede ou às suas variáveis de ambiente.
plugin-allowed = Ele roda isolado, mas pode { $needs }.
plugin-unconfined = Ele roda sem isolamento, com todas as suas permissões.
plugin-asks = O plug-in { $name } pede para { $needs }.
need-network = usar a rede
need-files = ler e alterar todos os seus arquivos
need-environment = ver as suas variáveis de ambiente
need-and = { $before } e { $need }
plugin-needs-hint = O isolamento pode ter negado algo a ele. Para usar arquivos, a rede ou variáveis de ambiente, o plug-in declara isso no plugin.toml, como em needs = ["files"], e é adicionado de novo.
plugin-over-memory = usou mais de { $limit } MiB de memória
plugin-over-disk = gravou mais de { $limit } MiB em arquivos
plugin-over-tasks = passou de { $limit } processos e threads
trial-denied =
    { $detail }
    { plugin-needs-hint }
error-needs-consent = { plugin-asks }
    .hint = Ele não foi executado. Se você confia nele: { $command } --allow { $allow }
error-bad-need = “{ $word }” não é algo que um plug-in possa pedir.
    .hint = Use um ou mais destes: { $options }.
error-plugin-sandbox-failed = Não deu para iniciar o isolamento: { $cause }.
    .hint = Confira se TMPDIR é uma pasta com espaço. Se você confia no plug-in, adicione-o com --unconfined.

## plugin test

trial-passed = { $name } passou. Exemplos rodados: { $examples }. Jogadas ao acaso: { $moves }.
trial-example-refused = Um exemplo de { $name } é recusado em todos os estados testados:
trial-choice-refused = { $name } oferece o último destes comandos e depois o recusa:
trial-idle-action = { $name } oferece o último destes comandos como ação, mas ele não muda nada:
trial-look-changes = O comando look de { $name } muda o estado:
trial-crash = { $name } falha no último destes comandos:
trial-two-answers = { $name } responde ao último destes comandos de dois jeitos:
trial-answers =
    Uma vez:   { $first }
    Outra vez: { $second }
    Tire todo número aleatório da seed do pedido, e não guarde nada fora do state.
trial-repeat = Depois de adicioná-lo, veja com: { $command }
