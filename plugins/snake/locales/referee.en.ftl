violation-one-food = There must be exactly one food, A, on the board.
violation-no-way-to-food = No way leads from the snake to the food.
violation-wall-count = In this mode the number of walls, M, must be { $count }.
violation-snake-body = The body must follow the head and grow by one with each food. Its length should be { $length } now.
violation-survived-wall = The snake touched a wall, and the game went on.
