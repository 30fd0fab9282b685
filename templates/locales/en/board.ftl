# The board and the rules.

board = Board
skip-board = Skip the board
# Where the last move is, or the next must go.
enter-board = Go to { $square }

## A square says its name, and then a list of these.

square-empty = empty
square-forbidden = forbidden for Black: { foul-name }
square-last = last move
square-fading = vanishes next
square-order = vanishes in { $number } moves
square-in-line = in the line
square-hint = hint
square-board-won = board won by { $side }
square-board-drawn = board drawn
square-sends = sends to the { board-name }
square-frees = sends to any board

line = Line from { $from } to { $to }.
# The sides on a board of stones. Each goes where X or O does, so it is a name in the singular.
black = Black
white = White

## The games

name-classic = { $size }×{ $size }
name-misere = Misère { $size }×{ $size }
name-gomoku = Gomoku
name-ultimate = Ultimate
name-vanishing = Vanishing
# Its goal follows.
game-named = { $game }:
goal-classic = { $count } in a row wins.
goal-misere = { $count } in a row loses!
goal-ultimate = Win 3 small boards in a row.
goal-vanishing = 3 in a row wins, but you keep only 3 marks.
sending-rule = Your square picks the next board.
vanishing-rule = Your faded mark vanishes when you move.
vanished = { $side } on { $square } vanished.
fading = { $side } on { $square } vanishes next.

## Ultimate's small boards

board-name = { $board ->
    [top-left] top left board
    [top] top board
    [top-right] top right board
    [left] left board
   *[centre] centre board
    [right] right board
    [bottom-left] bottom left board
    [bottom] bottom board
    [bottom-right] bottom right board
}
play-in-board = Play in the { board-name }, { $from } to { $to }.
play-in-any-board = Play in any open board.
board-won = The { board-name } is won by { $side }.
board-drawn = The { board-name } is drawn.
# $board is where the line starts.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] Line from the top left board to the top right board.
        [left] Line from the left board to the right board.
        [bottom-left] Line from the bottom left board to the bottom right board.
    }
    [down] { $board ->
       *[top-left] Line from the top left board to the bottom left board.
        [top] Line from the top board to the bottom board.
        [top-right] Line from the top right board to the bottom right board.
    }
   *[falling] Line from the top left board to the bottom right board.
    [rising] Line from the top right board to the bottom left board.
}

## The game as text

starts = { $side } moves first.
squares-heading = Squares
no-squares = none
small-boards-heading = Small boards
all-boards-open = All are open.
play-in-lit-board = Play in the lit board.
name-exact-five = Exact five
name-exact = Exact { $size }×{ $size }
goal-free-style = 5 in a row wins, and so does 6.
goal-exact = { $count } in a row wins, but { $overline } does not.
overline = That line is too long to win.
name-renju = Renju
goal-renju = 5 in a row wins, and Black has forbidden moves.
renju-rule = Black loses by making two threes, two fours or six in a row.
foul-name = { $foul ->
    [overline] six in a row
    [two-fours] two fours
   *[two-threes] two threes
}
foul-rule = Black may not make { foul-name }.
forbidden-points = Forbidden for Black: { $list }.
