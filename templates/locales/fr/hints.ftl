hint-wins-now = Indice : { $square } gagne tout de suite.
hint-blocks = Indice : { $square } bloque la ligne de { $side }.
hint-blocks-in-vain = Indice : { $square } bloque une ligne, mais c’est perdu : { $side } peut forcer la victoire.
hint-forces-block = Indice : { $square } oblige { $side } à bloquer, sans lui laisser le temps de faire deux menaces à la fois.
hint-forks = Indice : { $square } fait deux menaces à la fois.
hint-forces-foul = Indice : { $square } fait un quatre que Noir n’a pas le droit de bloquer.
hint-stops-fork = Indice : { $square } empêche { $side } de faire deux menaces à la fois.
hint-wins-board = Indice : { $square } gagne la { board-name }.
hint-saves-board = Indice : { $square } bloque { $side } dans la { board-name }.
hint-avoids-line = Indice : { $square } ne fait pas de ligne, et semble le plus sûr.
hint-all-lose = Indice : { $square } fait une ligne et perd, comme toutes les cases qui restent.
hint-forces-win = Indice : { $square } force la victoire en { turns }.
hint-forces-line = Indice : { $square } oblige l’autre à faire une ligne, et gagne en { turns }.
hint-draws = Indice : { $square } garde le nul.
hint-holds-out = Indice : { $square } résiste, mais c’est perdu : { $side } peut forcer la victoire.
hint-looks-best = Indice : { $square } semble le plus fort, sans certitude.
turns = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
