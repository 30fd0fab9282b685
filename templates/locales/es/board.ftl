board = Tablero
skip-board = Saltar el tablero
enter-board = Ir a { $square }

square-empty = vacía
square-forbidden = prohibida para Negro: { foul-name }
square-last = última jugada
square-fading = la próxima en desaparecer
square-order = desaparece en { $number } jugadas
square-in-line = en la raya
square-hint = pista
square-board-won = tablero ganado por { $side }
square-board-drawn = tablero empatado
square-sends = envía al { board-name }
square-frees = envía a cualquier tablero
line = Raya de { $from } a { $to }.
black = Negro
white = Blanco

name-classic = { $size }×{ $size }
name-misere = Al revés { $size }×{ $size }
name-gomoku = Cinco en raya
name-ultimate = Súper tres en raya
name-vanishing = Fugaz
game-named = { $game }:
goal-classic = Gana quien hace { $count } en raya.
goal-misere = ¡Pierde quien hace { $count } en raya!
goal-ultimate = Gana 3 tableros pequeños en raya.
goal-vanishing = Haz 3 en raya, con solo 3 fichas.
sending-rule = ¿Casilla del centro? Sigue el tablero del centro.
vanishing-rule = Tu ficha clara desaparece cuando juegas.
vanished = La { $side } de { $square } desapareció.
fading = La { $side } de { $square } es la próxima en desaparecer.

board-name = { $board ->
    [top-left] tablero de arriba a la izquierda
    [top] tablero de arriba
    [top-right] tablero de arriba a la derecha
    [left] tablero de la izquierda
   *[centre] tablero del centro
    [right] tablero de la derecha
    [bottom-left] tablero de abajo a la izquierda
    [bottom] tablero de abajo
    [bottom-right] tablero de abajo a la derecha
}
play-in-board = Juega en el { board-name }, de { $from } a { $to }.
play-in-any-board = Juega en cualquier tablero abierto.
board-won = { $side } gana el { board-name }.
board-drawn = El { board-name } queda en empate.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] Raya en los tableros de arriba.
        [left] Raya en los tableros de la fila del medio.
        [bottom-left] Raya en los tableros de abajo.
    }
    [down] { $board ->
       *[top-left] Raya en los tableros de la izquierda.
        [top] Raya en los tableros de la columna del medio.
        [top-right] Raya en los tableros de la derecha.
    }
   *[falling] Raya de tableros de arriba a la izquierda hasta abajo a la derecha.
    [rising] Raya de tableros de arriba a la derecha hasta abajo a la izquierda.
}

starts = Empieza { $side }.
squares-heading = Casillas
no-squares = ninguna
small-boards-heading = Tableros pequeños
all-boards-open = Todos están abiertos.
play-in-lit-board = Juega en el tablero iluminado.
name-exact-five = Cinco exactas
name-exact = Exacto { $size }×{ $size }
goal-free-style = Gana 5 en raya, y 6 también.
goal-exact = Gana { $count } en raya, pero { $overline } no.
overline = Esa línea es demasiado larga para ganar.
name-renju = Renju
goal-renju = Gana 5 en raya, y Negro tiene jugadas prohibidas.
renju-rule = Negro pierde si hace dos treses, dos cuatros o seis en raya.
foul-name = { $foul ->
    [overline] seis en raya
    [two-fours] dos cuatros
   *[two-threes] dos treses
}
foul-rule = Negro no puede hacer { foul-name }.
forbidden-points = Prohibido para Negro: { $list }.
