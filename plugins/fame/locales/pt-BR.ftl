help = A popularidade ao longo de uma linhagem
    .details =
        Cada pessoa tem no máximo um filho. A linhagem começa em Primeiro, cuja popularidade
        parcial é de dez bilhões, menos um para cada pessoa adicionada.
    .example = fame add fulano 10; fame total Primeiro
help-add = Adicionar um filho à última pessoa
    .popularity = Popularidade, como 10 ou 2,5
    .example = fame add "Ana Maria" 2,5
help-partial = Mostrar a popularidade parcial de alguém
    .example = fame partial Primeiro
help-total = Mostrar a popularidade total, com os descendentes
    .example = fame total Primeiro
help-list = Listar todo mundo
    .example = fame list
arg-name = Nome

progress = { $size } pessoas
added = { $name } entrou na linhagem, depois de { $parent }.
partial = A popularidade parcial de { $name } é { $value }
total = A popularidade total de { $name } é { $value }
column-partial = Parcial
column-total = Total
more = E mais { $more }. Com --json sai todo mundo.
see-list = Veja quem está nela com: fame list

error-unknown-person = Não há “{ $name }” na linhagem.
    .hint = { $advice }
error-taken = Já existe alguém com o nome “{ $name }”.
    .hint = Acrescente um sobrenome ou um número. Maiúsculas e acentos não distinguem nomes.
error-too-popular = A popularidade { $value } está fora do intervalo.
    .hint = O limite é { $limit }, acima ou abaixo de zero.
error-full = A linhagem chegou ao limite de { $limit } pessoas adicionadas, ou { $mib } MiB de nomes.
    .hint = Comece outra com: reset fame
error-bad-option = “{ $word }” não é uma opção.
    .hint = 1 adiciona uma pessoa, 2 mostra a popularidade parcial, 3 mostra a total e 0 encerra.
error-unfinished = A entrada termina no meio de uma opção.
    .hint = Depois do 1 vêm um nome e uma popularidade. Depois do 2 ou do 3 vem um nome.
error-crowded-line = Não está claro onde o nome termina nesta linha.
    .hint = Ponha a opção, o nome e a popularidade em linhas separadas.

judging = popularidade parcial e total, além de 32 bits
