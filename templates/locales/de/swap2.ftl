opening-swap2 = Swap2
opening-free = Normal
opening-label = Eröffnung, bei Gomoku
opening-with-friend = Gomoku-Eröffnung, mit einem Freund
swap2-rule = Swap2: Einer setzt drei Steine, der andere wählt die Farbe.
swap2-not-here = Swap2 gibt es bei einer Einladung zu Gomoku, Genau fünf oder Renju. Wähle eines davon, oder die normale Eröffnung.
two-more-stones = Noch zwei Steine, dann wählt der Eröffner die Farbe.
white-moves-next = Wer Weiß nimmt, zieht als Nächstes.
you-open = Du setzt die ersten Steine.
other-opens = Die andere Seite eröffnet, du wählst.
place-stone = { $stone ->
    [X] Setze Schwarz.
   *[O] Setze Weiß.
}
choose-colour = Wähle deine Farbe.
stone-name = { $stone ->
    [X] einen schwarzen Stein
   *[O] einen weißen Stein
}
placed-stone = { $who ->
    [you] Du setzt { stone-name } auf { $square }.
    [computer] Der Computer setzt { stone-name } auf { $square }.
   *[side] { $who } setzt { stone-name } auf { $square }.
}
chose-colour = { $who ->
    [you] Du wählst { $side }.
    [computer] Der Computer wählt { $side }.
   *[side] { $who } wählt { $side }.
}
chose-to-place = { $who ->
    [you] Du wählst zwei weitere Steine.
    [computer] Der Computer wählt zwei weitere Steine.
   *[side] { $who } wählt zwei weitere Steine.
}
took-back-choice = Die Wahl ist zurückgenommen.
asked-to-choose-again = { $who ->
    [you] Du möchtest neu wählen.
   *[side] { $who } möchte neu wählen.
}
player-number = Spieler { $number }
play-black = Schwarz spielen
play-white = Weiß spielen
place-two = Zwei mehr setzen
let-computer-open = Computer eröffnet
open-myself = Ich eröffne
