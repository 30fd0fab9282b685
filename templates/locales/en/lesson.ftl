# The lesson on minimax. $text is a score with its sign.

lesson-heading = How the computer thinks
lesson-intro = It uses minimax. It plays out every way that the game could go, and scores each ending: +1 if X wins, −1 if O wins, 0 for a draw. Then it carries the scores back up. X always picks the highest, and O the lowest.
lesson-worth = { $result ->
    [x] This position is worth +1: X wins with best play.
    [o] This position is worth −1: O wins with best play.
   *[draw] This position is worth 0: a draw with best play.
}
lesson-final-worth = { $result ->
    [x] This position is worth +1: X wins.
    [o] This position is worth −1: O wins.
   *[draw] This position is worth 0: a draw.
}
lesson-to-move = { $side } to move.
lesson-over = The game is over.
take-back = Take back
clear-board = Clear
let-start = { $side } starts
small-example = A small example

pruning-heading = Pruning
pruning-intro = Once one reply shows that a move is no better than another already tried, its other replies cannot matter. Skipping them, in reading order, is alpha-beta pruning. It gets the same answer.
positions-in-all = Positions that plain minimax looks at from here
positions-pruned = Positions that alpha-beta looks at

tree-heading = The tree, two moves deep
tree-intro = { $side ->
   *[X] O picks the lowest score in each row, and X the highest of those, { $text }.
    [O] X picks the highest score in each row, and O the lowest of those, { $text }.
}
tree-note = Each reply’s score comes from playing on to the end.
branch = { $side } plays { $square }: { $text }
branch-ends = { $result ->
    [x] The game ends: X wins.
    [o] The game ends: O wins.
   *[draw] The game ends: a draw.
}
carried-up = Carried up.
skipped = Skipped.
tree-key = An arrow marks a score that is carried up. Alpha-beta skips what is struck out.
cut = { $side ->
   *[X] After X plays { $square }, O’s reply { $then } already scores { $text }, no higher than X gets from { $better }, so the other replies are skipped.
    [O] After O plays { $square }, X’s reply { $then } already scores { $text }, no lower than O gets from { $better }, so the other replies are skipped.
}
no-cut = Alpha-beta skips nothing this near the top.
lesson-outro = The computer also prefers a quick win and a slow loss. On boards too large to play out, it stops early and estimates the score from the lines that each side has open.
