help = A random labyrinth with a boss at the far end
    .details = { maze-goal } There is always a way. One step in four meets a mob.
    .example = maze new; maze move wa; maze hint
help-new = Draw a new maze
    .example = maze new
help-show = Show the map
    .example = maze new; maze show
help-move = Walk through the maze
    .details = A run of keys stops at a barrier, the edge, an unknown key, a mob or the boss.
    .example =
        maze new; maze move wwa
        maze new; maze move up left
help-hint = Show a shortest way to the boss
    .example = maze new; maze hint

progress = { $left ->
        [0] boss reached
        [one] 1 step from the boss
       *[other] { $left } steps from the boss
    }
score = Steps: { $steps }. Mobs met: { $mobs }.
score-final = { score } The shortest way takes { $par } steps.
panel-map = Maze
panel-score = Expedition
cover = The labyrinth
    .about = Find the way to the boss, in as few steps as you can.
    .length = About a minute

error-no-maze = There is no maze yet.
    .hint = Draw one with: maze new
error-maze-over = You have reached the boss, so this maze is over.
    .hint = Draw another with: maze new

judging = the boss can be reached, and a wall stops a move
