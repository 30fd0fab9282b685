waiting-for-friend = Falta tu rival.
join-to-play = ¡Te han invitado!
send-the-link = Envíale este enlace.
you-are-invited = Alguien quiere jugar contigo. Jugarás con O.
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
rematch-is-on = Empieza la revancha.
declined-rematch = { $who ->
    [you] Rechazaste la revancha.
   *[side] { $who } rechazó la revancha.
}

invite = Invitar a un amigo
join = Unirme
wait-for-news = Esperar
resign = Rendirme
resign-confirm = Sí, me rindo
rematch = Revancha
accept-rematch = Aceptar revancha
decline-rematch = Sin revancha, gracias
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

watcher-note = Si jugabas en otro navegador, pide seguir aquí. Tu rival puede aceptar.
lost-seat-note = Tu partida con { $side } está ahora en otro navegador. Puedes pedir seguir aquí.
ask-seat = Pedir ser { $side }
you-asked-seat = Pediste ser { $side }. Tu rival puede aceptar.
seat-asked = Alguien pide ser { $side }.
your-seat-asked = Alguien pide jugar en tu lugar. Recházalo, o sigue jugando.
seat-refused = Se rechazó la petición de ser { $side }.
grant-seat = Dejarle ser { $side }
grant-seat-note = ¿Darle el puesto? Quien lo tiene ahora solo podrá mirar. Acepta solo si tu amigo te ha dicho que es él.
grant-seat-confirm = Sí, lo es
refuse-seat = Rechazar

your-turn-online = { $count ->
    [one] Te toca en una partida en línea
   *[other] Te toca en { $count } partidas en línea
}
your-turn-elsewhere = Te toca en otra partida
online-game-begun = Tu partida en línea ha empezado
online-heading = Empieza una partida
online-games-heading = Tus partidas en línea
finished-games-heading = Terminadas
seats-note = Tus partidas están en este navegador. Una partida se borra tras { $count } días sin jugar, y una invitación tras { $invitation_days }.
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
rematch-awaits = Te ofrecen la revancha
seat-request-awaits = Alguien pide jugar en tu partida
games-await = Te esperan { $count } partidas
request-withdrawn = Se retiró la petición de jugar.
withdraw-request = Retirar mi petición
