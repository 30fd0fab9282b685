lesson-heading = Comment l’ordi réfléchit
lesson-intro = Il utilise le minimax. Il joue toutes les suites possibles et note chaque fin : +1 si X gagne, −1 si O gagne, 0 pour une égalité. Puis il fait remonter les notes. X choisit toujours la plus haute, et O la plus basse.
lesson-worth = { $result ->
    [x] Cette position vaut +1 : en jouant au mieux, X gagne.
    [o] Cette position vaut −1 : en jouant au mieux, O gagne.
   *[draw] Cette position vaut 0 : en jouant au mieux, c’est égalité.
}
lesson-final-worth = { $result ->
    [x] Cette position vaut +1 : X gagne.
    [o] Cette position vaut −1 : O gagne.
   *[draw] Cette position vaut 0 : égalité.
}
lesson-to-move = À { $side } de jouer.
lesson-over = La partie est finie.
take-back = Annuler
clear-board = Vider
let-start = { $side } commence
small-example = Un petit exemple

pruning-heading = L’élagage
pruning-intro = Dès qu’une réponse montre qu’un coup ne vaut pas mieux qu’un autre déjà essayé, ses autres réponses ne comptent plus. Les sauter, dans l’ordre de lecture, c’est l’élagage alpha-bêta. Le résultat est le même.
positions-in-all = Positions que le minimax regarde à partir d’ici
positions-pruned = Positions que l’alpha-bêta regarde

tree-heading = L’arbre, sur deux coups
tree-intro = { $side ->
   *[X] O choisit la note la plus basse de chaque rangée, et X la plus haute de celles-ci : { $text }.
    [O] X choisit la note la plus haute de chaque rangée, et O la plus basse de celles-ci : { $text }.
}
tree-note = La note de chaque réponse vient d’une partie jouée jusqu’au bout.
branch = { $side } joue { $square } : { $text }
branch-ends = { $result ->
    [x] La partie finit : X gagne.
    [o] La partie finit : O gagne.
   *[draw] La partie finit à égalité.
}
carried-up = Cette note remonte.
skipped = Sautée.
tree-key = Une flèche marque la note qui remonte. L’alpha-bêta saute ce qui est barré.
cut = { $side ->
   *[X] Si X joue { $square }, la réponse { $then } de O vaut déjà { $text }, pas plus que ce que X obtient avec { $better } : les autres réponses sont donc sautées.
    [O] Si O joue { $square }, la réponse { $then } de X vaut déjà { $text }, pas moins que ce que O obtient avec { $better } : les autres réponses sont donc sautées.
}
no-cut = L’alpha-bêta ne saute rien si près du sommet.
lesson-outro = L’ordi préfère aussi gagner vite et perdre lentement. Sur les grilles trop grandes, il s’arrête plus tôt et estime la note d’après les lignes ouvertes de chaque camp.
