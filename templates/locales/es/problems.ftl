game-is-over = La partida ha terminado.
off-board = { $square } no está en este tablero. Prueba una casilla de a1 a { $to }, como b2.
taken = { $square } ya es de { $side }.
move-would-lose = Con { $square } perderías.
still-there = { $square } aún no está libre: su ficha se va tras esta jugada.
wrong-board = { $square } no: juega en el { board-name }, de { $from } a { $to }.
closed-board = El { board-name } está cerrado. Juega en uno abierto.
nothing-typed = Escribe primero una casilla: una letra y un número, como b2.
not-a-square = «{ $typed }» no es una casilla. Escribe una letra y un número, como b2, o «ayuda».

stale = Esa página no estaba al día.
out-of-turn = No te toca.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
no-hint-in-opening = Hay pistas cuando se han elegido los colores.
nothing-to-resume = No hay ninguna partida que recuperar.
only-local = Eso no vale en una partida en línea.
only-online = Eso es solo para partidas en línea.
already-seated = Ya juegas en esta partida.
seat-taken = Otra persona se unió antes, así que estás mirando.
not-joined = Pulsa Unirme para jugar.
only-watching = Estás mirando: solo los dos jugadores pueden hacer eso.
no-opponent = Aún no se ha unido nadie.
not-over = La siguiente partida se propone cuando acabe esta.
no-offer = Esa propuesta ya no está en pie.
offer-is-open = Ya hay una propuesta, y primero necesita respuesta.
not-yours-to-answer = Solo el otro jugador puede responder a eso.
only-friends = Eso es solo para partidas con un amigo.
nothing-to-take-back = No tienes jugada que retirar.
no-draw-in-room = En un torneo el empate hay que jugarlo.
too-many-reactions = Son muchas reacciones. Espera unos segundos.
was-cancelled = Esta invitación se canceló.
already-joined = Tu amigo acaba de unirse, así que hay partida.
no-key = Ese enlace privado ya se usó. Saca otro donde estás jugando.
asked-too-soon = { $count ->
    [one] La última petición se rechazó. Prueba dentro de un minuto.
   *[other] La última petición se rechazó. Prueba dentro de { $count } minutos.
}

list-too-long = La lista de jugadas es demasiado larga: el límite es de { $limit } caracteres.
listed-not-a-square = La jugada { $number }, «{ $typed }», no es una casilla. Escríbelas así: b2, a1, c3.
listed-illegal = La jugada { $number }, { $square }, no es válida.
record-too-long = Ese registro es demasiado largo: el límite es de { $limit } bytes.
record-has-no-moves = No se encontraron jugadas. Escríbelas así: b2, a1, c3, o pega un registro SGF o Piskvork.
record-board = El tablero de ese registro es de { $dimensions }, y los nuestros son cuadrados, de { $least }×{ $least } a { $most }×{ $most }.
record-win = Ese registro pide { $count } en raya, y aquí su tablero no lo permite.
record-renju-size = El renju se juega en 15×15, y el tablero de ese registro es de { $size }×{ $size }.
record-goes-on-after-foul = La jugada { $number } está prohibida en renju y acaba la partida, pero el registro sigue. Borra las jugadas posteriores o las reglas del registro.
record-broken-sgf = Ese registro SGF está cortado o dañado: revisa sus paréntesis.
record-sets-up = Esa partida pone o quita fichas de un modo imposible por turnos, y no se puede mostrar.
record-has-two-results = Esa partida da dos resultados distintos. Borra el incorrecto.
record-result = No se entiende el resultado de esa partida, «{ $typed }». Escríbelo como 1-0, 0-1 o 1/2-1/2.
record-is-not-text = Ese archivo no es una partida: no es texto.
record-is-a-link = Ese enlace no es de un repaso. Ábrelo y pega aquí las jugadas.
record-out-of-turn = La jugada { $number } de ese registro es un pase o va fuera de turno, y un repaso no puede mostrarlo.
no-such-step = El paso «at» debe ser un número de 0 a { $most }.
tree-too-large = El árbol solo se dibuja para 3×3, sin Fugaz: los demás no caben en una página.

no-cookie = Tu partida se guarda en una cookie. Permite las cookies de este sitio y prueba otra vez.
no-secure-cookie = Este sitio guarda tu partida en una cookie segura. Ábrelo en { $url } y permite las cookies.
lost-game = No se pudo leer tu partida guardada, así que esta es nueva.

busy = La máquina tiene demasiadas partidas en que pensar. Prueba en un momento.
no-move = La máquina no encontró jugada, así que nada cambió. Prueba otra vez.
store-unreachable = Las partidas en línea no funcionan ahora: la base de datos no responde. Las de esta pantalla sí funcionan.
store-unconfirmed = La base de datos tardó, y quizá guardó lo que pulsaste. Mira la partida antes de pulsar otra vez.
store-full = Las partidas en línea no funcionan ahora: el disco está lleno. Las de esta pantalla sí funcionan.
store-unwritable = Las partidas en línea no funcionan ahora: no se puede escribir en la base de datos. Las de esta pantalla sí funcionan.
store-damaged = Las partidas en línea no funcionan ahora: la base de datos está dañada. Las de esta pantalla sí funcionan.
too-many-games = Demasiadas partidas nuevas desde tu red: el límite es { $limit }, y luego { $per_minute } por minuto. Prueba en un rato.
too-many-searches = Tu red le pide demasiado a la máquina a la vez: el límite es { $limit }. Prueba en un momento.
too-many-streams = Demasiadas partidas abiertas desde tu red: el límite es { $limit }. Cierra algunas pestañas.
server-full = En este servidor no caben más partidas abiertas. Prueba en un rato.

no-such-game = No hay ninguna partida en esta dirección. Revisa el enlace: las partidas viejas se borran, y una invitación tras { $invitation_days } días.
not-found = No hay ninguna página en esta dirección.
wrong-method = Esta dirección no acepta ese tipo de petición.
cross-site = Eso vino de otro sitio, así que nada cambió.
large-form = Ese formulario era demasiado grande: el límite es de { $limit } bytes.
long-url = Esa dirección es demasiado larga: el límite es de { $limit } bytes.
large-headers = Las cabeceras de esa petición son demasiado grandes: el límite es de { $limit } bytes. Borrar las cookies puede ayudar.
slow-form = Ese formulario tardó demasiado en llegar. Prueba otra vez.
unreadable-form = No se pudo leer ese formulario. Prueba otra vez desde esta página.
store-busy = La base de datos está ocupada, así que no se hizo. Prueba en un momento.
no-such-lesson-step = El paso debe ser un número del 1 al { $most }.
