# The review. An estimate is always called one, or said with "looks".

review-start = Review: the empty board.
review-move = Move { $number } of { $total }: { $side } played { $square }.
review-move-tried = Move { $number }, not from the game: { $side } tries { $square }.
review-move-making-line = Move { $number } of { $total }: { $side } played { $square }, making a line.
review-to-move = { $side } to move.
review-won = { $side } wins.
review-drawn = A draw.
result-label = Result:
lost-by-forfeit = { $side } forfeited the game.
made-forbidden-move = { $side } made a forbidden move.
draw-agreed = Both players agreed to it.
not-played-out = The game was not played to its end.
board-shows-win = That is what the record says, but on the board { $side } has won.
board-shows-draw = That is what the record says, but on the board it is a draw.
# $prospect is what the move leads to.
review-best = Best for { $side }: { $square }, { $prospect }.

## What a move leads to. $count is in turns of one player, or for an estimate in percent.

worth = { $worth ->
    [win] win in { $count }
    [draw] draw
    [loss] loss in { $count }
   *[estimate] a chance of about { $count }%
}
square-estimate = estimate: { $prospect }, choice { $number }
proven-heading = { $side }’s best moves, proven
estimates-heading = { $side }’s chances, estimated

## Mistakes

fault = { $mistake ->
    [threw-win] That threw away a win; { $better } would have won.
    [threw-draw] That threw away the draw; { $better } would have held.
    [blundered] That loses by force; { $better } looks better.
    [hastened] That loses quickly; { $better } would have held out much longer.
    [allowed-win] That allowed a forced win; { $better } looks better.
    [missed-win] That passed over a forced win at { $better }.
    [hopeless] The game was lost already; try { $better } instead.
   *[slipped] That looks like a slip; { $better } looks better.
}
turning-point = { $mistake ->
    [threw-win] The turning point was move { $number }: { $side }’s { $square } threw away a win; { $better } would have won.
    [threw-draw] The turning point was move { $number }: { $side }’s { $square } threw away the draw; { $better } would have held.
    [blundered] The turning point was move { $number }: { $side }’s { $square } loses by force; { $better } looks better.
    [hastened] The turning point was move { $number }: { $side }’s { $square } loses quickly; against { $better } the win is long and hard to find.
    [allowed-win] The turning point seems to be move { $number }: { $side }’s { $square } allowed a forced win; { $better } looks better.
    [missed-win] The turning point seems to be move { $number }: { $side }’s { $square } passed over a forced win at { $better }.
    [hopeless] With best play { $side } was lost from the start. At move { $number }, try { $better } in place of { $square }.
   *[slipped] The turning point seems to be move { $number }: { $side }’s { $square } looks like a slip; { $better } looks better.
}
always-drawn = There was no turning point: every move kept the draw.
always-won = There was no turning point: from the start, { $side } can force a win.
no-blame = No move lost this game.
analysing = Analysing the game: { $number }% done.
analyse-more = Go on analysing
try-again = Try that move again

## The chart

chart = Chart.
standing = { $standing ->
    [won] { $side } has won
    [winning] { $side } can force a win
    [drawn] a draw with best play
    [even] looks even
    [ahead] looks better for { $side }
   *[unknown] not analysed
}
standing-from = { $number ->
    [0] At the start: { standing }.
   *[other] From move { $number }: { standing }.
}

## Controls

steps = Steps
advice-heading = Analysis
step-start = Start
step-back = Back
step-forward = Next
step-end = End
line-leaves-game = This line leaves the game.
back-to-the-game = Back to the game
play-from-here = Play from here
record-heading = Moves
show-numbers = Number the moves
hide-numbers = Hide the numbers
square-number = move { $number }

## Games from elsewhere.

paste-heading = Review a game from elsewhere
paste-label = Paste its moves, a review’s link, or an SGF or Piskvork record
show = Show
change-board = Change the board
read-as = Read as { $game }. If that is wrong, change the board under “Open a game”.
read-skipping-i = The letters were read as on a Go board, which has no column I: its J is our i.
read-with-i = The letters were read as ours, with a column i. Go boards skip that letter.
read-the-other-way = Read them the other way
open-a-game = Open a game
lesson-here = See this position’s tree of moves
clear-record = Empty the box
choose-record = Choose a file
script-file-unreadable = That file could not be read.
percent = { $number }%
search-deeper = Search deeper
searching-deeper = Searching deeper…
searched-deeper = Searched deeper.
is-an-estimate = This is an estimate.
no-verdict-yet = The game is not over yet.
solution = The solution: { $list }.
share-or-save = Share or save
export = Download the game
read-other-rules = This record names rules that are not played here, so it is judged by ours.
read-shifted = Its board was 20×20, so the game was shifted to fit on 19×19.
read-first-game = There was more than one game. This is the first.
no-verdict-in-line = You are trying other moves.
review-preview-title = A game to look at: { $game }
review-description = Step through the moves, and see where the game was decided.
