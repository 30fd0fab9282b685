# Choosing a game.

boards-heading = Pick a game
stars-label = Your stars:
custom-heading = Make your own
learn-heading = Get better
review-a-game = Review a game

size-label = Board size, { $least } to { $most }
win-label = Marks in a row (optional)
variant-label = Rules
variant-classic = Classic
variant-misere = Misère
first-label = Who starts
first-alternate = Take turns
first-winner = The last winner
side-label = Your side against Computer
x-or-black = X, or Black
o-or-white = O, or White
start-new-game = Start

## The fields, by their labels

bad-size = “Board size” must be a whole number from { $least } to { $most }.
bad-win = { $size ->
    [3] “Marks in a row” must be 3 on a 3×3 board.
   *[other] “Marks in a row” must be from 3 to { $size } on a { $size }×{ $size } board.
}

## The words in quotes, and the values, are those of the address, and are not translated.

bad-opponent = The setting “opponent” must be computer or human.
bad-level = The setting “level” must be easy, medium or hard, or a number from 1 to 5.
bad-first = The setting “first” must be x, o, alternate or winner.
bad-variant = The setting “variant” must be classic, exact, renju, misere, ultimate or vanishing.
bad-side = The setting “side” must be x or o.
bad-opening = The setting “opening” must be free, or swap2 for five in a row on 15×15 or larger.
repeated-setting = The address gives a setting more than once.
against-level = Against the computer: { level-name }
moves-played = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
other-board = Earlier game: { $length }
fixed-size = These rules are only for { $size }×{ $size }. For another size, choose Classic.
variant-exact = Exact (longer lines do not win)
