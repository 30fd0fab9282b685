lesson-heading = Wie der Rechner denkt
lesson-intro = Er nutzt Minimax. Er spielt jeden möglichen Verlauf durch und bewertet jedes Ende: +1, wenn X gewinnt, −1, wenn O gewinnt, und 0 bei Unentschieden. Dann reicht er die Werte nach oben. X wählt immer den höchsten und O den niedrigsten.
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
lesson-to-move = { $side } ist dran.
lesson-over = Das Spiel ist aus.
take-back = Zurück
clear-board = Leeren
let-start = { $side } beginnt
small-example = Ein kleines Beispiel

pruning-heading = Abkürzen
pruning-intro = Zeigt eine Antwort, dass ein Zug nicht besser ist als ein schon geprüfter, sind seine übrigen Antworten egal. Sie in Leserichtung auszulassen heißt Alpha-Beta-Suche. Das Ergebnis bleibt gleich.
positions-in-all = Stellungen, die Minimax von hier aus ansieht
positions-pruned = Stellungen, die Alpha-Beta ansieht

tree-heading = Der Baum, zwei Züge tief
tree-intro = { $side ->
   *[X] O wählt in jeder Zeile den niedrigsten Wert und X davon den höchsten: { $text }.
    [O] X wählt in jeder Zeile den höchsten Wert und O davon den niedrigsten: { $text }.
}
tree-note = Der Wert jeder Antwort ergibt sich, wenn man bis zum Ende spielt.
branch = { $side } spielt { $square }: { $text }
branch-ends = { $result ->
    [x] Das Spiel endet: X gewinnt.
    [o] Das Spiel endet: O gewinnt.
   *[draw] Das Spiel endet unentschieden.
}
carried-up = Nach oben gereicht.
skipped = Ausgelassen.
tree-key = Ein Pfeil zeigt den Wert, der nach oben geht. Durchgestrichenes lässt Alpha-Beta aus.
cut = { $side ->
   *[X] Spielt X { $square }, zählt die Antwort { $then } von O schon { $text }. Das ist nicht mehr, als X mit { $better } bekommt, also entfallen die übrigen Antworten.
    [O] Spielt O { $square }, zählt die Antwort { $then } von X schon { $text }. Das ist nicht weniger, als O mit { $better } bekommt, also entfallen die übrigen Antworten.
}
no-cut = So weit oben lässt Alpha-Beta nichts aus.
lesson-outro = Der Rechner gewinnt außerdem lieber schnell und verliert lieber langsam. Auf zu großen Brettern hört er früher auf und schätzt den Wert nach den offenen Linien beider Seiten.
