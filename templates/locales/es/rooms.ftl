badge = { $animal ->
    [frog] Rana { colour-feminine }
   *[fox] Zorro { colour-masculine }
    [owl] Búho { colour-masculine }
    [cat] Gato { colour-masculine }
    [bear] Oso { colour-masculine }
    [fish] Pez { colour-masculine }
    [rabbit] Conejo { colour-masculine }
    [dog] Perro { colour-masculine }
}
badge-again = { $player } { $number }
colour-masculine = { $colour ->
   *[red] rojo
    [blue] azul
    [orange] naranja
    [green] verde
    [purple] morado
    [yellow] amarillo
    [pink] rosa
    [grey] gris
}
colour-feminine = { $colour ->
   *[red] roja
    [blue] azul
    [orange] naranja
    [green] verde
    [purple] morada
    [yellow] amarilla
    [pink] rosa
    [grey] gris
}

room-code = Código de sala
code-or-link = Código de sala o enlace
go-to-room = Ir
back-to-room-coded = Volver a la sala { $code }
find-opponent = Buscar rival
open-room = Organizar un torneo

room-name = Sala { $code }: { $game }.
come-in = ¡Entra y juega!
cannot-come-in = No puedes entrar.
enter-room = Entrar en la sala
enter-note = Te toca un animal. No escribes tu nombre.
your-badge = Eres { $player }.
wait-for-host = Espera a que empiece.
wait-for-round = Espera a la próxima ronda.
game-is-ready = Ronda { $number }: ¡tu partida está lista!
my-game = Ir a tu partida
guests-here = { $count ->
    [0] Esperando jugadores.
    [one] Hay { $count } jugador.
   *[other] Hay { $count } jugadores.
}
round-progress = { $count ->
    [one] Ronda { $number }: va { $count } de { $total }.
   *[other] Ronda { $number }: van { $count } de { $total }.
}
round-is-over = Fin de la ronda { $number }.
how-to-enter = Escanea esto o escribe el código en
start-round = Nueva ronda
end-round = Acabar ronda
end-round-confirm = Sí, acabarla
lock-room = Bloquear
unlock-room = Desbloquear
close-room = Terminar el torneo
close-room-confirm = Sí, ver quién gana
remove-named = Sacar a { $player }
guests-heading = Jugadores
boards-of-round = Partidas
standings-heading = Clasificación
standings-note = Ganar da 2 puntos, y empatar 1.
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
versus = { $player_x } ({ $side }) contra { $player_o } ({ $other_side }).
table-won = Ganó { $player }.

round-number = Ronda { $number }.
game-stopped = El anfitrión paró esta partida.
did-not-come = { $side } no había venido y no puntúa.
game-unplayed = No jugó ninguno de los dos. Nadie puntúa.
player-removed = El anfitrión sacó a { $side }.
host-ended-round = La ronda ha terminado.
next-round-began = ¡Nueva ronda!
back-to-room = Volver a la sala

looking = Buscando rival…
nobody-else = Ahora no espera nadie más.
a-person = Otra persona quiere jugar.
opponent-found = ¡Ya tienes rival!
not-waiting = Ya no estás esperando.
play-meanwhile = Mientras, juega con la máquina
meanwhile-note = Te avisamos en cualquier página cuando llegue alguien.
stop-waiting = Dejar de esperar
still-looking = Seguimos buscando rival…
go-to-opponent = ¡Llegó alguien! Ve a tu partida
silence-warned = { $who ->
    [you] ¿Sigues ahí? Juega pronto o puedes perder.
   *[side] { $who } lleva dos minutos sin jugar.
}
silence-too-long = { $who ->
    [you] Juega ya: tu rival puede reclamar la victoria.
   *[side] { $who } lleva demasiado sin responder.
}
got-more-time = { $who ->
    [you] Tienes dos minutos más.
   *[side] { $who } pidió dos minutos más.
}
timed-out = { $who ->
    [you] Tardaste demasiado.
   *[side] { $who } tardó demasiado.
}
more-time = Necesito más tiempo
claim-win = Reclamar la victoria

