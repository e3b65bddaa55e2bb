violation-no-map = No map of { $rows } rows and { $cols } columns was printed when one was due.
violation-ended-early = The program ended in the middle of the game.
violation-wrong-step = After the last key, the player is not where it leads. W is up, A left, S down and D right, in either case.
violation-left-the-map = A step off the map must leave the player in place.
