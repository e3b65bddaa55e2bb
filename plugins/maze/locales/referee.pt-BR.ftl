violation-maze-layout = O labirinto deve ter o B no canto superior esquerdo, um E e algumas barreiras, marcadas com x.
violation-no-way-to-boss = Não há caminho do E até o B. Gere outro labirinto até que haja.
violation-went-through-wall = Uma barreira deve impedir o passo, e a equipe fica no lugar.
violation-walls-moved = As barreiras mudaram durante a partida.
