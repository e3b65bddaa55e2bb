violation-dungeon-layout = The player must start at the bottom right, with a symbol of its own.
violation-trap-life = Life should be { $life } after that step. ^ takes 15, # takes 25, @ takes 40 and * takes 60.
violation-potion-life = Life should be { $life } after that potion, which gives 20, and never more than 100 in all.
violation-fourth-potion = There are only three potions, and a fourth one worked.
violation-goes-on-after-win = The program must end when the treasure is reached.
violation-goes-on-after-death = Life has run out, so the program must end.
