arg-keys = Keys: w up, a left, s down, d right
maze-goal = Take the team (E) to the boss (B), round the barriers (x).

walk-wall = A barrier is in the way.
walk-edge = That is the edge of the maze.
walk-invalid = That is not a direction. Use w (up), a (left), s (down) or d (right).
walk-moved = You take { $steps ->
        [one] a step
       *[other] { $steps } steps
    }.
walk-mob = { walk-moved } A mob jumps out!
walk-boss = { walk-moved } You have found the boss!
walk-hint = The boss is { $steps ->
        [one] one step
       *[other] { $steps } steps
    } away: { $keys }

menu-walk = Walk
menu-typing = Or just type w, a, s, d to walk, as in: wwa
key-walk = walk
key-hint = hint
