lesson-heading = Cómo piensa la máquina
lesson-intro = La máquina usa minimax. Juega todas las formas en que podría seguir la partida y puntúa cada final: +1 si gana X, −1 si gana O y 0 si empatan. Luego lleva esos valores hacia arriba. X siempre elige el más alto, y O el más bajo.
lesson-worth = { $result ->
    [x] Esta posición vale +1: con el mejor juego gana X.
    [o] Esta posición vale −1: con el mejor juego gana O.
   *[draw] Esta posición vale 0: con el mejor juego es empate.
}
lesson-final-worth = { $result ->
    [x] Esta posición vale +1: gana X.
    [o] Esta posición vale −1: gana O.
   *[draw] Esta posición vale 0: empate.
}
take-back = Retirar jugada
offer-draw = Ofrecer empate
play-something-else = Jugar a otra cosa
offer-this-game = Proponer este juego
react-well-played = ¡Bien jugado!
react-wow = ¡Guau!
react-laugh = ¡Ja, ja!
react-thinking = Mmm…
mute-reactions = Silenciar sus reacciones
unmute-reactions = Mostrar sus reacciones
is-here = aquí
is-not-here = ausente
more-games-and-clock = Más juegos y reloj
clock-label = Reloj, con un amigo
no-clock = Sin reloj
time-control = { $count } min + { $increment } s
clock-rule = Con reloj: { $count } minutos para cada uno y { $increment } segundos más por jugada.
clear-board = Vaciar
let-start = Empieza { $side }
small-example = Un ejemplo pequeño

pruning-heading = La poda
pruning-intro = Cuando una respuesta muestra que una jugada no es mejor que otra ya probada, sus demás respuestas no importan. Saltarlas es la poda alfa-beta. Da el mismo resultado.
alpha-beta-intro = α es el valor que X ya tiene asegurado de camino a un tablero, y β el que tiene asegurado O. Empiezan en −∞ y +∞, y cada tablero los pasa hacia abajo. Cuando α ≥ β, un bando nunca vendría aquí, y las demás jugadas se saltan. El valor es entonces solo una cota, como ≤ −1.
program-heading = El algoritmo entero, en Rust
program-intro = Este programa funciona tal cual. Busca en la posición de arriba, sin poda y luego con ella, y escribe las mismas cuentas de tableros.

tree-heading = El árbol
skipped = Se salta.
lesson-outro = La máquina también prefiere ganar pronto y perder tarde. En tableros demasiado grandes, se detiene antes y estima el valor por las líneas que cada bando tiene abiertas.
tree-root = La posición.
tree-move = { $side } juega { $square }.
tree-score = Valor { $score }.
tree-key = { $side ->
   *[X] X: el mayor
    [O] O: el menor
}
step-of = Paso { $number } de { $total }.
step-start-search = { $side ->
   *[X] Le toca a X, que busca la jugada de mayor valor: +1 si gana X, 0 si hay empate, −1 si gana O.
    [O] Le toca a O, que busca la jugada de menor valor: −1 si gana O, 0 si hay empate, +1 si gana X.
}
step-start-pruning = Ahora el mismo árbol con poda, que salta las jugadas que no pueden cambiar la respuesta.
step-try = { $side } prueba { $square }, y la partida sigue.
step-ends = { $result ->
    [x] { $side } prueba { $square }, y gana X: vale +1.
    [o] { $side } prueba { $square }, y gana O: vale −1.
   *[draw] { $side } prueba { $square }, y hay empate: vale 0.
}
step-summary = { $side } prueba { $square }, y la misma búsqueda en { $boards } tableros da { $score }.
step-keep = { $side ->
   *[X] X ya probó todo aquí, y se queda con el valor mayor, { $score }.
    [O] O ya probó todo aquí, y se queda con el valor menor, { $score }.
}
step-narrow = { $side ->
   *[X] X ya tiene asegurado al menos { $score } aquí, así que α sube a { $score }.
    [O] O ya tiene asegurado como mucho { $score } aquí, así que β baja a { $score }.
}
step-cut = { $side ->
   *[X] X consigue aquí { $score }, y O ya tiene { $score_elsewhere } en otra parte: O no necesita venir, y el resto se salta.
    [O] O consigue aquí { $score }, y X ya tiene { $score_elsewhere } en otra parte: X no necesita venir, y el resto se salta.
}
step-compare = La poda da el mismo valor, { $score }, con { $boards } tableros; minimax necesita { $boards_unpruned }.
plain-search = Solo minimax
pruning-search = Con poda
boards-looked-at = Tableros:
set-up-position = Montar otra posición
code-heading = Pseudocódigo
in-the-code = En el código: { $code_line }
code-define = valor(tablero):
code-define-pruning = valor(tablero, α, β):
code-if-over = si la partida acabó:
code-return = devuelve +1, 0 o −1
code-for-each = para cada jugada:
code-recurse = valor(el nuevo tablero)
code-recurse-pruning = s = valor(nuevo tablero, α, β)
code-prune = si α ≥ β: sal del bucle
code-keep = { $side ->
   *[X] X devuelve el mayor
    [O] O devuelve el menor
}
code-note = Una línea que empieza por X u O solo se ejecuta cuando juega ese bando. Cada tablero cambia solo su propia copia de α y β. Las jugadas se prueban fila por fila desde a1, arriba a la izquierda, y la cuenta de tableros incluye el primero.
lesson-description = Mira cómo minimax y la poda alfa-beta resuelven el tres en raya, paso a paso, en un árbol de tableros.
