help = Snake: eat, grow, and touch nothing else
    .details =
        Steer the snake (*) to the food (A). A wall (M), the edge or its own body ends the game,
        and filling the board wins it. For real time, type: play snake
    .example = snake new 8 hard; snake move dd
help-new = Start a game
    .details = Hard mode adds as many walls as the board has rows. Best scores are kept.
    .size = Board size, from 5 to 50
    .mode = Easy, or hard with walls
    .example =
        snake new
        snake new 20 hard
help-move = Move the snake
    .details = Each key is one step. A key that would turn the snake straight back is ignored.
    .keys = Keys: w up, a left, s down, d right
    .example = snake new; snake move ddw
help-show = Show the board
    .example = snake new; snake show
help-scores = See the best scores
    .example = snake scores

value-easy = easy
value-hard = hard

mode-easy = easy
    .menu = Easy: an open field
mode-hard = hard
    .menu = Hard: with walls
setup = { $size }x{ $size }, { $mode }
way-w = up
way-a = left
way-s = down
way-d = right
column-size = Size
column-mode = Mode
column-best = Best

progress = { $setup }: score { $score }, best { $best }
started = A new board ({ $setup }), and a hungry snake.
standing = Score { $score }, best { $best }. Head at row { $row }, column { $col }, going { $heading }.
legend = * snake, A food, M wall. Steer with w a s d. For real time: play snake
ate = { $eaten ->
        [one] Gulp!
       *[other] Gulp, { $eaten } times!
    } The snake is { $length } long.
ignored = A snake cannot turn straight back. Keys ignored: { $ignored }.
won = The snake fills the board, and the forest bows to you. You win with { $score }!
hit-edge = The snake runs into the edge. Game over, with a score of { $score }.
hit-wall = The snake meets a wall head first. Game over, with a score of { $score }.
hit-body = The snake bites itself. Game over, with a score of { $score }.
record = You have never done better on this board.
no-scores = No scores yet: the snake is still hungry.
menu-typing = Or just type keys, such as: ddw

panel-score = Snake
score = Score: { $score }
best = Best: { $best }
paused = Paused. Steer to set off.
legend-head = your head
legend-body = the rest of you
legend-food = food
legend-food-that-way = food is that way
legend-wall = wall
cover = Snake
    .about = Eat, grow, and touch nothing else. It gets faster as you get longer.
    .length = 1 to 5 minutes
screen-won = You win!
screen-lost = Game over
key-steer = steer
key-pause = pause
key-resume = go
key-size = size

error-no-game = There is no game yet.
    .hint = Start one with: snake new
error-game-over = This game is over.
    .hint = Play again with: snake { $again }
error-bad-key = “{ $key }” is not a direction.
    .hint = Use w (up), a (left), s (down) and d (right).
error-bad-setup = “{ $word }” is neither a size nor a mode.
    .hint = Give a size from 5 to 50, easy or hard, or both: snake new 12 hard

judging = the board, the food, moving, growing and losing
