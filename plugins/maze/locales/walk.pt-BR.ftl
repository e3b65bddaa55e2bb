arg-keys = Teclas: w cima, a esquerda, s baixo, d direita
maze-goal = Leve a equipe (E) até o chefão (B), desviando das barreiras (x).

walk-wall = Há uma barreira no caminho.
walk-edge = O labirinto acaba aqui.
walk-invalid = Isso não é direção. Use w (cima), a (esquerda), s (baixo) ou d (direita).
walk-moved = Você dá { $steps ->
        [one] um passo
       *[other] { $steps } passos
    }.
walk-mob = { walk-moved } Surge um monstro!
walk-boss = { walk-moved } Você encontrou o chefão!
walk-hint = O chefão está a { $steps ->
        [one] um passo
       *[other] { $steps } passos
    }: { $keys }

menu-walk = Andar
menu-typing = Ou digite w, a, s, d para andar, como em: wwa
key-walk = andar
key-hint = dica
