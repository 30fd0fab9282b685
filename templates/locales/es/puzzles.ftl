daily-name = Reto del { $text }.
graded-name = { $text }, reto { $number }.
puzzle-task = X juega y gana en { $count }.
puzzle-goes-on = Ahora gana en { $count }.
solved = ¡Resuelto!
good-move = ¡Bien!
puzzle-hint = Pista: juega { $square }.
fails-by-loss = { $square } no: entonces O gana en { $then }. Prueba otra.
fails-by-defence = { $square } no: O responde { $then } y no ganas a tiempo. Prueba otra.
fails-at-last = { $square } no: así aún no ganas. Prueba otra.
order-note = Las fichas se van en el orden de sus números.

next-puzzle = Siguiente reto
more-puzzles = Más retos
all-puzzles = Los retos
puzzle-result = Encontré cómo ganar en { $count }. Fallos: { $slips }. Pistas: { $hints }.
copy-result = Copiar resultado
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
win-in = gana en { $count }
is-solved = resuelto

not-a-date = Eso no es una fecha. Escribe año, mes y día, como 2026-01-31, o elige un reto abajo.
day-too-early = El primer reto del día es el del { $text }. Elige uno abajo.
day-to-come = Ese día aún no ha llegado. Cada reto se abre a medianoche, hora UTC.
no-such-puzzle = No hay ningún reto con ese nombre y número. Elige uno abajo.
solve-it = Resolver
earlier-days = Días anteriores
start-set = Empezar
continue-set = Seguir
puzzles-title = Problemas de tres en raya: uno nuevo cada día
puzzles-description = Encuentra la jugada ganadora: un problema diario y series por niveles, del 3×3 al cinco en raya.
