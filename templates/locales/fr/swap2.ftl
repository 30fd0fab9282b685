opening-swap2 = Swap2
opening-free = Normale
opening-label = Ouverture, au gomoku
opening-with-friend = Ouverture au gomoku, avec un ami
swap2-rule = Swap2 : l’un pose trois pierres, l’autre choisit sa couleur.
swap2-not-here = Swap2 sert à inviter un ami au gomoku, au cinq exactement ou au renju. Choisis l’un d’eux, ou l’ouverture normale.
two-more-stones = Encore deux pierres, puis celui qui a ouvert choisit.
white-moves-next = Celui qui prend Blanc joue ensuite.
you-open = Tu poses les premières pierres.
other-opens = L’autre ouvre, et tu choisis.
place-stone = { $stone ->
    [X] Pose une pierre noire.
   *[O] Pose une pierre blanche.
}
choose-colour = Choisis ta couleur.
stone-name = { $stone ->
    [X] une pierre noire
   *[O] une pierre blanche
}
placed-stone = { $who ->
    [you] Tu as posé { stone-name } en { $square }.
    [computer] L’ordi a posé { stone-name } en { $square }.
   *[side] { $who } a posé { stone-name } en { $square }.
}
chose-colour = { $who ->
    [you] Tu as choisi { $side }.
    [computer] L’ordi a choisi { $side }.
   *[side] { $who } a choisi { $side }.
}
chose-to-place = { $who ->
    [you] Tu as choisi de poser deux pierres de plus.
    [computer] L’ordi a choisi de poser deux pierres de plus.
   *[side] { $who } a choisi de poser deux pierres de plus.
}
took-back-choice = Le choix est annulé.
asked-to-choose-again = { $who ->
    [you] Tu demandes à rechoisir.
   *[side] { $who } demande à rechoisir.
}
player-number = Joueur { $number }
play-black = Jouer Noir
play-white = Jouer Blanc
place-two = En poser deux
let-computer-open = L’ordi ouvre
open-myself = J’ouvre
