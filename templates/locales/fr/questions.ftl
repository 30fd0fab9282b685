ask-help = aide
ask-last = dernier derniers derniercoup
ask-time = temps pendule
ask-black = noir noirs noires
ask-white = blanc blancs blanches
ask-row = rangée rangee ligne
ask-column = colonne
ask-lines = lignes ligne

answer-help = Tape une case pour la jouer. Ou demande : « dernier » pour les derniers coups, « x » ou « o » pour les cases d’un camp, « rangée 2 », « colonne b », ou « lignes b2 » pour les lignes qui passent par une case. Avec une pendule, demande « temps ».
answer-off-board = Ce n’est pas sur cette grille, qui va de a1 à { $to }.
answer-no-moves = Personne n’a encore joué.
answer-no-clock = Cette partie n’a pas de pendule.
answer-squares = { $count ->
    [0] { $side } n’a aucune case.
    [one] { $side } a une case : { $list }.
   *[other] { $side } a { $count } cases : { $list }.
}
answer-row = Rangée { $number } : { $list }.
answer-column = Colonne { $letter } : { $list }.
answer-square-held = { $square } est à { $side }.
answer-square-empty = { $square } est vide.
answer-line = { $direction ->
   *[across] À l’horizontale : { $list }.
    [down] À la verticale : { $list }.
    [falling] Diagonale d’en haut à gauche : { $list }.
    [rising] Diagonale d’en haut à droite : { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = vide
