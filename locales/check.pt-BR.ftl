help-check = Corrigir o programa de um aluno
    .details =
        Compila o programa, conversa com ele nos exemplos do exercício e em casos aleatórios, e
        mostra a menor entrada em que ele erra. Saudações, perguntas e menus não atrapalham.

        O programa roda isolado, sem acesso aos seus arquivos nem à rede, se o sistema permitir.
    .exercise = Um módulo, ou um arquivo de exercício
    .program = Um arquivo-fonte, uma pasta ou um zip; ou um comando, depois de --
    .cases = Quantos casos ao todo; o padrão é 100
    .timeout = O tempo limite de cada caso; o padrão é 5
    .strict = Exigir exatamente as linhas esperadas
    .typed = Enviar uma linha por vez mesmo com --strict, ou sem terminal
    .menu = As teclas do menu do programa, como em add=1,pop=3,show=2
    .each = Corrigir cada item desta pasta; um comando recebe cada um no lugar de {"{}"}
    .report = Gravar também o resultado em CSV
    .example =
        check digits Main.java
        check mediana/exercise.toml --each entregas --report notas.csv
        check digits -- node main.js
help-exercise = Listar, criar e testar exercícios para a correção
    .example =
        exercise list
        exercise new media
        exercise test media/exercise.toml
help-exercise-list = Dizer o que a correção cobre de cada módulo
    .example = exercise list
help-exercise-new = Criar um exercício que funciona, para você adaptar
    .name = A pasta em que ele será gravado
    .example = exercise new media
help-exercise-test = Mostrar os primeiros casos de um exercício, e provar que a solução passa
    .file = O arquivo do exercício
    .example = exercise test media/exercise.toml

check-shrinking = falhou; procurando um caso menor
check-replay = Para ver com seus próprios olhos
check-repeat = Para corrigir de novo

class-submission = Entrega
class-verdict = Resultado
class-cases = Casos
class-input = Menor entrada com falha
class-total = Aprovadas: { $passed } de { $total }.
class-details = Para ver um relatório completo: { $command }

review-heading = { $title }: dúvida { $number } de { $total }
review-intro = A sua resposta vale para a turma toda, e fica guardada em { $file }.
review-prompt = [s]im, [n]ão, ou Enter para deixar em aberto:
review-file-comment =
    Decisões de quem corrige sobre frases que o perim não entendeu. Valem para todas as turmas.
    Para mudar uma, ponha true ou false em “right”. Apague-a para que o perim pergunte de novo.

exercise-written = Foram gravados { $path } e a solução, { $solution }.
exercise-next = Adapte-os ao seu exercício, e depois teste:
exercise-input = Entrada
exercise-answer = Resposta
exercise-solution = A solução, corrigida como uma entrega:
exercise-judged = Corrigidos por perim check
exercise-unjudged = Ficam para uma pessoa
exercise-own = Para qualquer outro exercício: perim exercise new NOME
covers-other = os casos do próprio módulo
unjudged-other = não tem casos de teste

starter-title = A soma de alguns números
starter-solution = Lê um caso, e imprime só as respostas.
starter-input = Sorteia um caso, com integer(MIN, MAX), decimal(MIN, MAX, CASAS), pick(LISTA) e text(ALFABETO, MIN, MAX).
starter-samples = Estas entradas sempre rodam primeiro.
starter-labels = Respostas que são palavras. As de um mesmo grupo valem o mesmo.
starter-answers = As legendas de cada número que a solução imprime. Com elas, qualquer ordem vale.
starter-tolerance = Quanto um número pode diferir do da solução.

error-interrupted = A correção foi interrompida, e o programa, encerrado.
    .hint = Rode de novo para ter um resultado.
error-bad-timeout = --timeout está fora do intervalo.
    .hint = Informe um número de segundos maior que 0 e de no máximo { $limit }.
error-bad-menu = “{ $text }” não é uma opção com a sua tecla.
    .hint = Escreva como em: --menu add=1,pop=3,show=2
error-no-placeholder = Com --each, o comando precisa de {"{}"} no lugar de cada entrega.
    .hint = Omita o comando, e o perim compila cada uma. Ou escreva como em: -- java {"{}"}/Main.java
error-report-failed = Não deu para gravar o relatório { $path }: { $cause }.
    .hint = Passe outro caminho para --report.
error-exercise-exists = { $path } já existe, e ficou como estava.
    .hint = Escolha outro nome.
error-exercise-not-written = Não deu para gravar { $path }: { $cause }.
    .hint = Escolha outro nome ou outra pasta.

arg-memory = O limite de memória de um caso, em MiB; o padrão é 512
arg-unconfined = Rodar os programas sem isolamento, com todas as suas permissões
