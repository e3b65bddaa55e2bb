violation-no-map = Faltou imprimir um mapa de { $rows } linhas e { $cols } colunas.
violation-ended-early = O programa terminou no meio da partida.
violation-wrong-step = Depois da última tecla, o jogador não está onde deveria. W sobe, A vai à esquerda, S desce e D vai à direita, em maiúscula ou minúscula.
violation-left-the-map = Um passo para fora do mapa deve deixar o jogador no lugar.
