turn = { $who ->
    [you] Du bist dran.
    [computer] Der Computer ist dran.
   *[side] { $who } ist dran.
}
won = { $who ->
    [you] Du gewinnst!
    [computer] Der Computer gewinnt.
   *[side] { $who } gewinnt!
}
drawn = Unentschieden.
drawn-at-limit = Unentschieden: { $limit } Züge.
perfect-draw = Unentschieden. Perfekt!

played = { $who ->
    [you] Du spielst { $square }.
    [computer] Der Computer spielt { $square }.
   *[side] { $who } spielt { $square }.
}
played-making-line = { $who ->
    [you] Du spielst { $square } und machst eine Reihe.
    [computer] Der Computer spielt { $square } und macht eine Reihe.
   *[side] { $who } spielt { $square } und macht eine Reihe.
}
took-back = { $square } zurückgenommen.
took-back-two = { $square } und { $second_square } zurückgenommen.
redone = Wiederhergestellt.
resumed = Dein Spiel ist wieder da.
no-room-for = Der Platz ist voll, darum muss ein altes Spiel weichen: { $list }.
score-was-reset = Der Spielstand ist gelöscht.
practice-game = Übungsspiel.
new-for-two = Neues Spiel zu zweit an diesem Gerät.
new-for-one = Neues Spiel.
unbeatable = Niemand schlägt „Schwer“. Schaffst du ein Unentschieden?
you-are = Du bist { $side }.

status-heading = Spiel
controls-heading = Bedienung
level-is = { $level ->
    [easy] Die Stufe ist Leicht.
    [medium] Die Stufe ist Mittel.
    [hard] Die Stufe ist Schwer.
   *[other] Die Stufe ist { $level } von 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] Spielstand: du { $wins }, Computer { $losses }, unentschieden { $draws }.
       *[side] Spielstand: du { $wins }, { $rival } { $losses }, unentschieden { $draws }.
    }
   *[side] Spielstand: { $who } { $wins }, { $rival } { $losses }, unentschieden { $draws }.
}
not-scored = Dieses Spiel zählt nicht.
lost-by-line = { $who ->
    [you] Du hast eine Reihe gemacht, und die verliert.
    [computer] Der Computer hat eine Reihe gemacht, und die verliert.
   *[side] { $who } hat eine Reihe gemacht, und die verliert.
}
score-heading = Spielstand
score-of = { $who ->
    [you] Du
    [computer] Computer
   *[side] Spieler { $who }
}
score-draws = { $count } Remis

two-players = Zu zweit
on-this-screen = an einem Gerät
one-player = Allein
against-computer = gegen Computer
undo = Zurück
redo = Wieder vor
hint = Tipp
review = Analyse
restart = Von vorn
play-again = Nochmal
reset-score = Spielstand löschen
reset-score-confirm = Ja, zurück auf 0
type-a-move = Zug eingeben
play-typed-move = Setzen
play-anyway = { $square } spielen und verlieren
resume = Zurück zu deinem Spiel: { $game }
resume-last-board = Zurück zu deinem letzten Spiel
levels = Stufe
level = { level-name }
level-name = { $level ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
   *[other] Stufe { $level }
}
try-level = Probier { level-name }
try-game = Probier „{ $game }“
star-for = Ein Stern für { level-name }.
has-star = (Stern verdient)
star-needs-no-help = Für den Stern: ohne Tipp und Zurück
try-another-game = Probier ein anderes Spiel
review-this-game = Dieses Spiel analysieren
keys = Tasten
reset-score-question = Den Spielstand auf 0 setzen?
see-where-you-lost = Fehler ansehen
numbered-level = { $number } { $level_name }
resume-for-two = Zurück zu eurem Spiel: { $game }
stop-practising = Übung beenden
