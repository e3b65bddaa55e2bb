arg-size = Tamanho, como 3x4
cell = Linha { $row }, coluna { $col }
corner-only = Este é o canto { $shown } de { $whole }. Com --json saem todas as células.

error-too-large = { $rows }x{ $cols } passa do limite de { $limit } células.
    .hint = Use no máximo { $side }x{ $side }.
error-too-few-values = Uma matriz { $rows }x{ $cols } recebe { $wanted } valores, e não { $given }.
    .hint = Informe todos, linha por linha. Eles acabam antes da linha { $row }, coluna { $col }.
error-too-many-values = Há { $given } valores, mas uma matriz { $rows }x{ $cols } recebe { $wanted }.
    .hint = Ela acaba na linha { $row }, coluna { $col }. Tire o resto ou aumente o tamanho.
error-ragged = A linha { $row } da matriz deveria ter { $wanted } valores, e tem { $given }.
    .hint = Deixe todas as linhas do tamanho da primeira.
error-half-a-size = A entrada termina depois do número de linhas.
    .hint = Informe também as colunas, ou encerre com: 0 0
error-unfinished-grid = A entrada termina antes da linha { $row }, coluna { $col }.
    .hint = Confira o tamanho e veja se não falta algum valor.
