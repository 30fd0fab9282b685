# Choosing a game.

more-games = More games and settings
preset-five = 5×5, 4 in a row
preset-gomoku = Gomoku 15×15

size-label = Board size, { $least } to { $most }
win-label = Marks in a row
win-usual = usual
variant-label = Rules
variant-classic = Classic
variant-misere = Misère
first-label = Who starts
first-alternate = Take turns
first-winner = The last winner
start-new-game = Start new game

## The words in quotes, and the values, are those of the address, and are not translated.

bad-opponent = The setting “opponent” must be computer or human.
bad-level = The setting “level” must be easy, medium or hard.
bad-first = The setting “first” must be x, o, alternate or winner.
bad-variant = The setting “variant” must be classic, misere or ultimate.
bad-size = The setting “size” must be a whole number from { $least } to { $most }.
bad-win = { $size ->
    [3] The setting “win” must be 3 in a row on a 3×3 board.
   *[other] The setting “win” must be from 3 to { $size } in a row on a { $size }×{ $size } board.
}
repeated-setting = The address gives a setting more than once.
