lesson-heading = Cómo piensa la máquina
lesson-intro = Usa minimax. Juega todas las formas en que podría seguir la partida y puntúa cada final: +1 si gana X, −1 si gana O y 0 si empatan. Luego lleva esos valores hacia arriba. X siempre elige el más alto, y O el más bajo.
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
lesson-to-move = Juega { $side }.
lesson-over = Fin de la partida.
take-back = Deshacer
clear-board = Vaciar
let-start = Empieza { $side }
small-example = Un ejemplo pequeño

pruning-heading = La poda
pruning-intro = Cuando una respuesta muestra que una jugada no es mejor que otra ya probada, sus demás respuestas no importan. Saltarlas, en orden de lectura, es la poda alfa-beta. Da el mismo resultado.
positions-in-all = Posiciones que mira minimax desde aquí
positions-pruned = Posiciones que mira alfa-beta

tree-heading = El árbol, a dos jugadas
tree-intro = { $side ->
   *[X] O elige el valor más bajo de cada fila, y X el más alto de esos: { $text }.
    [O] X elige el valor más alto de cada fila, y O el más bajo de esos: { $text }.
}
tree-note = El valor de cada respuesta sale de jugar hasta el final.
branch = { $side } juega { $square }: { $text }
branch-ends = { $result ->
    [x] La partida termina: gana X.
    [o] La partida termina: gana O.
   *[draw] La partida termina en empate.
}
carried-up = Este valor sube.
skipped = Se salta.
tree-key = Una flecha marca el valor que sube. Alfa-beta se salta lo tachado.
cut = { $side ->
   *[X] Si X juega { $square }, la respuesta { $then } de O ya vale { $text }, no más de lo que X logra con { $better }, así que las demás respuestas se saltan.
    [O] Si O juega { $square }, la respuesta { $then } de X ya vale { $text }, no menos de lo que O logra con { $better }, así que las demás respuestas se saltan.
}
no-cut = Alfa-beta no se salta nada tan arriba.
lesson-outro = La máquina también prefiere ganar pronto y perder tarde. En tableros demasiado grandes, se detiene antes y estima el valor por las líneas que cada bando tiene abiertas.
