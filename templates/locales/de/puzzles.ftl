daily-name = Rätsel vom { $date }.
graded-name = { $game }, Rätsel { $number }.
puzzle-task = { $side } gewinnt in { turns }.
puzzle-goes-on = Gewinne jetzt in { turns }.
solved = Gelöst!
good-move = Gut!
nudge-row = Schau in Zeile { $number }. Noch ein Tipp zeigt das Feld.
nudge-column = Schau in Spalte { $letter }. Noch ein Tipp zeigt das Feld.
nudge-avoid = Du brauchst { $square } nicht. Noch ein Tipp zeigt das Feld.
puzzle-hint = Tipp: Spiel { $square }.
fails-by-loss = Nicht { $square }: Dann gewinnt { $side } auf { $reply }. Nochmal!
fails-by-defence = Nicht { $square }: { $side } antwortet { $reply }, und du gewinnst nicht rechtzeitig. Nochmal!
fails-at-last = Nicht { $square }: Das gewinnt nicht sofort. Nochmal!
order-note = Die Zeichen verschwinden nach ihren Nummern.

next-puzzle = Nächstes Rätsel
more-puzzles = Mehr Rätsel
all-puzzles = Alle Rätsel
copy-result = Ergebnis kopieren
whole-board = Ganzes Brett
solved-at-once = Im ersten Versuch gelöst!
wrong-tries = { $count ->
    [one] { $count } Fehlversuch.
   *[other] { $count } Fehlversuche.
}
hints-taken = { $count ->
    [one] { $count } Tipp.
   *[other] { $count } Tipps.
}
tomorrow-is = Morgen: { $game }
day-after-is = Am Tag danach: { $game }
script-result-copied = Ergebnis kopiert.
script-result-selected = Das Ergebnis ist markiert: Kopiere es von dort.

daily-heading = Rätsel des Tages
weekday = { $number ->
   *[0] Montag
    [1] Dienstag
    [2] Mittwoch
    [3] Donnerstag
    [4] Freitag
    [5] Samstag
    [6] Sonntag
}
solved-count = { $count } von { $total } gelöst
win-in = Sieg in { turns }
is-solved = gelöst

not-a-date = Das ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2026-01-31, oder wähle unten ein Rätsel.
day-too-early = Das erste Rätsel des Tages ist das vom { $date }. Wähle unten eines.
day-to-come = Dieser Tag hat noch nirgends begonnen. Wähle unten ein Rätsel.
no-such-puzzle = Ein Rätsel mit diesem Namen und dieser Nummer gibt es nicht. Wähle unten eines.
solve-it = Lösen
earlier-days = Frühere Tage
start-set = Anfangen
continue-set = Weiter
puzzles-title = Tic-Tac-Toe-Rätsel: jeden Tag ein neues
puzzles-description = Finde den Gewinnzug: ein Rätsel des Tages und Serien von leicht bis schwer, von 3×3 bis Gomoku.
solved-before = Das hast du schon gelöst.
fails-too-slow = Nicht { $square }: Das droht keinen rechtzeitigen Sieg, also muss { $side } nicht antworten. Nochmal!
this-week = Diese Woche
is-today = heute
day-changes-utc = Der Tag wechselt um Mitternacht UTC.
days-in-a-row = { $count ->
    [0] Jeden Tag ein neues Rätsel
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}
weekday-initial = { $number ->
    [1] D
    [2] M
    [3] D
    [4] F
    [5] S
    [6] S
   *[0] M
}
