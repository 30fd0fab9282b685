# The opening called Swap2. $stone is X for a black stone, and O for a white one.

opening-swap2 = Swap2
opening-free = Plain
opening-label = Opening, for five in a row
opening-with-friend = Gomoku opening, with a friend
swap2-rule = Swap2: one places three stones, and the other picks a colour.
swap2-not-here = Swap2 is for inviting a friend to gomoku, exact five or renju. Pick one of those, or the plain opening.
two-more-stones = Two more stones, and then the opener picks a colour.
white-moves-next = Whoever takes White moves next.
you-open = You place the first stones.
other-opens = Your opponent opens, and you choose.
place-stone = { $stone ->
    [X] Place a black stone.
   *[O] Place a white stone.
}
choose-colour = Choose your colour.
stone-name = { $stone ->
    [X] a black stone
   *[O] a white stone
}
placed-stone = { $who ->
    [you] You put { stone-name } on { $square }.
    [computer] Computer put { stone-name } on { $square }.
   *[side] { $who } put { stone-name } on { $square }.
}
chose-colour = { $who ->
    [you] You chose { $side }.
    [computer] Computer chose { $side }.
   *[side] { $who } chose { $side }.
}
chose-to-place = { $who ->
    [you] You chose to place two more stones.
    [computer] Computer chose to place two more stones.
   *[side] { $who } chose to place two more stones.
}
took-back-choice = The choice is taken back.
asked-to-choose-again = { $who ->
    [you] You ask to choose again.
   *[side] { $who } asks to choose again.
}
player-number = Player { $number }
play-black = Play Black
play-white = Play White
place-two = Place two more
let-computer-open = Let Computer open
open-myself = I will open
