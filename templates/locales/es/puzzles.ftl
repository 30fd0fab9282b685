daily-name = Reto del { $date }.
graded-name = { $game }, reto { $number }.
puzzle-task = { $side } juega y gana en { turns }.
puzzle-goes-on = Ahora gana en { turns }.
solved = ¡Resuelto!
good-move = ¡Bien!
nudge-row = Mira la fila { $number }. Otra Pista te da la casilla.
nudge-column = Mira la columna { $letter }. Otra Pista te da la casilla.
nudge-avoid = No te hace falta { $square }. Otra Pista te da la casilla.
puzzle-hint = Pista: juega { $square }.
fails-by-loss = { $square } no: entonces { $side } gana en { $reply }. Prueba otra.
fails-by-defence = { $square } no: { $side } responde { $reply } y no ganas a tiempo. Prueba otra.
fails-at-last = { $square } no: así aún no ganas. Prueba otra.
order-note = Las fichas se van en el orden de sus números.

next-puzzle = Siguiente reto
more-puzzles = Más retos
all-puzzles = Los retos
copy-result = Copiar resultado
whole-board = Todo el tablero
solved-at-once = ¡Resuelto a la primera!
wrong-tries = { $count ->
    [one] { $count } fallo.
   *[other] { $count } fallos.
}
hints-taken = { $count ->
    [one] { $count } pista.
   *[other] { $count } pistas.
}
tomorrow-is = Mañana: { $game }
day-after-is = Al día siguiente: { $game }
script-result-copied = Resultado copiado.
script-result-selected = El resultado está seleccionado: cópialo de ahí.

daily-heading = Reto del día
weekday = { $number ->
   *[0] Lunes
    [1] Martes
    [2] Miércoles
    [3] Jueves
    [4] Viernes
    [5] Sábado
    [6] Domingo
}
solved-count = Resueltos: { $count } de { $total }
win-in = gana en { turns }
is-solved = resuelto

not-a-date = Eso no es una fecha. Escribe año, mes y día, como 2026-01-31, o elige un reto abajo.
day-too-early = El primer reto del día es el del { $date }. Elige uno abajo.
day-to-come = Ese día aún no ha llegado a ningún lugar. Elige un reto abajo.
no-such-puzzle = No hay ningún reto con ese nombre y número. Elige uno abajo.
solve-it = Resolver
earlier-days = Días anteriores
start-set = Empezar
continue-set = Seguir
puzzles-title = Retos de tres en raya: uno nuevo cada día
puzzles-description = Encuentra la jugada ganadora: un reto diario y series por niveles, del 3×3 al cinco en raya.
solved-before = Ya resolviste este.
fails-too-slow = { $square } no: no amenaza ganar a tiempo, así que { $side } no tiene que responder. Prueba otra.
this-week = Esta semana
is-today = hoy
day-changes-utc = El día cambia a medianoche UTC.
days-in-a-row = { $count ->
    [0] Un reto nuevo cada día
    [one] { $count } día seguido
   *[other] { $count } días seguidos
}
weekday-initial = { $number ->
    [1] M
    [2] X
    [3] J
    [4] V
    [5] S
    [6] D
   *[0] L
}
