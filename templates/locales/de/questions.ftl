ask-help = hilfe
ask-last = zuletzt letzter letzte letzterzug letztezüge
ask-time = zeit uhr
ask-black = schwarz
ask-white = weiß weiss
ask-row = zeile reihe
ask-column = spalte
ask-lines = linien linie reihen reihe

answer-help = Gib ein Feld ein, um es zu spielen. Oder frag: „zuletzt“ für die letzten Züge, „x“ oder „o“ für die Felder einer Seite, „zeile 2“, „spalte b“ oder „linien b2“ für die Linien durch ein Feld. Mit Uhr frag „zeit“.
answer-off-board = Das ist nicht auf diesem Brett. Es reicht von a1 bis { $to }.
answer-no-moves = Noch hat niemand gezogen.
answer-no-clock = Dieses Spiel hat keine Uhr.
answer-squares = { $count ->
    [0] { $side } hat keine Felder.
    [one] { $side } hat ein Feld: { $list }.
   *[other] { $side } hat { $count } Felder: { $list }.
}
answer-row = Zeile { $number }: { $list }.
answer-column = Spalte { $letter }: { $list }.
answer-square-held = Auf { $square } steht { $side }.
answer-square-empty = { $square } ist leer.
answer-line = { $direction ->
   *[across] Waagerecht: { $list }.
    [down] Senkrecht: { $list }.
    [falling] Schräg von oben links: { $list }.
    [rising] Schräg von oben rechts: { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = leer
