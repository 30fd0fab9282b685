review-start = On revoit la partie : la grille vide.
review-move = Coup { $number } sur { $total } : { $side } a joué { $square }.
review-move-tried = Coup { $number }, hors de la partie : { $side } essaie { $square }.
review-move-making-line = Coup { $number } sur { $total } : { $side } a joué { $square } et fait une ligne.
review-to-move = À { $side } de jouer.
review-won = { $side } gagne.
review-drawn = Match nul.
result-label = Résultat :
lost-by-forfeit = { $side } a perdu par forfait.
made-forbidden-move = { $side } a joué un coup interdit.
draw-agreed = D’un commun accord.
not-played-out = La partie n’a pas été jouée jusqu’au bout.
board-shows-win = C’est ce que dit le relevé, mais sur la grille { $side } a gagné.
board-shows-draw = C’est ce que dit le relevé, mais sur la grille c’est un match nul.
review-best = Le meilleur pour { $side } : { $square }, { $prospect }.

worth = { $worth ->
    [win] gagne en { $count }
    [draw] match nul
    [loss] perd en { $count }
   *[estimate] environ { $count } % de chances
}
square-estimate = estimation : { $prospect }, choix { $number }
proven-heading = Meilleurs coups de { $side }, prouvés
estimates-heading = Chances de { $side }, estimées

fault = { $mistake ->
    [threw-win] Cela a gâché la victoire ; { $better } gagnait.
    [threw-draw] Cela a gâché le nul ; { $better } tenait.
    [blundered] Cela perd de force ; { $better } semble meilleur.
    [hastened] Cela perd vite ; { $better } résistait bien plus longtemps.
    [allowed-win] Cela a permis une victoire forcée ; { $better } semble meilleur.
    [missed-win] Cela a laissé passer une victoire forcée en { $better }.
    [hopeless] La partie était déjà perdue ; essaie plutôt { $better }.
   *[slipped] Cela ressemble à un faux pas ; { $better } semble meilleur.
}
turning-point = { $mistake ->
    [threw-win] Le tournant est le coup { $number } : avec { $square }, { $side } a gâché la victoire ; { $better } gagnait.
    [threw-draw] Le tournant est le coup { $number } : avec { $square }, { $side } a gâché le nul ; { $better } tenait.
    [blundered] Le tournant est le coup { $number } : avec { $square }, { $side } perd de force ; { $better } semble meilleur.
    [hastened] Le tournant est le coup { $number } : avec { $square }, { $side } perd vite ; contre { $better }, la victoire est longue et dure à trouver.
    [allowed-win] Le tournant semble être le coup { $number } : avec { $square }, { $side } a permis une victoire forcée ; { $better } semble meilleur.
    [missed-win] Le tournant semble être le coup { $number } : avec { $square }, { $side } a manqué une victoire forcée en { $better }.
    [hopeless] Avec un jeu parfait, { $side } perdait dès le début. Au coup { $number }, essaie { $better } au lieu de { $square }.
   *[slipped] Le tournant semble être le coup { $number } : { $square }, de { $side }, ressemble à un faux pas ; { $better } semble meilleur.
}
always-drawn = Pas de tournant : chaque coup a gardé le nul.
always-won = Pas de tournant : { $side } peut forcer la victoire dès le début.
no-blame = Aucun coup n’a perdu cette partie.
analysing = Analyse de la partie : { $number } %.
analyse-more = Continuer l’analyse
try-again = Rejouer ce coup

chart = Graphique.
standing = { $standing ->
    [won] { $side } a gagné
    [winning] { $side } peut forcer la victoire
    [drawn] match nul en jouant au mieux
    [even] semble égal
    [ahead] semble meilleur pour { $side }
   *[unknown] pas analysé
}
standing-from = { $number ->
    [0] Au début : { standing }.
   *[other] Dès le coup { $number } : { standing }.
}

steps = Étapes
advice-heading = Analyse
step-start = Début
step-back = Précédent
step-forward = Suivant
step-end = Fin
line-leaves-game = Cette suite quitte la partie.
back-to-the-game = Revenir à la partie
play-from-here = Jouer à partir d’ici
record-heading = Coups
show-numbers = Numéroter les coups
hide-numbers = Cacher les numéros
square-number = coup { $number }

paste-heading = Revoir une partie venue d’ailleurs
paste-label = Colle ses coups, son lien, ou un relevé SGF ou Piskvork
show = Afficher
change-board = Changer de grille
read-as = Lue comme { $game }. Sinon, change la grille dans « Ouvrir une partie ».
read-skipping-i = Les lettres ont été lues comme au go, qui n’a pas de colonne I : son J est notre i.
read-with-i = Les lettres ont été lues comme les nôtres, avec une colonne i. Le go saute cette lettre.
read-the-other-way = Les lire de l’autre façon
open-a-game = Ouvrir une partie
lesson-here = Voir l’arbre de cette position
clear-record = Vider le champ
choose-record = Choisir un fichier
script-file-unreadable = Ce fichier n’a pas pu être lu.
percent = { $number } %
search-deeper = Chercher plus loin
searching-deeper = Recherche en cours…
searched-deeper = Recherche faite.
is-an-estimate = C’est une estimation.
no-verdict-yet = La partie n’est pas finie : il n’y a pas de verdict.
solution = La solution : { $list }.
share-or-save = Partager, garder
export = Télécharger la partie
read-other-rules = Cette partie indique des règles qui ne se jouent pas ici : elle est jugée selon les nôtres.
read-shifted = Sa grille faisait 20×20 : la partie a été décalée pour tenir sur 19×19.
read-first-game = Il y avait plusieurs parties. Voici la première.
no-verdict-in-line = Tu essaies d’autres coups.
review-preview-title = Une partie à revoir : { $game }
review-description = Parcours les coups et vois où la partie s’est jouée.
