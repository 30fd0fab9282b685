opening-swap2 = Swap2
opening-free = Normal
opening-label = Apertura, en cinco en raya
opening-with-friend = Apertura de gomoku, con un amigo
swap2-rule = Swap2: uno pone tres piedras y el otro elige color.
swap2-not-here = Swap2 es para invitar a un amigo a cinco en raya, cinco exactas o renju. Elige uno de ellos, o la apertura normal.
two-more-stones = Dos piedras más, y quien abrió elige color.
white-moves-next = Quien tome Blanco juega ahora.
you-open = Tú pones las primeras piedras.
other-opens = Tu rival abre y tú eliges.
place-stone = { $stone ->
    [X] Pon una piedra negra.
   *[O] Pon una piedra blanca.
}
choose-colour = Elige tu color.
stone-name = { $stone ->
    [X] una piedra negra
   *[O] una piedra blanca
}
placed-stone = { $who ->
    [you] Pusiste { stone-name } en { $square }.
    [computer] La máquina puso { stone-name } en { $square }.
   *[side] { $who } puso { stone-name } en { $square }.
}
chose-colour = { $who ->
    [you] Elegiste { $side }.
    [computer] La máquina eligió { $side }.
   *[side] { $who } eligió { $side }.
}
chose-to-place = { $who ->
    [you] Elegiste poner dos piedras más.
    [computer] La máquina eligió poner dos piedras más.
   *[side] { $who } eligió poner dos piedras más.
}
took-back-choice = Se retira la elección.
asked-to-choose-again = { $who ->
    [you] Pides volver a elegir.
   *[side] { $who } pide volver a elegir.
}
player-number = Jugador { $number }
play-black = Llevar negras
play-white = Llevar blancas
place-two = Poner dos más
let-computer-open = Que abra la máquina
open-myself = Abro yo
