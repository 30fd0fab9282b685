turn = { $who ->
    [you] Du bist dran.
    [computer] Der Rechner ist dran.
   *[side] { $who } ist dran.
}
won = { $who ->
    [you] Du gewinnst!
    [computer] Der Rechner gewinnt.
   *[side] { $who } gewinnt!
}
drawn = Unentschieden.
drawn-at-limit = Remis: { $limit } Züge.
perfect-draw = Remis. Perfekt!

played = { $who ->
    [you] Du spielst { $square }.
    [computer] Der Rechner spielt { $square }.
   *[side] { $who } spielt { $square }.
}
played-making-line = { $who ->
    [you] Du spielst { $square } und machst eine Reihe.
    [computer] Der Rechner spielt { $square } und macht eine Reihe.
   *[side] { $who } spielt { $square } und macht eine Reihe.
}
took-back = { $square } zurückgenommen.
took-back-two = { $square } und { $then } zurückgenommen.
redone = Wiederhergestellt.
resumed = Dein Spiel ist wieder da.
score-was-reset = Der Spielstand ist gelöscht.
practice-game = Übungsspiel.
new-for-two = Neues Spiel zu zweit an diesem Gerät.
new-for-one = Neues Spiel.
unbeatable = Schwer ist hier unschlagbar.
you-are = Du bist { $side }.

status-heading = Spiel
controls-heading = Bedienung
level-name = { $level ->
    [easy] Leicht
    [medium] Mittel
    [three] Schlau
    [four] Stark
   *[hard] Schwer
}
level-is = Die Stufe ist { level-name }.
score-is = { $who ->
    [you] { $rival ->
        [computer] Spielstand: du { $wins }, Rechner { $losses }, unentschieden { $draws }.
       *[side] Spielstand: du { $wins }, { $rival } { $losses }, unentschieden { $draws }.
    }
   *[side] Spielstand: X { $wins }, O { $losses }, unentschieden { $draws }.
}
not-scored = Dieses Spiel zählt nicht.
score-heading = Spielstand
score-of = { $who ->
    [you] Du
    [computer] Rechner
   *[side] { $who }
}
score-draws = Remis

two-players = Zu zweit
on-this-screen = an einem Gerät
one-player = Allein
against-computer = gegen Rechner
undo = Zurück
redo = Wieder vor
hint = Tipp
review = Rückblick
restart = Von vorn
play-again = Nochmal
reset-score = Spielstand löschen
reset-score-confirm = Ja, zurück auf 0
type-a-move = Zug eingeben
play-typed-move = Setzen
resume = Zurück zu deinem Spiel: { $text }
levels = Stufe
level = { level-name }
try-level = Probier { level-name }
try-another-game = Probier ein anderes Spiel
review-this-game = Rückblick auf dieses Spiel
