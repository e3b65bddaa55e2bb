toml-not-utf8 = isto não é texto em UTF-8; salve o arquivo em UTF-8
toml-twice = “{ $key }” aparece duas vezes
toml-unclosed = faltou fechar aspas ou colchetes em “{ $text }”, ou antes disso
toml-bare-word = texto precisa de aspas, como em { $key } = "{ $value }"; só números, true e false ficam sem
toml-bad-number = não deu para ler “{ $value }”; escreva um número como 1000 ou 2.5, e um texto entre aspas
toml-backslash = “{ $text }” tem uma \ entre aspas duplas; use aspas simples ou escreva \\
toml-unreadable = não deu para ler “{ $text }”; cada linha é chave = valor, um [título] ou um # comentário
toml-misspelt-key = não existe a chave “{ $key }”; a mais parecida é “{ $meant }”
toml-unknown-key = não existe a chave “{ $key }” aqui; as chaves são { $options }
toml-unknown-value = “{ $value }” não é uma das opções: { $options }
toml-missing-key = falta a chave “{ $key }”
toml-misfit = “{ $key }” não pode ser { $value }
toml-wants-text = “{ $key }” pede um texto entre aspas, e não { $value }
toml-wants-integer = “{ $key }” pede um número inteiro, e não { $value }
toml-wants-number = “{ $key }” pede um número, como 2.5, e não { $value }
toml-wants-switch = “{ $key }” pede true ou false, e não { $value }
toml-wants-list = “{ $key }” pede uma lista entre colchetes, como [{ $value }]
toml-wants-tables = “{ $key }” pede uma lista, então o título leva colchetes duplos: [[{ $key }]]
toml-wants-table = “{ $key }” pede as suas próprias chaves, e não { $value }
