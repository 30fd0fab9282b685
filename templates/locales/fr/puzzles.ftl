daily-name = Défi du { $text }.
graded-name = { $text }, défi { $number }.
puzzle-task = X joue et gagne en { $count }.
puzzle-goes-on = Gagne en { $count }.
solved = Réussi !
good-move = Bien !
puzzle-hint = Indice : joue { $square }.
fails-by-loss = Pas { $square } : O gagne alors en { $then }. Réessaie.
fails-by-defence = Pas { $square } : O répond { $then }, et tu ne gagnes pas à temps. Réessaie.
fails-at-last = Pas { $square } : ça ne gagne pas tout de suite. Réessaie.
order-note = Les pions partent dans l’ordre de leurs numéros.

next-puzzle = Défi suivant
more-puzzles = D’autres défis
all-puzzles = Tous les défis
puzzle-result = J’ai trouvé la victoire en { $count }. Erreurs : { $slips }. Indices : { $hints }.
copy-result = Copier le résultat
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
win-in = gain en { $count }
is-solved = réussi

not-a-date = Ce n’est pas une date. Écris l’année, le mois et le jour, comme 2026-01-31, ou choisis un défi ci-dessous.
day-too-early = Le premier défi du jour est celui du { $text }. Choisis-en un ci-dessous.
day-to-come = Ce jour n’est pas encore arrivé. Chaque défi s’ouvre à minuit, heure UTC.
no-such-puzzle = Aucun défi n’a ce nom et ce numéro. Choisis-en un ci-dessous.
solve-it = Résoudre
earlier-days = Jours précédents
start-set = Commencer
continue-set = Continuer
puzzles-title = Problèmes de morpion : un nouveau chaque jour
puzzles-description = Trouve le coup gagnant : un problème par jour et des séries par niveau, du 3×3 au gomoku.
