help-check = Corrigir o programa de um aluno
    .details =
        Roda o programa com os exemplos do exercício, com casos-limite e com casos aleatórios, e
        mostra a menor entrada em que ele erra. Saudações, perguntas e menus não atrapalham.

        O programa roda com as suas permissões. Não há isolamento (sandbox).
    .program = O programa e os argumentos dele, depois de --
    .cases = Quantos casos ao todo; o padrão é 100
    .timeout = O tempo limite de cada caso; o padrão é 5
    .strict = Exigir exatamente as linhas de “perim batch”
    .typed = Enviar uma linha por vez, como no teclado
    .each = Corrigir cada item desta pasta, no lugar de {"{}"}
    .report = Gravar também o resultado em CSV
    .example =
        check digits -- java Main.java
        check digits --each entregas --report notas.csv -- java {"{}"}/Main.java

check-shrinking = falhou; procurando um caso menor
check-pass = Aprovado: acertou { $cases ->
        [one] o único caso
       *[other] todos os { $cases } casos
    }.
check-wrong = Resposta errada.
check-crash = Erro de execução: o programa terminou com o código { $code }.
check-killed = Erro de execução: o programa foi encerrado por um sinal.
check-timeout = Tempo esgotado: o programa ainda rodava depois de { $seconds } s.
check-output-limit = Saída demais: o programa imprimiu mais de { $limit } MiB.
check-failed = Falhou no caso { $case }. Esta é a menor entrada com falha que foi encontrada.
check-input = Entrada
check-expected = Esperado
check-printed = O programa imprimiu
check-stderr = Saída de erro
check-nothing = (nada)
check-omitted = (linhas omitidas: { $count })
check-missing = A resposta “{ $text }” não aparece da linha { $line } da saída em diante.
check-differs = A linha { $line } da saída deveria ser exatamente “{ $text }”.
check-extra = Com --strict, nada pode ser impresso depois da última resposta.
check-hedged = A resposta certa aparece, mas outras respostas possíveis também. Imprima só uma.
check-loops = Procure um laço que nunca termina, ou que deixa passar a linha de encerrar.
check-try-typed =
    Parece que há dois Scanners em System.in: por um pipe, o primeiro engole a entrada inteira.
    Use um Scanner só, ou corrija de novo com --typed.
check-replay = Para ver com seus próprios olhos
check-repeat = Para corrigir de novo

class-submission = Entrega
class-verdict = Resultado
class-cases = Casos
class-input = Menor entrada com falha
class-total = Aprovadas: { $passed } de { $total }.
class-details = Para ver um relatório completo: { $command }
verdict-pass = aprovado
verdict-wrong = errado
verdict-crash = erro de execução
verdict-timeout = tempo esgotado
verdict-output-limit = saída demais
verdict-not-started = não iniciou

error-not-started = Não deu para iniciar { $path }: { $cause }.
    .hint = Escreva o comando como você o digitaria, depois de --, como em: -- python3 main.py
error-interrupted = A correção foi interrompida, e o programa, encerrado.
    .hint = Rode de novo para ter um resultado.
error-bad-timeout = --timeout está fora do intervalo.
    .hint = Informe um número de segundos maior que 0 e de no máximo { $limit }.
error-no-placeholder = Com --each, o comando precisa de {"{}"} no lugar de cada entrega.
    .hint = Por exemplo: -- java {"{}"}/Main.java
error-no-submissions = Não há entregas em { $path }.
    .hint = Ponha lá um arquivo ou uma pasta para cada aluno.
error-report-failed = Não deu para gravar o relatório { $path }: { $cause }.
    .hint = Passe outro caminho para --report.
