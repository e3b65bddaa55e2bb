plugin-written = O plug-in { $name } foi criado. As regras ficam em { $rules }, e os comandos, em { $manifest }.
plugin-added = { $name } foi adicionado.
plugin-upgraded = Atualizado para { $name }. Para voltar: { $command }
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
    .hint = Tire o que não for necessário. Uma pasta também pode ficar onde está, com --link.
plugin-unchanged = { $name } foi adicionado de novo. Os arquivos são os mesmos.
plugin-state-kept = Ele continua do estado que está na campanha.
plugin-state-migrated = O estado dele foi migrado.
plugin-moved = Ele vinha de { $old }, e agora vem de { $new }.
plugin-fetched = Para buscar uma versão nova no mesmo lugar: plugin update { $name }
plugin-lacks-runtime = Ele ainda não pode rodar: precisa de { $program }, que não foi encontrado nesta máquina.
plugin-rolled-back = { $name } está de volta.
plugin-state-rolled-back = O estado também, como era na hora da atualização. O mais recente volta com: undo --in { $name }
plugin-purged = { $name } foi removido, com o estado. Se foi engano, o estado volta com: undo
plugin-add-again = E o plug-in, com: { $command }
plugin-removed-blank = { $name } foi removido. Ele não tinha estado.
plugin-packed = { $path } foi criado. Arquivos e pastas: { $count }. Quem receber adiciona com: { $command }
plugin-log-empty = { $name } não imprimiu nada.
plugin-log-failure = perim: { $cause }
plugin-won = Você venceu.
plugin-lost = Você perdeu.
plugin-scored = { $ending } Pontuação: { $score }
update-current = { $name } já está em dia.
update-linked = { $name } está ligado à própria pasta, então está sempre em dia.
update-unknown-source = Não se sabe de onde { $name } veio. Adicione-o de novo uma vez.
update-failed = { $name } não foi atualizado:
info-authors = Autoria
info-homepage = Página
info-source = Origem
info-folder = Pasta
info-state-version = Versão do estado
info-previous = Versão anterior
argument-noted = { $help } ({ $note })
argument-range = de { $min } a { $max }
argument-min = no mínimo { $min }
argument-max = no máximo { $max }
argument-default = o padrão é { $value }
switch-on = sim
switch-off = não
error-not-a-plain-file = { $path } não é um arquivo.
    .hint = Indique um arquivo, e não uma pasta ou um dispositivo.

## Upgrades

error-migration-failed = { $module } não conseguiu migrar o estado da versão { $from } para a { $to }. { $why }
    .hint = Nada foi alterado. Quem o escreveu pode procurar a falha com: plugin test PASTA
migration-no-state = A resposta veio sem state.
error-upgrade-failed = Esta versão de { $module } não funciona, então não foi adicionada. { $why }
    .hint = Nada foi alterado. Quem a escreveu pode procurar a falha com: plugin test PASTA
error-state-newer = O estado de { $module } é da versão { $stored }, e este plug-in só lê até a { $known }.
    .hint = Ele ficou como estava. Use uma versão mais nova do plug-in, ou restaure uma cópia anterior da campanha. Para começar do zero: reset { $module }
error-other-plugin = Este não parece ser o { $name } que veio de { $from }, e ficaria com o nome e o estado dele.
    .hint = Se for uma versão mais nova: { $command } --replace. Se for outro plug-in, use antes: plugin remove { $name } --purge
error-no-previous-version = Nenhuma versão anterior de { $name } está guardada.
    .hint = Só fica a de antes da última atualização. Veja: plugin info { $name }
error-plugin-in-challenge = Não durante um desafio: { $name } precisa manter as regras e o estado até o fim.
    .hint = Termine o desafio, ou desista com: challenge quit
error-plugin-needs-saving = Isso também altera o estado do plug-in, e --no-save não permite.
    .hint = Repita o comando sem --no-save.
error-plugin-busy = Outro perim está alterando { $name }.
    .hint = Tente de novo quando ele terminar.
error-bad-plugin-record = { $path } está danificado, ou vem de um perim mais novo.
    .hint = Use plugin remove { $name }, que guarda o estado, e adicione-o de novo.

## Zips and git

error-no-plugin-source = Não se sabe de onde este plug-in veio.
    .hint = Adicione-o de novo uma vez, com: plugin add PASTA
error-link-needs-folder = --link só vale para uma pasta.
    .hint = Tire o --link, ou descompacte ou clone antes.
error-no-version = { $path } não tem version, que faz parte do nome do zip.
    .hint = Ponha uma linha como version = "1.0.0" abaixo de name.
error-not-a-pack = { $path } já existe, e não é o zip de um plug-in.
    .hint = Ficou como estava. Tire-o daí, ou mude a versão.
error-plugin-escapes = { $path } foi recusado: “{ $entry }” leva para fora da pasta do plug-in.
    .hint = Nada foi gravado. Quem o escreveu pode pôr uma cópia no lugar, ou listar o item no .gitignore.
error-bad-plugin-zip = Não dá para descompactar { $path }: { $cause }.
    .hint = Nada foi adicionado. Peça um zip feito com: plugin pack PASTA
