review-start = Repaso: el tablero vacío.
review-move = Jugada { $number } de { $total }: { $side } jugó { $square }.
review-move-tried = Jugada { $number }, fuera de la partida: { $side } prueba { $square }.
review-move-making-line = Jugada { $number } de { $total }: { $side } jugó { $square } e hizo raya.
review-to-move = Juega { $side }.
review-won = Gana { $side }.
review-drawn = Empate.
result-label = Resultado:
lost-by-forfeit = { $side } perdió por incomparecencia o abandono.
made-forbidden-move = { $side } hizo una jugada prohibida.
draw-agreed = Ambos lo acordaron.
not-played-out = La partida no se jugó hasta el final.
board-shows-win = Eso dice el registro, pero en el tablero ha ganado { $side }.
board-shows-draw = Eso dice el registro, pero en el tablero hay empate.
review-best = Lo mejor para { $side }: { $square }, { $prospect }.

worth = { $worth ->
    [win] gana en { $count }
    [draw] empata
    [loss] pierde en { $count }
   *[estimate] cerca del { $count } % de opciones
}
square-estimate = estimación: { $prospect }, opción { $number }
proven-heading = Mejores jugadas de { $side }, demostradas
estimates-heading = Opciones de { $side }, estimadas

fault = { $mistake ->
    [threw-win] Eso dejó escapar la victoria; { $better } ganaba.
    [threw-draw] Eso dejó escapar el empate; { $better } lo mantenía.
    [blundered] Eso pierde por fuerza; { $better } parece mejor.
    [hastened] Eso pierde enseguida; { $better } resistía mucho más.
    [allowed-win] Eso permitió una victoria forzada; { $better } parece mejor.
    [missed-win] Eso pasó por alto una victoria forzada en { $better }.
    [hopeless] La partida ya estaba perdida; prueba { $better }.
   *[slipped] Eso parece un despiste; { $better } parece mejor.
}
turning-point = { $mistake ->
    [threw-win] La clave fue la jugada { $number }: con { $square }, { $side } dejó escapar la victoria; { $better } ganaba.
    [threw-draw] La clave fue la jugada { $number }: con { $square }, { $side } dejó escapar el empate; { $better } lo mantenía.
    [blundered] La clave fue la jugada { $number }: con { $square }, { $side } pierde por fuerza; { $better } parece mejor.
    [hastened] La clave fue la jugada { $number }: con { $square }, { $side } pierde enseguida; contra { $better } la victoria es larga y difícil de encontrar.
    [allowed-win] La clave parece ser la jugada { $number }: con { $square }, { $side } permitió una victoria forzada; { $better } parece mejor.
    [missed-win] La clave parece ser la jugada { $number }: con { $square }, { $side } pasó por alto una victoria forzada en { $better }.
    [hopeless] Con juego perfecto, { $side } perdía desde el principio. En la jugada { $number }, prueba { $better } en vez de { $square }.
   *[slipped] La clave parece ser la jugada { $number }: { $square }, de { $side }, parece un despiste; { $better } parece mejor.
}
always-drawn = No hubo jugada clave: todas mantuvieron el empate.
always-won = No hubo jugada clave: { $side } puede forzar la victoria desde el principio.
no-blame = Ninguna jugada perdió esta partida.
analysing = Analizando la partida: { $number } %.
analyse-more = Seguir analizando
try-again = Repetir esa jugada

chart = Gráfico.
standing = { $standing ->
    [won] { $side } ha ganado
    [winning] { $side } puede forzar la victoria
    [drawn] empate con el mejor juego
    [even] parece igualada
    [ahead] parece mejor para { $side }
   *[unknown] sin analizar
}
standing-from = { $number ->
    [0] Al principio: { standing }.
   *[other] Desde la jugada { $number }: { standing }.
}

steps = Pasos
advice-heading = Análisis
step-start = Inicio
step-back = Atrás
step-forward = Siguiente
step-end = Final
line-leaves-game = Esta variante se sale de la partida.
back-to-the-game = Volver a la partida
play-from-here = Jugar desde aquí
record-heading = Jugadas
show-numbers = Numerar las jugadas
hide-numbers = Ocultar los números
square-number = jugada { $number }

paste-heading = Repasa una partida de otro sitio
paste-label = Pega sus jugadas, el enlace de un repaso, o un registro SGF o Piskvork
show = Mostrar
change-board = Cambiar el tablero
read-as = Leída como { $game }. Si no es así, cambia el tablero en «Abrir una partida».
read-skipping-i = Las letras se leyeron como en un tablero de go, que no tiene columna I: su J es nuestra i.
read-with-i = Las letras se leyeron como las nuestras, con columna i. Los tableros de go se saltan esa letra.
read-the-other-way = Leerlas de la otra forma
open-a-game = Abrir una partida
lesson-here = Ver el árbol de esta posición
clear-record = Vaciar el cuadro
choose-record = Elegir un archivo
script-file-unreadable = No se pudo leer ese archivo.
percent = { $number } %
search-deeper = Buscar más a fondo
searching-deeper = Buscando a fondo…
searched-deeper = Buscado a fondo.
is-an-estimate = Es una estimación.
no-verdict-yet = La partida no ha terminado, así que no hay veredicto.
solution = La solución: { $list }.
share-or-save = Compartir o guardar
export = Descargar la partida
read-other-rules = Esta partida indica reglas que aquí no se juegan, así que se juzga con las nuestras.
read-shifted = Su tablero era de 20×20, así que la partida se desplazó a uno de 19×19.
read-first-game = Había más de una partida. Esta es la primera.
no-verdict-in-line = Estás probando otras jugadas.
review-preview-title = Una partida para ver: { $game }
review-description = Recorre las jugadas y mira dónde se decidió la partida.
