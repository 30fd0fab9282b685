ask-help = ayuda
ask-last = última ultima últimas ultimas últimajugada ultimajugada
ask-time = tiempo reloj
ask-black = negro negras negra
ask-white = blanco blancas blanca
ask-row = fila
ask-column = columna
ask-lines = líneas lineas línea linea rayas raya

answer-help = Escribe una casilla para jugarla. O pregunta: «última» para las últimas jugadas, «x» u «o» para las casillas de un bando, «fila 2», «columna b», o «líneas b2» para las líneas que pasan por una casilla. Con reloj, pregunta «tiempo».
answer-off-board = Eso no está en este tablero, que va de a1 a { $to }.
answer-no-moves = Nadie ha jugado aún.
answer-no-clock = Esta partida no tiene reloj.
answer-squares = { $count ->
    [0] { $side } no tiene casillas.
    [one] { $side } tiene una casilla: { $list }.
   *[other] { $side } tiene { $count } casillas: { $list }.
}
answer-row = Fila { $number }: { $list }.
answer-column = Columna { $letter }: { $list }.
answer-square-held = { $square } es de { $side }.
answer-square-empty = { $square } está vacía.
answer-line = { $direction ->
   *[across] En horizontal: { $list }.
    [down] En vertical: { $list }.
    [falling] Diagonal desde arriba a la izquierda: { $list }.
    [rising] Diagonal desde arriba a la derecha: { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = vacía
