turn = { $who ->
    [you] À toi.
    [computer] À l’ordi.
   *[side] À { $who } de jouer.
}
won = { $who ->
    [you] Tu as gagné !
    [computer] L’ordi a gagné.
   *[side] { $who } a gagné !
}
drawn = Match nul.
drawn-at-limit = Match nul : { $limit } coups.
perfect-draw = Match nul. Bien joué !

played = { $who ->
    [you] Tu as joué { $square }.
    [computer] L’ordi a joué { $square }.
   *[side] { $who } a joué { $square }.
}
played-making-line = { $who ->
    [you] Tu as joué { $square } et fait une ligne.
    [computer] L’ordi a joué { $square } et fait une ligne.
   *[side] { $who } a joué { $square } et fait une ligne.
}
took-back = { $square } est annulé.
took-back-two = { $square } et { $second_square } sont annulés.
redone = C’est rétabli.
resumed = Ta partie est revenue.
no-room-for = Il n’y a plus de place, donc une ancienne partie doit partir : { $list }.
score-was-reset = Les points sont remis à zéro.
practice-game = Partie d’entraînement.
new-for-two = Nouvelle partie à deux sur cet écran.
new-for-one = Nouvelle partie.
unbeatable = Personne ne bat Difficile. Vise le nul !
you-are = Tu es { $side }.

status-heading = Partie
controls-heading = Commandes
level-is = { $level ->
    [easy] Le niveau est Facile.
    [medium] Le niveau est Moyen.
    [hard] Le niveau est Difficile.
   *[other] Le niveau est { $level } sur 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] Points : toi { $wins }, ordi { $losses }, nuls { $draws }.
       *[side] Points : toi { $wins }, { $rival } { $losses }, nuls { $draws }.
    }
   *[side] Points : { $who } { $wins }, { $rival } { $losses }, nuls { $draws }.
}
not-scored = Cette partie ne compte pas.
lost-by-line = { $who ->
    [you] Tu as fait une ligne, et une ligne perd.
    [computer] L’ordi a fait une ligne, et une ligne perd.
   *[side] { $who } a fait une ligne, et une ligne perd.
}
score-heading = Points
score-of = { $who ->
    [you] Toi
    [computer] Ordi
   *[side] Joueur { $who }
}
score-draws = { $count ->
    [one] { $count } nul
   *[other] { $count } nuls
}

two-players = À deux
on-this-screen = sur cet écran
one-player = En solo
against-computer = contre l’ordi
undo = Annuler
redo = Rétablir
hint = Indice
review = Revoir
restart = Relancer
play-again = Rejouer
reset-score = Effacer les points
reset-score-confirm = Oui, revenir à 0
type-a-move = Tape un coup
play-typed-move = Jouer
play-anyway = Jouer { $square } et perdre
resume = Reprendre ta partie : { $game }
resume-last-board = Reprendre ta partie précédente
levels = Niveau
level = { level-name }
level-name = { $level ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
   *[other] Niveau { $level }
}
try-level = Essaie { level-name }
try-game = Essaie { $game }
star-for = Une étoile en { level-name }.
has-star = (étoile gagnée)
star-needs-no-help = Pour l’étoile, fais-le sans Indice ni Annuler
try-another-game = Essaie un autre jeu
review-this-game = Revoir cette partie
keys = Touches
reset-score-question = Remettre le score à 0 ?
see-where-you-lost = Voir ton erreur
numbered-level = { $number } { $level_name }
resume-for-two = Revenir à la partie à deux : { $game }
stop-practising = Arrêter l’entraînement