room-is-closed = Esta sala está cerrada.
room-is-locked = La sala está bloqueada.
room-is-full = La sala está llena: caben { $limit }.
you-were-removed = El anfitrión te ha sacado.
host-cannot-enter = Esta sala es tuya. Para jugar también, usa otro dispositivo.
only-host = Solo el anfitrión puede hacer eso.
no-guests = Aún no ha entrado nadie.
round-is-on = Hay partidas sin terminar. Acaba primero la ronda.
no-round = No ha empezado ninguna ronda.
too-many-rounds = Un torneo puede tener { $limit } rondas. Termina este y empieza otro.
no-code-typed = Escribe el código de la sala: seis letras y números.
foreign-link = Ese enlace lleva a otro sitio, en { $url }. Aquí solo se abren los de este sitio.
not-a-code = «{ $typed }» no es un código de sala. Un código tiene seis letras y números.
no-such-room = No existe la sala { $code }. Revisa el código: también puede que la hayan borrado.
too-many-guesses = Demasiados códigos erróneos desde tu red: el límite es { $limit }. Prueba en un minuto.
paired-seat = En una partida emparejada nadie puede pedir jugar.
no-time-to-give = Se da más tiempo una vez por turno, tras un aviso.
nothing-to-claim = Solo puedes reclamar la victoria si un desconocido tarda demasiado.
have-a-code = ¿Tienes un código o un enlace?
only-named-games = Un tablero propio solo se juega con un amigo. Elige otro juego.
end-round-question = ¿Terminar la ronda? Pierde quien no ha venido, no ha empezado o acaba de hacer esperar más de un minuto. Las demás partidas son empates.
remove-question = ¿Sacar a { $player }? Pierde la partida sin terminar y no figura en los resultados hasta que le dejes volver.
close-room-question = ¿Terminar el torneo y cerrar la sala? Si hay una ronda en juego, también termina.
not-in-a-code = «{ $typed }» no es un código de sala: ningún código lleva { $letter }.
may-ask-for-time = Puedes pulsar «{ $button }».
manage = Gestionar
next-game = El juego de la próxima ronda
would-lose = Ahora perdería: { $list }.
choose-first = Primero elige un color.
no-such-choice = Ahora no se puede elegir eso.
nobody-would-lose = Ahora no perdería nadie.
end-in-draws = Dar todas por empate
readmit-named = Readmitir a { $player }
leave-room = Salir de la sala
leave-room-question = ¿Salir de la sala? Pierdes la partida si no ha terminado. Puedes volver con tus puntos.
leave-room-confirm = Sí, salir
sitting-out = Estás en pausa.
i-am-back = Ya estoy aquí
is-away = no juega
all-absent = Todos están en pausa. Pídeles que pulsen «{ $button }».
not-a-guest = No estás en esta sala.
taken-to-game = Tu nueva partida está lista.
forfeited = { $who ->
    [you] No jugaste a tiempo.
   *[side] { $who } no jugó a tiempo.
}
left-room = { $who ->
    [you] Saliste de la sala.
   *[side] { $who } salió de la sala.
}
first-move-rule = { $who ->
    [you] Juega en { $count } segundos o se podrá anular la partida.
   *[side] Si { $who } no juega en { $count } segundos, puedes anular la partida.
}
first-move-overdue = { $who ->
    [you] Juega ya o podrán anular la partida.
   *[side] { $who } no ha jugado. Puedes anular la partida.
}
no-first-move = { $who ->
    [you] No hiciste tu primera jugada. Nadie puntúa.
   *[side] { $who } no hizo su primera jugada. Nadie puntúa.
}
call-off = Anular y buscar otra vez
called-off = Partida anulada.
cannot-call-off = Solo se puede anular si un desconocido no hace a tiempo su primera jugada.
not-strangers = Esta partida no viene de «{ $button }».
offer-lapsed = La propuesta caducó.
somebody-waits-for = Alguien espera para jugar a { $game }.
play-instead = Mejor jugar a { $game }
keep-your-place = Sin JavaScript, pulsa «{ $button }» o juega cada 30 segundos para conservar tu turno.
tournament-is-over = El torneo ha terminado.
new-tournament = Empieza un torneo nuevo.
tournament-won = ¡Gana { $player }!
win-is-shared = ¡Primer puesto compartido!
your-place = Tu puesto: { $number } de { $total }.
rounds-played = Rondas jugadas: { $count }.
tie-break-note = Desempatan los puntos de los rivales, entre paréntesis.
opponents-points = puntos de los rivales: { $count }
download-results = Descargar los resultados
results-of-room = Resultados de la sala { $code }
result-win = victoria
result-draw = empate
result-loss = derrota
result-absent = ausente
absent-scores-nothing = { $player } no vino y no puntúa.
room-preview-title = Únete a nuestro torneo: { $game }
long-date = { $number } de { $month ->
   *[1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    [12] diciembre
} de { $year }
your-points = { $count ->
    [one] Tienes { $count } punto.
   *[other] Tienes { $count } puntos.
}
your-wins = { $count ->
    [0] ¡Gracias por jugar!
    [one] ¡{ $count } victoria!
   *[other] ¡{ $count } victorias!
}
winners-are = ¡{ $list } comparten el primer puesto!
stalling-warning = Juega pronto: si la ronda acaba mientras tardas tanto, pierdes.
begin-before-round-ends = Empieza antes de que acabe la ronda, o pierdes.
locked-to-newcomers = Cerrada con llave: no entra nadie nuevo.
play-again-together = Jugar otra vez con todos
room-kept-a-year = Esta sala y sus resultados se guardan un año desde su última partida.
room-kept-unused = Esta sala se guarda { $count } días y, si se juega en ella, un año desde la última partida.
too-much-history = Una sala guarda { $count } torneos y { $limit } rondas, y esta ya está llena. Abre otra.
no-badge-left = Esta sala ya dio sus { $limit } insignias. Pide que abran otra.
your-class = Tu clase
class-link-note = Jugadores, etiquetas, resultados y tu enlace de anfitrión. No es para el proyector.
class-note = Sala { $code }. Solo los anfitriones ven las etiquetas.
show-projector = Proyector
label-for = Tu etiqueta para { $player }
save-labels = Guardar las etiquetas
labels-saved = Las etiquetas están guardadas.
label-too-long = La etiqueta de { $player } pasa de { $limit } caracteres y no se guardó. Las que caben, sí.
state-left = se fue
state-removed = expulsado
remove = Sacar
guest-was-removed = El jugador está fuera.
guest-is-back = El jugador ha vuelto.
new-device = Otro dispositivo
new-device-for = Otro dispositivo para { $player }
badge-link-intro = Que el jugador abra este enlace y pulse allí el botón. Su insignia pasa con sus puntos y su partida.
badge-link-warning = Sirve una vez, para quien llegue primero.
take-badge-heading = ¿Eres { $player }?
take-badge-note = La insignia pasa a este navegador, con sus puntos y su partida. Dejas cualquier otra que tengas en esta sala.
take-badge = Jugar como { $player }
badge-link-used = Ese enlace ya se usó o se cambió. Pide otro al anfitrión.
badge-sheet = Insignias para imprimir
badge-sheet-note = Imprime esta página y reparte los papeles. Cada uno escanea el suyo y recupera su insignia en cualquier dispositivo. Cada código sirve una vez: vuelve a imprimirla la próxima.
host-link-heading = Tu enlace de anfitrión
host-link-intro = Ábrelo en cualquier ordenador para llevar allí esta sala.
host-link-warning = No lo compartas: quien lo tenga ve tus etiquetas.
show-link = Ver el enlace
replace-link = Crear otro
replace-link-question = ¿Crear otro enlace de anfitrión? El viejo y las insignias impresas dejan de servir, y los demás navegadores dejan de ser anfitriones.
replace-link-confirm = Sí, cambiarlo
host-link-is-new = El enlace es nuevo, y solo este navegador es anfitrión.
host-link-replaced = Ese enlace de anfitrión se cambió. Pide el nuevo a quien lleva la sala.
take-host-heading = ¿Llevar aquí la sala { $code }?
take-host-note = Este navegador podrá empezar rondas y ver las etiquetas. Los demás anfitriones siguen siéndolo.
take-host = Llevarla aquí
tournaments-heading = Torneos
tournament-number = Torneo { $number }
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
games-and-reviews = Resultados y análisis
later-rounds = Rondas siguientes
earlier-tournament = El torneo anterior
download-workbook = Todos los resultados, en hoja de cálculo
delete-room = Borrar esta sala
delete-room-question = ¿Borrar esta sala para siempre, con todos sus torneos, partidas y etiquetas?
delete-room-confirm = Sí, borrarlo todo
column-place = Puesto
column-badge = Insignia
column-label = Etiqueta
column-points = Puntos
column-buchholz = Puntos de los rivales
column-opponent = Ronda { $number }: rival
column-result = Ronda { $number }: resultado
