board = Grille
skip-board = Passer la grille
enter-board = Aller en { $square }

square-empty = vide
square-forbidden = interdite à Noir : { foul-name }
square-last = dernier coup
square-fading = prochain à disparaître
square-order = disparaît dans { $number } coups
square-in-line = dans la ligne
square-hint = indice
square-board-won = grille gagnée par { $side }
square-board-drawn = grille nulle
square-sends = envoie dans la { board-name }
square-frees = envoie dans une grille au choix
line = Ligne de { $from } à { $to }.
black = Noir
white = Blanc

name-classic = { $size }×{ $size }
name-misere = Inversé { $size }×{ $size }
name-gomoku = Gomoku
name-ultimate = Super morpion
name-vanishing = Éphémère
game-named = { $game } :
goal-classic = Aligne { $count } pions pour gagner.
goal-misere = Qui aligne { $count } pions a perdu !
goal-ultimate = Gagne 3 petites grilles alignées.
goal-vanishing = Aligne 3 pions, mais tu n’en gardes que 3.
sending-rule = Case du centre ? Alors grille du centre.
vanishing-rule = Ta marque pâle disparaît quand tu joues.
vanished = Le { $side } en { $square } a disparu.
fading = Le { $side } en { $square } est le prochain à disparaître.

board-name = { $board ->
    [top-left] grille en haut à gauche
    [top] grille du haut
    [top-right] grille en haut à droite
    [left] grille de gauche
   *[centre] grille du centre
    [right] grille de droite
    [bottom-left] grille en bas à gauche
    [bottom] grille du bas
    [bottom-right] grille en bas à droite
}
play-in-board = Joue dans la { board-name }, de { $from } à { $to }.
play-in-any-board = Joue dans n’importe quelle grille ouverte.
board-won = { $side } gagne la { board-name }.
board-drawn = La { board-name } est nulle.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] Ligne des grilles du haut.
        [left] Ligne des grilles de la rangée du milieu.
        [bottom-left] Ligne des grilles du bas.
    }
    [down] { $board ->
       *[top-left] Ligne des grilles de gauche.
        [top] Ligne des grilles de la colonne du milieu.
        [top-right] Ligne des grilles de droite.
    }
   *[falling] Ligne de grilles d’en haut à gauche jusqu’en bas à droite.
    [rising] Ligne de grilles d’en haut à droite jusqu’en bas à gauche.
}

starts = { $side } commence.
squares-heading = Cases
no-squares = aucune
small-boards-heading = Petites grilles
all-boards-open = Toutes sont ouvertes.
play-in-lit-board = Joue dans la grille éclairée.
name-exact-five = Cinq exactement
name-exact = Strict { $size }×{ $size }
goal-free-style = 5 pions alignés gagnent, 6 aussi.
goal-exact = { $count } pions alignés gagnent, mais pas { $overline }.
overline = Cette ligne est trop longue pour gagner.
name-renju = Renju
goal-renju = 5 alignés gagnent, et Noir a des coups interdits.
renju-rule = Noir perd en faisant deux trois, deux quatre ou six alignés.
foul-name = { $foul ->
    [overline] six alignés
    [two-fours] deux quatre
   *[two-threes] deux trois
}
foul-rule = Noir n’a pas le droit de faire { foul-name }.
forbidden-points = Interdit à Noir : { $list }.
