help-heading = Touches et lecteurs d’écran
help-intro = Le nom d’une case est la lettre de sa colonne et le numéro de sa rangée, en partant d’en haut à gauche. Chaque partie de la page a un titre, et la grille est un tableau.
help-key = Touche
help-typed = Tape
help-effect = Effet

help-keys-heading = Sur la grille
help-keys-note = Sans JavaScript, seules Tab, Entrée et Espace marchent, et Tab va de case en case. Si ton lecteur d’écran garde les flèches et les lettres pour lui, active son mode formulaire.
key-tab = Tab
key-tab-does = Entre dans la grille au dernier coup, ou là où tu dois jouer, et en sort.
key-enter = Entrée, Espace
key-enter-does = Joue la case.
key-arrows = Flèches
key-arrows-does = Avance d’une case.
key-diagonals-does = Avance d’une case en diagonale : en haut à gauche, en haut à droite, en bas à gauche, en bas à droite.
key-ends = Début, Fin
key-ends-does = Va aux bouts de la rangée. Avec Ctrl, à la première et à la dernière case.
key-pages = Page préc., Page suiv.
key-pages-does = Va aux bouts de la colonne.
key-last-does = Va au dernier coup.
key-board-does = Dans Ultime, va à la grille où tu dois jouer.

help-questions-heading = Questions
help-questions-note = Tapes-en une dans le champ du coup, qui est sous Plus en 3×3. Avec JavaScript, tu peux aussi appuyer sur sa touche depuis une case. Une question ne change rien.
type-last = dernier
type-row = rangée 8
type-column = colonne h
type-lines = lignes h8
type-help = aide
question-last-does = Dit les deux derniers coups.
question-side-does = Dit les cases de ce camp.
question-row-does = Dit les pions d’une rangée.
question-column-does = Dit les pions d’une colonne.
question-lines-does = Dit les pions de chaque ligne qui passe par une case.
question-help-does = Dit ces questions.

help-review-heading = En revoyant une partie
help-review-note = Hors de la grille, les flèches gauche et droite parcourent la partie.
