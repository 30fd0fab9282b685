hint-wins-now = Tipp: { $square } gewinnt sofort.
hint-blocks = Tipp: { $square } sperrt die Reihe von { $side }.
hint-blocks-in-vain = Tipp: { $square } sperrt eine Reihe, doch das Spiel ist verloren: { $side } kann den Sieg erzwingen.
hint-forces-block = Tipp: { $square } zwingt { $side } zum Sperren, so bleibt keine Zeit für zwei Drohungen.
hint-forks = Tipp: { $square } droht zweimal zugleich.
hint-forces-foul = Tipp: { $square } bildet einen Vierer, den Schwarz nicht sperren darf.
hint-stops-fork = Tipp: { $square } verhindert, dass { $side } zweimal zugleich droht.
hint-wins-board = Tipp: { $square } gewinnt das { board-name }.
hint-saves-board = Tipp: { $square } sperrt { $side } im { board-name }.
hint-avoids-line = Tipp: { $square } macht keine Reihe und scheint am sichersten.
hint-all-lose = Tipp: { $square } macht eine Reihe und verliert, wie jedes freie Feld.
hint-forces-win = Tipp: { $square } erzwingt den Sieg in { turns }.
hint-forces-line = Tipp: { $square } zwingt die andere Seite zu einer Reihe und gewinnt in { turns }.
hint-draws = Tipp: { $square } hält das Unentschieden.
hint-holds-out = Tipp: { $square } hält lange stand, doch das Spiel ist verloren: { $side } kann den Sieg erzwingen.
hint-looks-best = Tipp: { $square } scheint am stärksten, geschätzt.
turns = { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}
