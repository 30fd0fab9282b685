lesson-heading = Wie der Computer denkt
lesson-intro = Der Computer nutzt Minimax. Er spielt jeden möglichen Verlauf durch und bewertet jedes Ende: +1, wenn X gewinnt, −1, wenn O gewinnt, und 0 bei Unentschieden. Dann reicht er die Werte nach oben. X wählt immer den höchsten und O den niedrigsten.
lesson-worth = { $result ->
    [x] Diese Stellung zählt +1: Bei bestem Spiel gewinnt X.
    [o] Diese Stellung zählt −1: Bei bestem Spiel gewinnt O.
   *[draw] Diese Stellung zählt 0: bei bestem Spiel unentschieden.
}
lesson-final-worth = { $result ->
    [x] Diese Stellung zählt +1: X gewinnt.
    [o] Diese Stellung zählt −1: O gewinnt.
   *[draw] Diese Stellung zählt 0: unentschieden.
}
take-back = Zug zurück
offer-draw = Remis anbieten
play-something-else = Anderes Spiel
offer-this-game = Dieses Spiel vorschlagen
react-well-played = Gut gespielt!
react-wow = Wow!
react-laugh = Haha!
react-thinking = Hmm …
mute-reactions = Reaktionen ausblenden
unmute-reactions = Reaktionen wieder zeigen
is-here = da
is-not-here = weg
more-games-and-clock = Mehr Spiele und eine Uhr
clock-label = Uhr, mit einem Freund
no-clock = Keine
time-control = { $count } Min. + { $increment } Sek.
clock-rule = Mit Uhr: je { $count } Minuten und { $increment } Sekunden mehr pro Zug.
clear-board = Leeren
let-start = { $side } beginnt
small-example = Ein kleines Beispiel

pruning-heading = Abkürzen
pruning-intro = Zeigt eine Antwort, dass ein Zug nicht besser ist als ein schon geprüfter, sind seine übrigen Antworten egal. Sie auszulassen heißt Alpha-Beta-Suche. Das Ergebnis bleibt gleich.
alpha-beta-intro = α ist der Wert, den X auf dem Weg zu einem Brett schon sicher hat, und β der von O. Sie beginnen bei −∞ und +∞, und jedes Brett reicht sie nach unten weiter. Sobald α ≥ β gilt, käme eine Seite nie hierher, und die übrigen Züge entfallen. Der Wert ist dann nur eine Schranke, etwa ≤ −1.
program-heading = Der ganze Algorithmus in Rust
program-intro = Dieses Programm läuft, wie es dasteht. Es durchsucht die Stellung oben, erst ohne und dann mit Abkürzen, und gibt dieselben Zahlen an Brettern aus.

tree-heading = Der Baum
skipped = Ausgelassen.
lesson-outro = Der Computer gewinnt außerdem lieber schnell und verliert lieber langsam. Auf zu großen Brettern hört er früher auf und schätzt den Wert nach den offenen Linien beider Seiten.
tree-root = Die Stellung.
tree-move = { $side } spielt { $square }.
tree-score = Wert { $score }.
tree-key = { $side ->
   *[X] X: höchster Wert
    [O] O: niedrigster Wert
}
step-of = Schritt { $number } von { $total }.
step-start-search = { $side ->
   *[X] X ist dran und sucht den Zug mit dem höchsten Wert: +1, wenn X gewinnt, 0 bei Unentschieden, −1, wenn O gewinnt.
    [O] O ist dran und sucht den Zug mit dem niedrigsten Wert: −1, wenn O gewinnt, 0 bei Unentschieden, +1, wenn X gewinnt.
}
step-start-pruning = Jetzt derselbe Baum mit Abkürzung: Züge, die am Ergebnis nichts ändern können, entfallen.
step-try = { $side } probiert { $square }, und das Spiel geht weiter.
step-ends = { $result ->
    [x] { $side } probiert { $square }, und X gewinnt: Das zählt +1.
    [o] { $side } probiert { $square }, und O gewinnt: Das zählt −1.
   *[draw] { $side } probiert { $square }, und es ist unentschieden: Das zählt 0.
}
step-summary = { $side } probiert { $square }, und dieselbe Suche durch { $boards } Bretter ergibt { $score }.
step-keep = { $side ->
   *[X] X hat hier jeden Zug probiert und behält den höchsten Wert, { $score }.
    [O] O hat hier jeden Zug probiert und behält den niedrigsten Wert, { $score }.
}
step-narrow = { $side ->
   *[X] X hat hier jetzt mindestens { $score } sicher, also steigt α auf { $score }.
    [O] O hat hier jetzt höchstens { $score } sicher, also fällt β auf { $score }.
}
step-cut = { $side ->
   *[X] X kommt hier auf { $score }, und O hat anderswo schon { $score_elsewhere }: O braucht diesen Zug nicht, der Rest entfällt.
    [O] O kommt hier auf { $score }, und X hat anderswo schon { $score_elsewhere }: X braucht diesen Zug nicht, der Rest entfällt.
}
step-compare = Die Abkürzung findet denselben Wert, { $score }, mit { $boards } Brettern; Minimax braucht { $boards_unpruned }.
plain-search = Nur Minimax
pruning-search = Mit Abkürzung
boards-looked-at = Bretter:
set-up-position = Andere Stellung aufbauen
code-heading = Als Programm
in-the-code = Im Programm: { $code_line }
code-define = wert(Brett):
code-define-pruning = wert(Brett, α, β):
code-if-over = wenn das Spiel aus ist:
code-return = gib +1, 0 oder −1 zurück
code-for-each = für jeden Zug:
code-recurse = wert(das neue Brett)
code-recurse-pruning = s = wert(neues Brett, α, β)
code-prune = wenn α ≥ β: Schleife beenden
code-keep = { $side ->
   *[X] X gibt den höchsten zurück
    [O] O gibt den niedrigsten zurück
}
code-note = Eine Zeile, die mit X oder O beginnt, gilt nur, wenn diese Seite am Zug ist. Jedes Brett ändert nur seine eigene Kopie von α und β. Die Züge werden Reihe für Reihe ab a1 oben links probiert, und das erste Brett zählt mit.
lesson-description = Sieh Schritt für Schritt an einem Baum kleiner Bretter, wie Minimax und Alpha-Beta-Suche Tic-Tac-Toe lösen.
