review-start = Analyse: das leere Brett.
review-move = Zug { $number } von { $total }: { $side } spielt { $square }.
review-move-tried = Zug { $number }, nicht aus dem Spiel: { $side } probiert { $square }.
review-move-making-line = Zug { $number } von { $total }: { $side } spielt { $square } und macht eine Reihe.
review-to-move = { $side } ist dran.
review-won = { $side } gewinnt.
review-drawn = Unentschieden.
result-label = Ergebnis:
lost-by-forfeit = { $side } hat kampflos verloren.
made-forbidden-move = { $side } hat einen verbotenen Zug gemacht.
draw-agreed = Beide haben sich darauf geeinigt.
not-played-out = Das Spiel wurde nicht zu Ende gespielt.
board-shows-win = So steht es in der Mitschrift, aber auf dem Brett hat { $side } gewonnen.
board-shows-draw = So steht es in der Mitschrift, aber auf dem Brett ist es unentschieden.
review-best = Am besten für { $side }: { $square }, { $prospect }.

worth = { $worth ->
    [win] Sieg in { $count }
    [draw] Unent{ "\u00AD" }schieden
    [loss] Verlust in { $count }
   *[estimate] etwa { $count } % Chance
}
square-estimate = Schätzung: { $prospect }, Wahl { $number }
proven-heading = Beste Züge für { $side }, bewiesen
estimates-heading = Chancen von { $side }, geschätzt

fault = { $mistake ->
    [threw-win] Das verschenkte den Sieg; { $better } hätte gewonnen.
    [threw-draw] Das verschenkte das Unentschieden; { $better } hätte gehalten.
    [blundered] Das verliert zwingend; { $better } scheint besser.
    [hastened] Das verliert schnell; { $better } hätte viel länger gehalten.
    [allowed-win] Das erlaubte einen erzwungenen Sieg; { $better } scheint besser.
    [missed-win] Das verpasste einen erzwungenen Sieg auf { $better }.
    [hopeless] Das Spiel war schon verloren; probiere stattdessen { $better }.
   *[slipped] Das sieht nach einem Patzer aus; { $better } scheint besser.
}
turning-point = { $mistake ->
    [threw-win] Die Wende war Zug { $number }: Mit { $square } verschenkte { $side } den Sieg; { $better } hätte gewonnen.
    [threw-draw] Die Wende war Zug { $number }: Mit { $square } verschenkte { $side } das Unentschieden; { $better } hätte gehalten.
    [blundered] Die Wende war Zug { $number }: Mit { $square } verliert { $side } zwingend; { $better } scheint besser.
    [hastened] Die Wende war Zug { $number }: Mit { $square } verliert { $side } schnell; gegen { $better } ist der Sieg lang und schwer zu finden.
    [allowed-win] Die Wende war wohl Zug { $number }: Mit { $square } erlaubte { $side } einen erzwungenen Sieg; { $better } scheint besser.
    [missed-win] Die Wende war wohl Zug { $number }: Mit { $square } übersah { $side } einen erzwungenen Sieg auf { $better }.
    [hopeless] Bei bestem Spiel war { $side } von Anfang an verloren. Probiere in Zug { $number } { $better } statt { $square }.
   *[slipped] Die Wende war wohl Zug { $number }: { $square } von { $side } sieht nach einem Patzer aus; { $better } scheint besser.
}
always-drawn = Es gab keine Wende: Jeder Zug hielt das Unentschieden.
always-won = Es gab keine Wende: { $side } kann von Anfang an den Sieg erzwingen.
no-blame = Kein Zug hat dieses Spiel verloren.
analysing = Das Spiel wird untersucht: { $number } %.
analyse-more = Weiter untersuchen
try-again = Diesen Zug nochmal versuchen

chart = Diagramm.
standing = { $standing ->
    [won] { $side } hat gewonnen
    [winning] { $side } kann den Sieg erzwingen
    [drawn] bei bestem Spiel unentschieden
    [even] scheint ausgeglichen
    [ahead] scheint besser für { $side }
   *[unknown] nicht untersucht
}
standing-from = { $number ->
    [0] Am Anfang: { standing }.
   *[other] Ab Zug { $number }: { standing }.
}

steps = Schritte
advice-heading = Analyse
step-start = Anfang
step-back = Zurück
step-forward = Weiter
step-end = Ende
line-leaves-game = Diese Zugfolge verlässt das Spiel.
back-to-the-game = Zurück zum Spiel
play-from-here = Ab hier spielen
record-heading = Züge
show-numbers = Züge nummerieren
hide-numbers = Nummern verbergen
square-number = Zug { $number }

paste-heading = Ein Spiel von woanders analysieren
paste-label = Füge seine Züge ein, den Link einer Analyse, oder eine SGF- oder Piskvork-Mitschrift
show = Zeigen
change-board = Brett ändern
read-as = Als { $game } gelesen. Falls das nicht stimmt, ändere das Brett unter „Partie öffnen“.
read-skipping-i = Die Buchstaben wurden wie beim Go gelesen, das keine Spalte I hat: Sein J ist unser i.
read-with-i = Die Buchstaben wurden wie unsere gelesen, mit Spalte i. Go-Bretter lassen sie aus.
read-the-other-way = Auf die andere Art lesen
open-a-game = Partie öffnen
lesson-here = Den Zugbaum dieser Stellung ansehen
clear-record = Feld leeren
choose-record = Datei wählen
script-file-unreadable = Diese Datei ließ sich nicht lesen.
percent = { $number } %
search-deeper = Tiefer suchen
searching-deeper = Suche läuft …
searched-deeper = Tiefer gesucht.
is-an-estimate = Das ist eine Schätzung.
no-verdict-yet = Das Spiel ist nicht zu Ende, also gibt es kein Urteil.
solution = Die Lösung: { $list }.
share-or-save = Teilen, speichern
export = Partie herunterladen
read-other-rules = Diese Partie nennt Regeln, die es hier nicht gibt. Sie wird nach unseren beurteilt.
read-shifted = Ihr Brett war 20×20, daher wurde sie auf 19×19 verschoben.
read-first-game = Es waren mehrere Partien. Dies ist die erste.
no-verdict-in-line = Du probierst andere Züge aus.
review-preview-title = Eine Partie zum Ansehen: { $game }
review-description = Geh die Züge durch und sieh, wo die Partie entschieden wurde.
