hint-wins-now = Pista: { $square } gana ya.
hint-blocks = Pista: { $square } tapa la raya de { $side }.
hint-blocks-in-vain = Pista: { $square } tapa una raya, pero la partida está perdida: { $side } puede forzar la victoria.
hint-forces-block = Pista: { $square } obliga a { $side } a tapar, y no le deja tiempo para dos amenazas a la vez.
hint-forks = Pista: { $square } crea dos amenazas a la vez.
hint-forces-foul = Pista: { $square } hace un cuatro que Negro no puede tapar.
hint-stops-fork = Pista: { $square } impide a { $side } crear dos amenazas a la vez.
hint-wins-board = Pista: { $square } gana el { board-name }.
hint-saves-board = Pista: { $square } tapa a { $side } en el { board-name }.
hint-avoids-line = Pista: { $square } no hace raya, y parece lo más seguro.
hint-all-lose = Pista: { $square } hace raya y pierde, como todas las que quedan.
hint-forces-win = Pista: { $square } fuerza la victoria en { turns }.
hint-forces-line = Pista: { $square } obliga al rival a hacer raya, y gana en { turns }.
hint-draws = Pista: { $square } mantiene el empate.
hint-holds-out = Pista: { $square } resiste, pero la partida está perdida: { $side } puede forzar la victoria.
hint-looks-best = Pista: { $square } parece lo más fuerte, aunque no es seguro.
turns = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
