violation-one-food = Deve haver exatamente um alimento, A, no campo.
violation-no-way-to-food = Não há caminho da cobra até o alimento.
violation-wall-count = Neste modo, o número de muros, M, deve ser { $count }.
violation-snake-body = O corpo deve seguir a cabeça e crescer uma casa a cada alimento. O tamanho agora deveria ser { $length }.
violation-survived-wall = A cobra tocou em um muro, e o jogo continuou.
