daily-name = Défi du { $date }.
graded-name = { $game }, défi { $number }.
puzzle-task = { $side } joue et gagne en { turns }.
puzzle-goes-on = Gagne en { turns }.
solved = Réussi !
good-move = Bien !
nudge-row = Regarde la rangée { $number }. Un autre Indice donne la case.
nudge-column = Regarde la colonne { $letter }. Un autre Indice donne la case.
nudge-avoid = Tu n’as pas besoin de { $square }. Un autre Indice donne la case.
puzzle-hint = Indice : joue { $square }.
fails-by-loss = Pas { $square } : { $side } gagne alors en { $reply }. Réessaie.
fails-by-defence = Pas { $square } : { $side } répond { $reply }, et tu ne gagnes pas à temps. Réessaie.
fails-at-last = Pas { $square } : ça ne gagne pas tout de suite. Réessaie.
order-note = Les pions partent dans l’ordre de leurs numéros.

next-puzzle = Défi suivant
more-puzzles = D’autres défis
all-puzzles = Tous les défis
copy-result = Copier le résultat
whole-board = Tout le plateau
solved-at-once = Résolu du premier coup !
wrong-tries = { $count ->
    [one] { $count } erreur.
   *[other] { $count } erreurs.
}
hints-taken = { $count ->
    [one] { $count } indice.
   *[other] { $count } indices.
}
tomorrow-is = Demain : { $game }
day-after-is = Le lendemain : { $game }
script-result-copied = Résultat copié.
script-result-selected = Le résultat est sélectionné : copie-le.

daily-heading = Défi du jour
weekday = { $number ->
   *[0] Lundi
    [1] Mardi
    [2] Mercredi
    [3] Jeudi
    [4] Vendredi
    [5] Samedi
    [6] Dimanche
}
solved-count = { $count ->
    [one] { $count } réussi sur { $total }
   *[other] { $count } réussis sur { $total }
}
win-in = gain en { turns }
is-solved = réussi

not-a-date = Ce n’est pas une date. Écris l’année, le mois et le jour, comme 2026-01-31, ou choisis un défi ci-dessous.
day-too-early = Le premier défi du jour est celui du { $date }. Choisis-en un ci-dessous.
day-to-come = Ce jour n’a encore commencé nulle part. Choisis un défi ci-dessous.
no-such-puzzle = Aucun défi n’a ce nom et ce numéro. Choisis-en un ci-dessous.
solve-it = Résoudre
earlier-days = Jours précédents
start-set = Commencer
continue-set = Continuer
puzzles-title = Défis de morpion : un nouveau chaque jour
puzzles-description = Trouve le coup gagnant : un défi par jour et des séries par niveau, du 3×3 au gomoku.
solved-before = Tu l’as déjà réussi.
fails-too-slow = Pas { $square } : ça ne menace pas de gagner à temps, donc { $side } n’a pas à répondre. Réessaie.
this-week = Cette semaine
is-today = aujourd’hui
day-changes-utc = Le jour change à minuit UTC.
days-in-a-row = { $count ->
    [0] Un nouveau défi chaque jour
    [one] { $count } jour de suite
   *[other] { $count } jours de suite
}
weekday-initial = { $number ->
    [1] M
    [2] M
    [3] J
    [4] V
    [5] S
    [6] D
   *[0] L
}
