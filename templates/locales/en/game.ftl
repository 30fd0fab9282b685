# A game. $who is "you", "computer", or a side's letter.

## The headline

turn = { $who ->
    [you] Your turn.
    [computer] Computer’s turn.
   *[side] { $who }’s turn.
}
won = { $who ->
    [you] You win!
    [computer] Computer wins.
   *[side] { $who } wins!
}
drawn = It’s a draw.
drawn-at-limit = A draw: { $limit } moves.
perfect-draw = A draw. Perfect play!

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
took-back-two = Took back { $square } and { $second_square }.
redone = Redone.
resumed = Your game is back.
no-room-for = There is no room to keep more, so an old game has to go: { $list }.
score-was-reset = The score is reset.
practice-game = Practice game.
new-for-two = New game for two players on this screen.
new-for-one = New game.
unbeatable = Nobody can beat Hard. Try for a draw!
you-are = You are { $side }.

## For those who hear the page

status-heading = Game
controls-heading = Controls
level-is = { $level ->
    [easy] The level is Easy.
    [medium] The level is Medium.
    [hard] The level is Hard.
   *[other] The level is { $level } of 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] Score: you { $wins }, Computer { $losses }, draws { $draws }.
       *[side] Score: you { $wins }, { $rival } { $losses }, draws { $draws }.
    }
   *[side] Score: { $who } { $wins }, { $rival } { $losses }, draws { $draws }.
}

## Under the board

not-scored = This game is not scored.
lost-by-line = { $who ->
    [you] You made a line, and a line loses.
    [computer] Computer made a line, and a line loses.
   *[side] { $who } made a line, and a line loses.
}

score-heading = Score
score-of = { $who ->
    [you] You
    [computer] Computer
   *[side] Player { $who }
}
score-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}

## Controls

two-players = Two players
on-this-screen = on this screen
one-player = One player
against-computer = against Computer
undo = Undo
redo = Redo
hint = Hint
review = Review
restart = Restart
play-again = Play again
reset-score = Reset score
reset-score-confirm = Yes, back to 0
type-a-move = Type a move
play-typed-move = Play
play-anyway = Play { $square } anyway, and lose
resume = Back to your { $game } game
resume-last-board = Back to your last game

levels = Level
level = { level-name }
level-name = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[other] Level { $level }
}

## What next

try-level = Try { level-name }
try-game = Try { $game }
star-for = A star for { level-name }.
has-star = (star earned)
star-needs-no-help = For a star, do it without Hint or Undo
try-another-game = Try another game
review-this-game = Review this game
keys = Keys
reset-score-question = Set the score back to 0?
see-where-you-lost = See where you lost
numbered-level = { $number } { $level_name }
resume-for-two = Back to your { $game } game for two
stop-practising = Stop practising
