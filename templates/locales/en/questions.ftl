# Questions about the board, typed in the move field.

## What may be typed: forms in lower case, without spaces. The English ones work in every language.
## A row, column or square goes before or after its form, or in the place of a … inside it.

ask-help = help
ask-last = lastmoves lastmove last
ask-time = time clock
ask-black = black
ask-white = white
ask-row = row
ask-column = column col
ask-lines = linesthrough lines line

## The answers.

answer-help = Type a square to play it. Or ask: “last” for the last moves, “x” or “o” for a side’s squares, “row 2”, “column b”, or “lines b2” for the lines through a square. With a clock, ask “time”.
answer-off-board = That is not on this board, which runs from a1 to { $to }.
answer-no-moves = Nobody has moved yet.
answer-no-clock = This game has no clock.
answer-squares = { $count ->
    [0] { $side } has no squares.
    [one] { $side } has { $count } square: { $list }.
   *[other] { $side } has { $count } squares: { $list }.
}
answer-row = Row { $number }: { $list }.
answer-column = Column { $letter }: { $list }.
answer-square-held = { $square } is { $side }.
answer-square-empty = { $square } is empty.
answer-line = { $direction ->
   *[across] Across: { $list }.
    [down] Down: { $list }.
    [falling] Diagonal from the top left: { $list }.
    [rising] Diagonal from the top right: { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = empty
