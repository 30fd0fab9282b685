daily-name = Rätsel vom { $text }.
graded-name = { $text }, Rätsel { $number }.
puzzle-task = X gewinnt in { $count }.
puzzle-goes-on = Gewinne jetzt in { $count }.
solved = Gelöst!
good-move = Gut!
puzzle-hint = Tipp: Spiel { $square }.
fails-by-loss = Nicht { $square }: Dann gewinnt O auf { $then }. Nochmal!
fails-by-defence = Nicht { $square }: O antwortet { $then }, und du gewinnst nicht rechtzeitig. Nochmal!
fails-at-last = Nicht { $square }: Das gewinnt nicht sofort. Nochmal!
order-note = Die Steine verschwinden nach ihren Nummern.

next-puzzle = Nächstes Rätsel
more-puzzles = Mehr Rätsel
all-puzzles = Alle Rätsel
puzzle-result = Ich habe den Sieg in { $count } gefunden. Fehlversuche: { $slips }. Tipps: { $hints }.
copy-result = Ergebnis kopieren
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
win-in = Sieg in { $count }
is-solved = gelöst

not-a-date = Das ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2026-01-31, oder wähle unten ein Rätsel.
day-too-early = Das erste Rätsel des Tages ist das vom { $text }. Wähle unten eines.
day-to-come = Dieser Tag kommt erst noch. Ein neues Rätsel gibt es um Mitternacht, UTC.
no-such-puzzle = Ein Rätsel mit diesem Namen und dieser Nummer gibt es nicht. Wähle unten eines.
solve-it = Lösen
earlier-days = Frühere Tage
start-set = Anfangen
continue-set = Weiter
puzzles-title = Tic-Tac-Toe-Aufgaben: jeden Tag eine neue
puzzles-description = Finde den Gewinnzug: eine Aufgabe des Tages und Serien von leicht bis schwer, von 3×3 bis Gomoku.
