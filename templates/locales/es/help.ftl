help-heading = Teclas y lectores de pantalla
help-intro = El nombre de una casilla es la letra de su columna y el número de su fila, desde arriba a la izquierda. Cada parte de la página tiene un encabezado, y el tablero es una tabla.
help-key = Tecla
help-typed = Escribe
help-effect = Qué hace

help-keys-heading = En el tablero
help-keys-note = Sin JavaScript solo funcionan Tabulador, Intro y Espacio, y el tabulador va de casilla en casilla. Si tu lector de pantalla se queda con las flechas y las letras, activa su modo de foco.
key-tab = Tabulador
key-tab-does = Entra en el tablero por la última jugada, o por donde debes jugar, y sale de él.
key-enter = Intro, Espacio
key-enter-does = Juega la casilla.
key-arrows = Flechas
key-arrows-does = Avanza una casilla.
key-diagonals-does = Avanza una casilla en diagonal: arriba a la izquierda, arriba a la derecha, abajo a la izquierda, abajo a la derecha.
key-ends = Inicio, Fin
key-ends-does = Va a los extremos de la fila. Con Ctrl, a la primera y la última casilla.
key-pages = Re Pág, Av Pág
key-pages-does = Va a los extremos de la columna.
key-last-does = Va a la última jugada.
key-board-does = En Súper tres en raya, va al tablero donde debes jugar.

help-questions-heading = Preguntas
help-questions-note = Escribe una en el campo de la jugada, que en 3×3 está en Más. Con JavaScript también puedes pulsar su tecla sobre una casilla. Preguntar no cambia nada.
type-last = última
type-row = fila 8
type-column = columna h
type-lines = líneas h8
type-help = ayuda
question-last-does = Dice las dos últimas jugadas.
question-side-does = Dice las casillas de ese bando.
question-row-does = Dice las fichas de una fila.
question-column-does = Dice las fichas de una columna.
question-lines-does = Dice las fichas de cada línea que pasa por una casilla.
question-help-does = Dice estas preguntas.

help-review-heading = En un repaso
help-review-note = Con el foco fuera del tablero, las flechas izquierda y derecha recorren la partida.
