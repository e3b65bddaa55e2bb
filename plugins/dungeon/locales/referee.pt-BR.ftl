violation-dungeon-layout = O jogador deve começar no canto inferior direito, com um símbolo só dele.
violation-trap-life = A vida deveria ser { $life } depois desse passo. ^ tira 15, # tira 25, @ tira 40 e * tira 60.
violation-potion-life = A vida deveria ser { $life } depois dessa poção, que recupera 20, sem passar de 100.
violation-fourth-potion = São só três poções, e a quarta funcionou.
violation-goes-on-after-win = O programa deve terminar quando o tesouro é alcançado.
violation-goes-on-after-death = A vida acabou, então o programa deve terminar.
