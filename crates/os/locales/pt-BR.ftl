io-not-found = o arquivo ou a pasta não existe
io-denied = permissão negada
io-full = não há espaço livre
io-not-a-folder = parte do caminho não é uma pasta
io-is-a-folder = é uma pasta
error-input-failed = Não deu para ler { $path }: { $cause }.
    .hint = Confira o caminho e as permissões.
error-write-failed = Não deu para gravar { $path }: { $cause }.
    .hint = Confira o caminho e as permissões.
error-file-too-large = { $path } passa do limite de { $limit } MiB.
    .hint = Confira se é o arquivo certo.
error-file-not-utf8 = { $path }, linha { $line }: o texto não está em UTF-8.
    .hint = Salve o arquivo em UTF-8.

error-no-sandbox = Este sistema não consegue isolar um programa { $gaps ->
        [files] dos seus arquivos
        [network] da rede
       *[files-network] dos seus arquivos nem da rede
    }.
    .hint = É preciso Linux 5.13 ou mais novo, com Landlock e seccomp. Se você confia nos programas, acrescente --unconfined ao comando que os adiciona ou corrige.
