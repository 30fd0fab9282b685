# The lesson on minimax. A $score has its sign.

lesson-heading = How the computer thinks
lesson-intro = The computer uses minimax. It plays out every way that the game could go, and scores each ending: +1 if X wins, −1 if O wins, 0 for a draw. Then it carries the scores back up. X always picks the highest, and O the lowest.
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
take-back = Take back
offer-draw = Offer a draw
play-something-else = Play something else
offer-this-game = Offer this game
react-well-played = Well played!
react-wow = Wow!
react-laugh = Ha ha!
react-thinking = Hmm…
mute-reactions = Mute your friend’s reactions
unmute-reactions = Show your friend’s reactions
is-here = here
is-not-here = away
more-games-and-clock = More games, and a clock
clock-label = Clock, with a friend
no-clock = None
time-control = { $count } min + { $increment } s
clock-rule = With a clock: { $count } minutes each, and { $increment } more seconds for each move.
clear-board = Clear
let-start = { $side } starts
small-example = A small example

pruning-heading = Pruning
pruning-intro = Once one reply shows that a move is no better than another already tried, its other replies cannot matter. Skipping them is alpha-beta pruning. It gets the same answer.
alpha-beta-intro = α is the score that X is already sure of on the way to a board, and β the score that O is sure of. They start at −∞ and +∞, and each board hands them down. Once α ≥ β, one side would never come here, so the board’s other moves are skipped. Its score is then only a bound, such as ≤ −1.
program-heading = The whole algorithm, in Rust
program-intro = This program runs as it stands. It searches the position above, without pruning and then with it, and prints the same counts of boards.

tree-heading = The tree
skipped = Skipped.
lesson-outro = The computer also prefers a quick win and a slow loss. On boards too large to play out, it stops early and estimates the score from the lines that each side has open.
tree-root = The position.
tree-move = { $side } plays { $square }.
tree-score = Score { $score }.
tree-key = { $side ->
   *[X] X: highest
    [O] O: lowest
}
step-of = Step { $number } of { $total }.
step-start-search = { $side ->
   *[X] X is to move, and tries each move to find the highest score: +1 if X wins, 0 for a draw, −1 if O wins.
    [O] O is to move, and tries each move to find the lowest score: −1 if O wins, 0 for a draw, +1 if X wins.
}
step-start-pruning = Now the same tree with pruning, which skips the moves that cannot change the answer.
step-try = { $side } tries { $square }, and the game goes on.
step-ends = { $result ->
    [x] { $side } tries { $square }, and X wins, which scores +1.
    [o] { $side } tries { $square }, and O wins, which scores −1.
   *[draw] { $side } tries { $square }, and the game is a draw, which scores 0.
}
step-summary = { $side } tries { $square }, and searching { $boards } boards in the same way scores it { $score }.
step-keep = { $side ->
   *[X] X has tried every move here, and keeps the highest score, { $score }.
    [O] O has tried every move here, and keeps the lowest score, { $score }.
}
step-narrow = { $side ->
   *[X] X is now sure of at least { $score } here, so α rises to { $score }.
    [O] O is now sure of at most { $score } here, so β falls to { $score }.
}
step-cut = { $side ->
   *[X] X can get { $score } here, and O already has { $score_elsewhere } elsewhere, so O need not come here and the rest is skipped.
    [O] O can get { $score } here, and X already has { $score_elsewhere } elsewhere, so X need not come here and the rest is skipped.
}
step-compare = Pruning gets the same score, { $score }, from { $boards } boards, where plain minimax needs { $boards_unpruned }.
plain-search = Minimax
pruning-search = With pruning
boards-looked-at = Boards:
set-up-position = Set up another position
code-heading = Pseudocode
in-the-code = In the code: { $code_line }
code-define = score(board):
code-define-pruning = score(board, α, β):
code-if-over = if the game is over:
code-return = return +1, 0 or −1
code-for-each = for each move:
code-recurse = score(the new board)
code-recurse-pruning = s = score(new board, α, β)
code-prune = if α ≥ β: stop the loop
code-keep = { $side ->
   *[X] X returns the highest
    [O] O returns the lowest
}
code-note = A line that starts with X or O runs only when that side is to move. Each board changes only its own copy of α and β. Moves are tried row by row from a1, at the top left, and the count of boards includes the first.
lesson-description = Watch minimax and alpha-beta pruning solve tic-tac-toe, one step at a time, on a tree of small boards.
