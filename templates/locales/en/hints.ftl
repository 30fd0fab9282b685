# Hints. $side is the opponent. An estimate is always called one.

hint-wins-now = Hint: { $square } wins now.
hint-blocks = Hint: { $square } blocks { $side }’s line.
hint-blocks-in-vain = Hint: { $square } blocks a line, but the game is lost: { $side } can force a win.
hint-forces-block = Hint: { $square } makes { $side } block, so { $side } cannot make two threats at once.
hint-forks = Hint: { $square } makes two threats at once.
hint-forces-foul = Hint: { $square } makes a four that Black may not block.
hint-stops-fork = Hint: { $square } stops { $side }’s fork: two threats at once.
hint-wins-board = Hint: { $square } wins the { board-name }.
hint-saves-board = Hint: { $square } blocks { $side } in the { board-name }.
hint-avoids-line = Hint: { $square } makes no line, and looks safest, but that is a guess.
hint-all-lose = Hint: { $square } makes a line and loses, as every square left does.
hint-forces-win = Hint: { $square } forces a win in { turns }.
hint-forces-line = Hint: { $square } forces the other side into a line, and wins in { turns }.
hint-draws = Hint: { $square } keeps the draw.
hint-holds-out = Hint: { $square } keeps you going, but the game is lost: { $side } can force a win.
hint-looks-best = Hint: { $square } looks strongest, but that is a guess.
turns = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
