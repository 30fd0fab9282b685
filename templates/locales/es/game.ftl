turn = { $who ->
    [you] Te toca.
    [computer] Juega la máquina.
   *[side] Le toca a { $who }.
}
won = { $who ->
    [you] ¡Ganaste!
    [computer] Gana la máquina.
   *[side] ¡Gana { $who }!
}
drawn = Empate.
drawn-at-limit = Empate: { $limit } jugadas.
perfect-draw = ¡Empate perfecto!

played = { $who ->
    [you] Jugaste { $square }.
    [computer] La máquina jugó { $square }.
   *[side] { $who } jugó { $square }.
}
played-making-line = { $who ->
    [you] Jugaste { $square } e hiciste raya.
    [computer] La máquina jugó { $square } e hizo raya.
   *[side] { $who } jugó { $square } e hizo raya.
}
took-back = Se deshizo { $square }.
took-back-two = Se deshicieron { $square } y { $second_square }.
redone = Rehecho.
resumed = Tu partida ha vuelto.
no-room-for = Ya no cabe más, así que se borra una partida vieja: { $list }.
score-was-reset = El marcador está a cero.
practice-game = Partida de práctica.
new-for-two = Nueva partida para dos en esta pantalla.
new-for-one = Nueva partida.
unbeatable = Nadie gana a Difícil. ¡Intenta empatar!
you-are = Eres { $side }.

status-heading = Partida
controls-heading = Controles
level-is = { $level ->
    [easy] El nivel es Fácil.
    [medium] El nivel es Medio.
    [hard] El nivel es Difícil.
   *[other] El nivel es { $level } de 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] Marcador: tú { $wins }, máquina { $losses }, empates { $draws }.
       *[side] Marcador: tú { $wins }, { $rival } { $losses }, empates { $draws }.
    }
   *[side] Marcador: { $who } { $wins }, { $rival } { $losses }, empates { $draws }.
}
not-scored = Esta partida no cuenta.
lost-by-line = { $who ->
    [you] Hiciste raya, y la raya pierde.
    [computer] La máquina hizo raya, y la raya pierde.
   *[side] { $who } hizo raya, y la raya pierde.
}
score-heading = Marcador
score-of = { $who ->
    [you] Tú
    [computer] Máquina
   *[side] Jugador { $who }
}
score-draws = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}

two-players = Para dos
on-this-screen = en esta pantalla
one-player = Para uno
against-computer = con la máquina
undo = Deshacer
redo = Rehacer
hint = Pista
review = Repasar
restart = Reiniciar
play-again = Otra vez
reset-score = Borrar el marcador
reset-score-confirm = Sí, volver a 0
type-a-move = Escribe tu jugada
play-typed-move = Jugar
play-anyway = Jugar { $square } y perder
resume = Volver a tu partida: { $game }
resume-last-board = Volver a tu partida anterior
levels = Nivel
level = { level-name }
level-name = { $level ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
   *[other] Nivel { $level }
}
try-level = Prueba { level-name }
try-game = Prueba { $game }
star-for = Una estrella en { level-name }.
has-star = (estrella ganada)
star-needs-no-help = Para la estrella, hazlo sin Pista ni Deshacer
try-another-game = Prueba otro juego
review-this-game = Repasar esta partida
keys = Teclas
reset-score-question = ¿Poner el marcador a 0?
see-where-you-lost = Ver dónde perdiste
numbered-level = { $number } { $level_name }
resume-for-two = Volver a la partida a dos: { $game }
stop-practising = Dejar de practicar
