violation-maze-layout = The maze must have B at the top left, one E, and some barriers, drawn as x.
violation-no-way-to-boss = No way leads from E to B. Draw the maze again until one does.
violation-went-through-wall = A barrier must stop the team, which stays in place.
violation-walls-moved = The barriers changed during the game.
