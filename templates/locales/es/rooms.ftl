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
go-to-room = Ir
back-to-room-coded = Volver a la sala { $text }
find-opponent = Buscar rival
open-room = Organizar un torneo

room-name = Sala { $text }: { $name }.
come-in = ¡Entra y juega!
cannot-come-in = No puedes entrar.
enter-room = Entrar en la sala
enter-note = Te toca un animal. Nadie escribe su nombre.
your-badge = Eres { $name }.
wait-for-host = Espera a que empiece.
wait-for-round = Espera a la próxima ronda.
game-is-ready = Ronda { $number }: ¡tu partida está lista!
my-game = Ir a tu partida
guests-here = { $count ->
    [0] Esperando invitados.
    [one] Hay un invitado.
   *[other] Hay { $count } invitados.
}
round-progress = { $count ->
    [one] Ronda { $number }: va { $count } de { $total }.
   *[other] Ronda { $number }: van { $count } de { $total }.
}
round-is-over = Fin de la ronda { $number }.
how-to-enter = Escanea esto, o ve a { $text } y escribe:
start-round = Nueva ronda
end-round = Acabar ronda
end-round-confirm = Sí, acabarla
lock-room = Bloquear
unlock-room = Desbloquear
close-room = Cerrar
close-room-confirm = Sí, cerrarla
remove-guest = Sacar a alguien
remove-named = Sacar a { $name }
guests-heading = Invitados
boards-of-round = Partidas
standings-heading = Clasificación
standings-note = Ganar da 2 puntos, y empatar 1.
points = { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}
versus = { $text } (X) contra { $name } (O).
table-won = Ganó { $name }.

round-number = Ronda { $number }.
game-stopped = El anfitrión paró esta partida.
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
meanwhile-note = Guardas tu turno mientras tengas abierta esta página o tu partida, y te avisamos cuando llegue alguien.
stop-waiting = Dejar de esperar
still-looking = Seguimos buscando rival…
go-to-opponent = ¡Llegó alguien! Ve a tu partida
silence-warned = { $who ->
    [you] ¿Sigues ahí? Juega pronto o puedes perder.
   *[side] { $who } no responde y tiene un aviso.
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
no-code-typed = Escribe primero el código de la sala: seis letras y números.
not-a-code = «{ $text }» no es un código de sala. Un código tiene seis letras y números.
no-such-room = No existe la sala { $text }. Revisa el código: una sala se borra tras un día sin uso.
too-many-guesses = Demasiados códigos erróneos desde tu red: el límite es { $limit }. Prueba en un minuto.
paired-seat = En una partida emparejada nadie puede pedir un sitio.
no-time-to-give = Se da más tiempo una vez por turno, tras un aviso.
nothing-to-claim = Solo puedes reclamar la victoria si un desconocido tarda demasiado.
have-a-code = ¿Tienes un código?
only-named-games = Un tablero propio solo se juega con un amigo. Elige otro juego.
end-round-question = ¿Terminar la ronda? Las partidas sin terminar son empates.
remove-question = ¿Quién debe salir de la sala? No podrá volver.
close-room-question = ¿Cerrar la sala? No se podrán jugar más rondas.
not-in-a-code = «{ $text }» no es un código de sala: ningún código lleva { $letter }.
may-ask-for-time = Puedes pulsar «{ $text }».
