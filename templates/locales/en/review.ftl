# The review. An estimate is always called one, or said with "looks".

review-start = Review: the empty board.
review-move = Move { $number } of { $total }: { $side } played { $square }.
review-move-making-line = Move { $number } of { $total }: { $side } played { $square }, making a line.
review-to-move = { $side } to move.
review-won = { $side } wins.
review-drawn = A draw.
review-best = { $worth ->
    [win] Best: { $square }, win in { $count }.
    [draw] Best: { $square }, draw.
    [loss] Best: { $square }, loss in { $count }.
   *[estimate] Best: { $square }, { estimate }.
}

## What a move leads to. $count is in turns of one player.

estimate = { $worth ->
    [very-good] looks very good
    [good] looks good
   *[even] looks even
    [poor] looks poor
    [very-poor] looks very poor
}
worth = { $worth ->
    [win] win in { $count }
    [draw] draw
    [loss] loss in { $count }
   *[estimate] { estimate }
}
square-estimate = estimate: { estimate }, choice { $number }
proven-heading = Proven, in this many turns or fewer
estimates-heading = Estimates, not proof

## Mistakes

fault = { $flaw ->
    [threw-win] That threw away a win; { $better } would have won.
    [threw-draw] That threw away the draw; { $better } would have held.
    [allowed-win] That allowed a forced win; { $better } looks better.
    [missed-win] That passed over a forced win at { $better }.
   *[slipped] That looks like a slip; { $better } looks better.
}
turning-point = { $flaw ->
    [threw-win] The turning point was move { $number }: { $side }’s { $square } threw away a win; { $better } would have won.
    [threw-draw] The turning point was move { $number }: { $side }’s { $square } threw away the draw; { $better } would have held.
    [allowed-win] The turning point seems to be move { $number }: { $side }’s { $square } allowed a forced win; { $better } looks better.
    [missed-win] The turning point seems to be move { $number }: { $side }’s { $square } passed over a forced win at { $better }.
   *[slipped] The turning point seems to be move { $number }: { $side }’s { $square } looks like a slip; { $better } looks better.
}
always-drawn = There was no turning point: every move kept the draw.
always-won = There was no turning point: from the start, { $side } can force a win.
no-blame = No single move can be blamed.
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

## Games from elsewhere. $text is the game's name.

paste-heading = Review a game from elsewhere
paste-label = Paste its moves, or an SGF or Piskvork record
show = Show
change-board = Change the board
read-as = Read as { $text }. If that is wrong, change the board under “Open a game”.
read-skipping-i = The letters were read as on a Go board, which has no column I: its J is our i.
read-with-i = The letters were read as ours, with a column i. Go boards skip that letter.
read-the-other-way = Read them the other way
open-a-game = Open a game
lesson-here = See this position’s tree of moves
clear-record = Empty the box
