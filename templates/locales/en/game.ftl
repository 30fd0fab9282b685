# A game. $who is "you", "computer", or a side's letter.

## The headline

turn = { $who ->
    [you] Your turn.
    [computer] Computer’s turn.
   *[side] { $who }’s turn.
}
won = { $who ->
    [you] You win in { $count } moves.
    [computer] Computer wins in { $count } moves.
   *[side] { $who } wins in { $count } moves.
}
drawn = A draw after { $count } moves.

## What just happened

played = { $who ->
    [you] You played { $square }.
    [computer] Computer played { $square }.
   *[side] { $who } played { $square }.
}
# In misère, where that loses.
played-making-line = { $who ->
    [you] You played { $square }, making a line.
    [computer] Computer played { $square }, making a line.
   *[side] { $who } played { $square }, making a line.
}
took-back = Took back { $square }.
took-back-two = Took back { $square } and { $then }.
redone = Redone.
score-was-reset = The score is reset.
practice-game = Practice game.
new-for-two = New game for two players.
new-for-one = New game.
unbeatable = Hard is unbeatable here.
you-are = You are { $side }.

## Under the board

fact-move = Move { $number }
fact-last = Last: { $side } { $square }
fact-not-scored = Not scored
fact-you-are = You are { $side }
fact-watching = Watching
fact-starts = { $who ->
    [you] You start
    [computer] Computer starts
   *[side] { $who } starts
}
fact-started = { $who ->
    [you] You started
    [computer] Computer started
   *[side] { $who } started
}

score = Score:
score-of = { $who ->
    [you] You
    [computer] Computer
   *[side] { $who }
}
score-draws = Draws

## Controls

play-vs-human = Play vs Human
play-vs-computer = Play vs AI
undo = Undo
redo = Redo
hint = Hint
review = Review
restart = Restart
play-again = Play again
reset-score = Reset
type-a-move = Type a move
play-typed-move = Play

levels = Level
level-easy = Easy
level-medium = Medium
level-hard = Hard
