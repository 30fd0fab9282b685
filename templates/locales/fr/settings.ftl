boards-heading = Choisis un jeu
stars-label = Tes étoiles :
custom-heading = Invente le tien
learn-heading = Progresse
review-a-game = Revoir une partie

size-label = Taille de la grille, de { $least } à { $most }
win-label = Pions à aligner (facultatif)
variant-label = Règles
variant-classic = Classiques
variant-misere = Inversées
first-label = Qui commence
first-alternate = Chacun son tour
first-winner = Le gagnant
side-label = Ton camp contre l’ordi
x-or-black = X, ou Noir
o-or-white = O, ou Blanc
start-new-game = Commencer

bad-size = « Taille de la grille » doit être un nombre entier de { $least } à { $most }.
bad-win = { $size ->
    [3] « Pions à aligner » doit valoir 3 sur une grille 3×3.
   *[other] « Pions à aligner » doit aller de 3 à { $size } sur une grille { $size }×{ $size }.
}
bad-opponent = Le réglage « opponent » doit valoir computer ou human.
bad-level = Le réglage « level » doit valoir easy, medium ou hard, ou un nombre de 1 à 5.
bad-first = Le réglage « first » doit valoir x, o, alternate ou winner.
bad-variant = Le réglage « variant » doit valoir classic, exact, renju, misere, ultimate ou vanishing.
bad-side = Le réglage « side » doit valoir x ou o.
bad-opening = Le réglage « opening » doit valoir free, ou swap2 pour cinq alignés sur 15×15 ou plus.
repeated-setting = L’adresse donne un réglage plusieurs fois.
against-level = Contre l’ordi : { level-name }
moves-played = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
other-board = Partie précédente : { $length }
fixed-size = Ces règles ne valent qu’en { $size }×{ $size }. Pour une autre taille, choisis les classiques.
variant-exact = Strictes (pas de ligne plus longue)
