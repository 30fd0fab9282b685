waiting-for-friend = Falta tu rival.
join-to-play = ¡Te han invitado!
send-the-link = Envíale este enlace.
you-are-invited = Alguien quiere jugar contigo.
invitation-cancelled = Invitación cancelada.
you-are-watching = Estás mirando.
joined = { $who ->
    [you] Te uniste.
   *[side] { $who } se unió.
}
resigned = { $who ->
    [you] Te rendiste.
   *[side] { $who } se rindió.
}
offered-rematch = { $who ->
    [you] Propones la revancha.
   *[side] { $who } propone la revancha.
}
rematch-is-on = Empieza la siguiente partida.
asked-takeback = { $who ->
    [you] Pides retirar { $square }.
   *[side] { $who } pide retirar { $square }.
}
reply-goes-too = La respuesta, { $square }, también se retira.
offered-draw = { $who ->
    [you] Propones un empate.
   *[side] { $who } propone un empate.
}
offered-game = { $who ->
    [you] Propones jugar a { $game }.
   *[side] { $who } propone jugar a { $game }.
}
declined = { $who ->
    [you] Dijiste que no.
   *[side] { $who } dijo que no.
}
took-move-back = { $who ->
    [you] Retiraste tu jugada.
   *[side] { $who } retiró su jugada.
}
says = { $who ->
    [you] Dices:
   *[side] { $who } dice:
}
time-left = { $who ->
    [you] Te quedan { $count } min { $seconds } s.
   *[side] A { $who } le quedan { $count } min { $seconds } s.
}
time-is-low = Quedan menos de 30 segundos.
draw-was-agreed = Empate de mutuo acuerdo.
offer-withdrawn = La propuesta se retiró.

invite = Invitar a un amigo
join = Unirme
wait-for-news = Esperar
resign = Rendirme
resign-confirm = Sí, me rindo
rematch = Revancha
accept-rematch = Aceptar revancha
accept = Sí
decline = No, gracias
withdraw = Retirar
earlier-games = Partidas anteriores

preview-title = Juega conmigo: { $game }
link-heading = El enlace
copy = Copiar enlace
share = Compartir
cancel = Cancelar la invitación
link-as-code = Código QR del enlace
link-is-local = Este enlace solo funciona en este equipo. Para otros dispositivos, inicia el servidor con «--host 0.0.0.0» y ábrelo por su dirección de red, o pon esa dirección en «--public-url».
invited-note = No necesitas cuenta ni nombre.

continue-elsewhere = Seguir en otro dispositivo
seat-link-intro = Abre este enlace en tu otro dispositivo y pulsa allí el botón. Tu partida pasará a él.
seat-link-warning = No se lo des a nadie: quien tenga este enlace puede jugar en tu lugar. Sirve una sola vez.
your-seat-awaits = ¿Seguir aquí?
claim = Jugar en este dispositivo
claim-note = Jugarás con { $side } en este navegador, y el otro solo mirará.
seat-is-here = Tu partida ya está aquí. Eres { $side }.
seat-moved = { $side } se pasó a otro navegador.
seat-lost = Tu partida con { $side } pasó a otro navegador.
seat-given-away = El otro jugador dio { $side } a alguien que lo pidió.

watcher-note = Si jugabas en otro navegador, pide seguir aquí. Tu rival puede aceptar.
lost-seat-note = Puedes pedir seguir aquí.
ask-seat = Pedir ser { $side }
you-asked-seat = Pediste ser { $side }. Tu rival puede aceptar.
seat-asked = Alguien pide ser { $side }.
your-seat-asked = Alguien pide jugar en tu lugar. Recházalo, o sigue jugando.
grant-seat = Dejarle ser { $side }
grant-seat-note = Acepta solo si tu amigo te dijo que es él.

your-turn-online = { $count ->
    [one] Te toca en una partida en línea
   *[other] Te toca en { $count } partidas en línea
}
your-turn-elsewhere = Te toca en otra partida
online-game-begun = Tu partida en línea ha empezado
online-heading = Empieza una partida
online-games-heading = Tus partidas en línea
finished-games-heading = Terminadas
you-lead = Ganas { $wins } – { $losses }.
you-trail = Pierdes { $wins } – { $losses }.
score-level = Empate a { $wins } – { $losses }.
offer-awaits = Una partida espera tu respuesta
kept-for-a-year = Esta serie se guarda un año desde la última jugada.
seats-note = Tus partidas están en este navegador. Se guardan un año desde la última jugada. Una sin jugadas se borra tras { $count } días, y una invitación tras { $invitation_days }.
minutes-ago = { $count ->
    [0] Ahora mismo.
    [one] Hace un minuto.
   *[other] Hace { $count } minutos.
}
hours-ago = { $count ->
    [one] Hace una hora.
   *[other] Hace { $count } horas.
}
days-ago = { $count ->
    [one] Hace un día.
   *[other] Hace { $count } días.
}
series-heading = Las partidas de este duelo
no-finished-games = No hay ninguna que mostrar.
game-number = Partida { $number }
cancel-question = ¿Cancelar la invitación? El enlace dejará de funcionar.
cancel-confirm = Sí, cancelarla
resign-question = ¿Te rindes? Tu rival ganará esta partida.
more-games = Más juegos
is-this-yours = Estás mirando. ¿Es tu partida?
games-await = Te esperan { $count } partidas