plugin-zip-no-manifest = não há um plugin.toml nele
plugin-zip-name = o Windows não aceita um arquivo chamado “{ $entry }”
plugin-zip-twice = dois itens têm o mesmo nome
error-git-failed = Não deu para baixar { $url }: { $why }
    .hint = Confira se git clone funciona com esse endereço, sem pedir senha.
git-silent = o git não terminou em { $seconds } s

## The manifest

error-no-manifest = { $path } não existe.
    .hint = Indique a pasta, o zip ou o endereço git de um plug-in. plugin new NOME cria uma pasta, e plugin remove NOME esquece uma que sumiu.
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
manifest-version = uma versão começa por um algarismo, e tem até { $limit } letras, algarismos, pontos, - e +.
manifest-state-version = state_version é um número inteiro de 1 a { $limit }.
manifest-range = min e max valem para integer ou decimal, são do tipo do argumento, e min não passa de max.
manifest-default = default precisa ser um valor que o argumento aceita. Um switch ou um argumento obrigatório não tem default.
manifest-file = só quem usa o plug-in indica um arquivo, então ele não pode ter default nem one_of.
manifest-own-file = só quem usa o plug-in indica um arquivo; look, uma tecla ou tick não podem.
manifest-label = “{ $name }” tem um rótulo, mas não está em keys.
manifest-colour = “{ $name }” não é uma cor. Use um número de 0 a 255, ou uma destas: { $names }.

## The program

error-plugin-failed = O plug-in { $module } falhou: { $cause }.{ $errors }
    .hint = { $denied ->
        [1] { plugin-needs-hint }
       *[0] Nada foi alterado, e o próximo comando o inicia de novo. Quem o escreveu pode procurar a falha com plugin log { $module } e plugin test { $module }.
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
plugin-no-interpreter = ele precisa de { $interpreter }, que não existe nesta máquina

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
    .hint = Confira se TMPDIR (TMP no Windows) é uma pasta com espaço. Se você confia no plug-in, adicione-o com --unconfined.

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
conformance-migrated = Estados migrados de uma versão anterior: { $count }.
conformance-migration = { $name } falha com um estado da versão anterior: o de quem joga, ou o que fica depois destes comandos:
conformance-screen-too-large = A tela de { $name } não cabe em uma janela de 80x24 depois destes comandos:
conformance-size = Ela tem { $columns }x{ $rows }, e há espaço para { $most_columns }x{ $most_rows }.

## Help

help-plugin = Escrever, testar e adicionar módulos em qualquer linguagem
    .details = Um plug-in roda isolado. Para usar os seus arquivos, a rede ou as suas variáveis de ambiente, ele precisa pedir.
    .example = plugin new pote --in python; plugin add pote --link; pote add 5
help-plugin-new = Criar uma pasta com um plug-in que já funciona
    .name = O nome do módulo e da pasta
    .language = A linguagem; o padrão é python
    .example = plugin new pote --in python
help-plugin-add = Adicionar ou atualizar um plug-in
    .source = Uma pasta com plugin.toml, um zip ou um endereço git
    .replace = Deixar que ele tome o lugar de outro plug-in com o mesmo nome
    .link = Deixar a pasta onde está, para as edições valerem na hora
    .allow = Concordar com o que ele pede: network, files, environment
    .unconfined = Rodar sem isolamento, com todas as suas permissões
    .example = plugin add pote --link
help-plugin-list = Listar os plug-ins adicionados
    .example = plugin list
help-plugin-remove = Remover um plug-in, guardando o estado dele
    .name = O plug-in
    .purge = Apagar o estado também; undo o traz de volta
    .example = plugin remove pote
help-plugin-test = Rodar os exemplos de um plug-in e depois jogá-lo ao acaso
    .target = Uma pasta com plugin.toml, ou um plug-in já adicionado
    .allow = Concordar com o que ele pede: network, files, environment
    .unconfined = Rodar sem isolamento, com todas as suas permissões
    .example = plugin test pote
help-plugin-info = Mostrar a versão, a autoria e a origem de um plug-in
    .name = O plug-in
    .example = plugin info pote
help-plugin-log = Mostrar o que um plug-in imprimiu para depuração
    .name = O plug-in
    .example = plugin log pote
help-plugin-update = Buscar de novo um plug-in no lugar de onde ele veio
    .name = O plug-in; o padrão é todos
    .replace = { help-plugin-add.replace }
    .allow = { help-plugin-add.allow }
    .unconfined = { help-plugin-add.unconfined }
    .example = plugin update pote
help-plugin-rollback = Voltar à versão de antes da última atualização, com o estado dela
    .name = O plug-in
    .example = plugin rollback pote
help-plugin-pack = Gravar um plug-in como NOME-VERSÃO.zip, sem o que o git ignora
    .example = plugin pack pote
arg-dir = A pasta onde está o plugin.toml

error-not-agreed = Você não concordou, então nada foi adicionado nem executado.
    .hint = Se mudar de ideia, repita o comando.
