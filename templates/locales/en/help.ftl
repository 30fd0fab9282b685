# The page of keys and questions.

help-heading = Keys and screen readers
help-intro = A square’s name is its column’s letter and its row’s number. Row 1 is at the top, or on a board of stones at the bottom. There X is Black and O is White. Each part of a game’s page has a heading, and the board is a table.
help-key = Key
help-typed = Type
help-effect = What it does

help-keys-heading = On the board
help-keys-note = Without JavaScript only Tab, Enter and Space work, and Tab goes from square to square. If your screen reader keeps the arrows and letters for itself, turn on its focus mode.
key-tab = Tab
key-tab-does = Enters the board at the last move, or where you must play, and leaves it.
key-enter = Enter, Space
key-enter-does = Plays the square.
key-arrows = Arrows
key-arrows-does = Moves one square.
key-diagonals-does = Moves one square diagonally: up left, up right, down left, down right.
key-ends = Home, End
key-ends-does = Goes to the ends of the row. With Ctrl, to the first and last square.
key-pages = Page Up, Page Down
key-pages-does = Goes to the ends of the column.
key-last-does = Goes to the last move.
key-board-does = In Ultimate, goes to the board where you must play.

help-questions-heading = Questions
help-questions-note = Type one in the move field, which on 3×3 is under More. With JavaScript you can also press its key on a square. A question changes nothing.
type-last = last
type-time = time
type-row = row 8
type-column = column h
type-lines = lines h8
type-help = help
question-last-does = Tells the last two moves.
question-time-does = Tells each side’s time, in a game with a clock.
question-side-does = Lists that side’s squares.
question-row-does = Lists the marks in a row.
question-column-does = Lists the marks in a column.
question-lines-does = Lists the marks in each line through a square.
question-help-does = Lists these questions.

help-review-heading = In a review
help-review-note = While focus is off the board, the left and right arrows step through the game.
