lesson-heading = Comment l’ordi réfléchit
lesson-intro = L’ordinateur utilise le minimax. Il joue toutes les suites possibles et note chaque fin : +1 si X gagne, −1 si O gagne, 0 pour un nul. Puis il fait remonter les notes. X choisit toujours la plus haute, et O la plus basse.
lesson-worth = { $result ->
    [x] Cette position vaut +1 : en jouant au mieux, X gagne.
    [o] Cette position vaut −1 : en jouant au mieux, O gagne.
   *[draw] Cette position vaut 0 : en jouant au mieux, c’est match nul.
}
lesson-final-worth = { $result ->
    [x] Cette position vaut +1 : X gagne.
    [o] Cette position vaut −1 : O gagne.
   *[draw] Cette position vaut 0 : match nul.
}
take-back = Reprendre
offer-draw = Proposer le nul
play-something-else = Jouer à autre chose
offer-this-game = Proposer ce jeu
react-well-played = Bien joué !
react-wow = Waouh !
react-laugh = Ha ha !
react-thinking = Hum…
mute-reactions = Masquer ses réactions
unmute-reactions = Afficher ses réactions
is-here = là
is-not-here = pas là
more-games-and-clock = Plus de jeux, et une pendule
clock-label = Pendule, avec un ami
no-clock = Aucune
time-control = { $count } min + { $increment } s
clock-rule = Avec pendule : { $count } minutes chacun, et { $increment } secondes de plus par coup.
clear-board = Vider
let-start = { $side } commence
small-example = Un petit exemple

pruning-heading = L’élagage
pruning-intro = Dès qu’une réponse montre qu’un coup ne vaut pas mieux qu’un autre déjà essayé, ses autres réponses ne comptent plus. Les sauter, c’est l’élagage alpha-bêta. Le résultat est le même.
alpha-beta-intro = α est la note dont X est déjà sûr sur le chemin d’une grille, et β celle dont O est sûr. Elles partent de −∞ et +∞, et chaque grille les transmet vers le bas. Dès que α ≥ β, un camp ne viendrait jamais ici, et les autres coups sont sautés. La note n’est alors qu’une borne, comme ≤ −1.
program-heading = Tout l’algorithme, en Rust
program-intro = Ce programme tourne tel quel. Il explore la position ci-dessus, sans élagage puis avec, et affiche les mêmes nombres de grilles.

tree-heading = L’arbre
skipped = Sautée.
lesson-outro = L’ordi préfère aussi gagner vite et perdre lentement. Sur les grilles trop grandes, il s’arrête plus tôt et estime la note d’après les lignes ouvertes de chaque camp.
tree-root = La position de départ.
tree-move = { $side } joue { $square }.
tree-score = Note { $score }.
tree-key = { $side ->
   *[X] X : la plus haute
    [O] O : la plus basse
}
step-of = Étape { $number } sur { $total }.
step-start-search = { $side ->
   *[X] C’est à X, qui cherche le coup à la note la plus haute : +1 si X gagne, 0 pour un nul, −1 si O gagne.
    [O] C’est à O, qui cherche le coup à la note la plus basse : −1 si O gagne, 0 pour un nul, +1 si X gagne.
}
step-start-pruning = Voici le même arbre avec élagage, qui saute les coups sans effet sur la réponse.
step-try = { $side } essaie { $square }, et la partie continue.
step-ends = { $result ->
    [x] { $side } essaie { $square }, et X gagne : cela vaut +1.
    [o] { $side } essaie { $square }, et O gagne : cela vaut −1.
   *[draw] { $side } essaie { $square }, et la partie est nulle : cela vaut 0.
}
step-summary = { $side } essaie { $square }, et la même recherche sur { $boards } grilles donne { $score }.
step-keep = { $side ->
   *[X] X a tout essayé ici, et garde la note la plus haute, { $score }.
    [O] O a tout essayé ici, et garde la note la plus basse, { $score }.
}
step-narrow = { $side ->
   *[X] X est maintenant sûr d’au moins { $score } ici, donc α monte à { $score }.
    [O] O est maintenant sûr d’au plus { $score } ici, donc β descend à { $score }.
}
step-cut = { $side ->
   *[X] X obtient { $score } ici, et O a déjà { $score_elsewhere } ailleurs : O n’a pas à venir ici, et le reste est sauté.
    [O] O obtient { $score } ici, et X a déjà { $score_elsewhere } ailleurs : X n’a pas à venir ici, et le reste est sauté.
}
step-compare = L’élagage donne la même note, { $score }, avec { $boards } grilles ; minimax en demande { $boards_unpruned }.
plain-search = Minimax seul
pruning-search = Avec élagage
boards-looked-at = Grilles :
set-up-position = Poser une autre position
code-heading = Pseudo-code
in-the-code = Dans le code : { $code_line }
code-define = note(grille) :
code-define-pruning = note(grille, α, β) :
code-if-over = si la partie est finie :
code-return = renvoie +1, 0 ou −1
code-for-each = pour chaque coup :
code-recurse = note(la nouvelle grille)
code-recurse-pruning = s = note(nouv. grille, α, β)
code-prune = si α ≥ β : sors de la boucle
code-keep = { $side ->
   *[X] X renvoie la plus haute
    [O] O renvoie la plus basse
}
code-note = Une ligne qui commence par X ou O ne vaut que si ce camp a le trait. Chaque grille ne modifie que sa propre copie de α et β. Les coups sont essayés rangée par rangée depuis a1, en haut à gauche, et le compte des grilles inclut la première.
lesson-description = Regarde le minimax et l’élagage alpha-bêta résoudre le morpion, pas à pas, sur un arbre de petites grilles.
