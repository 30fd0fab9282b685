boards-heading = Elige un juego
stars-label = Tus estrellas:
custom-heading = Crea el tuyo
learn-heading = Mejora
review-a-game = Repasar una partida

size-label = Tamaño del tablero, de { $least } a { $most }
win-label = Fichas en raya (opcional)
variant-label = Reglas
variant-classic = Clásicas
variant-misere = Al revés
first-label = Quién empieza
first-alternate = Por turnos
first-winner = Quien ganó
side-label = Tu ficha contra la máquina
x-or-black = X, o Negro
o-or-white = O, o Blanco
start-new-game = Empezar

bad-size = «Tamaño del tablero» debe ser un número entero de { $least } a { $most }.
bad-win = { $size ->
    [3] «Fichas en raya» debe ser 3 en un tablero de 3×3.
   *[other] «Fichas en raya» debe ir de 3 a { $size } en un tablero de { $size }×{ $size }.
}
bad-opponent = El ajuste «opponent» debe ser computer o human.
bad-level = El ajuste «level» debe ser easy, medium o hard, o un número de 1 a 5.
bad-first = El ajuste «first» debe ser x, o, alternate o winner.
bad-variant = El ajuste «variant» debe ser classic, exact, renju, misere, ultimate o vanishing.
bad-side = El ajuste «side» debe ser x u o.
bad-opening = El ajuste «opening» debe ser free, o swap2 para cinco en raya en 15×15 o más.
repeated-setting = La dirección repite un ajuste.
against-level = Contra la máquina: { level-name }
moves-played = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
other-board = Partida anterior: { $length }
fixed-size = Estas reglas son solo para { $size }×{ $size }. Para otro tamaño, elige las clásicas.
variant-exact = Exactas (sin líneas más largas)
