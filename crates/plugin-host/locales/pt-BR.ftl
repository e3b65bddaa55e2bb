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
plugin-not-json = ele imprimiu “{ $line }”, que não é um objeto JSON em uma linha. Todo o resto deve ir para a saída de erro
plugin-bad-key = “{ $key }” veio errado na resposta: { $why }

## The sandbox

plugin-sandboxed = Ele roda isolado, sem acesso aos seus arquivos, à rede ou às suas variáveis de ambiente.
plugin-allowed = Ele roda isolado, mas pode { $needs }.
plugin-unconfined = Ele roda sem isolamento, com todas as suas permissões.
need-network = usar a rede
need-files = ler e alterar todos os seus arquivos
need-environment = ver as suas variáveis de ambiente
need-and = { $before } e { $need }
plugin-needs-hint = O isolamento pode ter negado algo a ele. Para usar arquivos, a rede ou variáveis de ambiente, o plug-in declara isso no plugin.toml, como em needs = ["files"], e é adicionado de novo.
plugin-over-memory = usou mais de { $limit } MiB de memória
plugin-over-disk = gravou mais de { $limit } MiB em arquivos
plugin-over-tasks = passou de { $limit } processos e threads
conformance-denied =
    { $detail }
    { plugin-needs-hint }
error-needs-consent = O plug-in { $name } pede para { $needs }.
    .hint = Ele não foi executado. Se você confia nele: { $command } --allow { $allow }
error-bad-need = “{ $word }” não é algo que um plug-in possa pedir.
    .hint = Use um ou mais destes: { $options }.
error-plugin-sandbox-failed = Não deu para iniciar o isolamento: { $cause }.
    .hint = Confira se TMPDIR é uma pasta com espaço. Se você confia no plug-in, adicione-o com --unconfined.

## plugin test

conformance-passed = { $name } passou. Exemplos rodados: { $examples }. Jogadas ao acaso: { $moves }.
conformance-example-refused = Um exemplo de { $name } é recusado em todos os estados testados:
conformance-choice-refused = { $name } oferece o último destes comandos e depois o recusa:
conformance-idle-action = { $name } oferece o último destes comandos como ação, mas ele não muda nada:
conformance-look-changes = O comando look de { $name } muda o estado:
conformance-crash = { $name } falha no último destes comandos:
conformance-two-answers = { $name } responde ao último destes comandos de dois jeitos:
conformance-answers =
    Uma vez:   { $first }
    Outra vez: { $second }
    Tire todo número aleatório da seed do pedido, e não guarde nada fora do state.
conformance-repeat = Depois de adicioná-lo, veja com: { $command }

## Help

help-plugin = Escrever, testar e adicionar módulos em qualquer linguagem
    .details = Um plug-in roda isolado. Para usar os seus arquivos, a rede ou as suas variáveis de ambiente, ele precisa pedir.
    .example = plugin new pote --in python; plugin add pote --link; pote add 5
help-plugin-new = Criar uma pasta com um plug-in que já funciona
    .name = O nome do módulo e da pasta
    .language = A linguagem; o padrão é python
    .example = plugin new pote --in python
help-plugin-add = Adicionar ou atualizar um plug-in
    .link = Deixar a pasta onde está, para as edições valerem na hora
    .allow = Concordar com o que ele pede: network, files, environment
    .unconfined = Rodar sem isolamento, com todas as suas permissões
    .example = plugin add pote --link
help-plugin-list = Listar os plug-ins adicionados
    .example = plugin list
help-plugin-remove = Remover um plug-in, guardando o estado dele
    .name = O plug-in
    .example = plugin remove pote
help-plugin-test = Rodar os exemplos de um plug-in e depois jogá-lo ao acaso
    .allow = Concordar com o que ele pede: network, files, environment
    .unconfined = Rodar sem isolamento, com todas as suas permissões
    .example = plugin test pote
arg-dir = A pasta onde está o plugin.toml

error-not-agreed = Você não concordou, então nada foi adicionado nem executado.
    .hint = Se mudar de ideia, repita o comando.
