board = Brett
skip-board = Brett überspringen
enter-board = Zu { $square }

square-empty = leer
square-forbidden = für Schwarz verboten: { foul-name }
square-last = letzter Zug
square-fading = verschwindet als Nächstes
square-order = verschwindet in { $number } Zügen
square-in-line = in der Reihe
square-hint = Tipp
square-board-won = Brett von { $side } gewonnen
square-board-drawn = Brett unentschieden
square-sends = schickt ins { board-name }
square-frees = schickt in ein beliebiges Brett
line = Reihe von { $from } bis { $to }.
black = Schwarz
white = Weiß

name-classic = { $size }×{ $size }
name-misere = Verkehrt { $size }×{ $size }
name-gomoku = Gomoku
name-ultimate = Ultimate
name-vanishing = Flüchtig
game-named = { $game }:
goal-classic = { $count } in einer Reihe gewinnt.
goal-misere = { $count } in einer Reihe verliert!
goal-ultimate = Gewinne 3 kleine Bretter in einer Reihe.
goal-vanishing = 3 in einer Reihe, mit nur 3 Zeichen.
sending-rule = Feld oben links? Dann Brett oben links.
vanishing-rule = Dein blasses Zeichen verschwindet, wenn du ziehst.
vanished = { $side } auf { $square } ist verschwunden.
fading = { $side } auf { $square } verschwindet als Nächstes.

board-name = { $board ->
    [top-left] Brett oben links
    [top] Brett oben
    [top-right] Brett oben rechts
    [left] Brett links
   *[centre] Brett in der Mitte
    [right] Brett rechts
    [bottom-left] Brett unten links
    [bottom] Brett unten
    [bottom-right] Brett unten rechts
}
play-in-board = Spiele im { board-name }, { $from } bis { $to }.
play-in-any-board = Spiele in einem beliebigen offenen Brett.
board-won = { $side } gewinnt das { board-name }.
board-drawn = Das { board-name } endet unentschieden.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] Reihe aus den oberen Brettern.
        [left] Reihe vom linken zum rechten Brett.
        [bottom-left] Reihe aus den unteren Brettern.
    }
    [down] { $board ->
       *[top-left] Reihe aus den linken Brettern.
        [top] Reihe vom oberen zum unteren Brett.
        [top-right] Reihe aus den rechten Brettern.
    }
   *[falling] Reihe vom Brett oben links zum Brett unten rechts.
    [rising] Reihe vom Brett oben rechts zum Brett unten links.
}

starts = { $side } beginnt.
squares-heading = Felder
no-squares = keine
small-boards-heading = Kleine Bretter
all-boards-open = Alle sind offen.
play-in-lit-board = Spiel im hellen Brett.
name-exact-five = Genau fünf
name-exact = Genau { $size }×{ $size }
goal-free-style = 5 in einer Reihe gewinnt, 6 auch.
goal-exact = { $count } in einer Reihe gewinnt, { $overline } aber nicht.
overline = Diese Reihe ist zu lang zum Gewinnen.
name-renju = Renju
goal-renju = 5 in einer Reihe gewinnt, Schwarz hat verbotene Züge.
renju-rule = Schwarz verliert mit zwei Dreiern, zwei Vierern oder sechs in Reihe.
foul-name = { $foul ->
    [overline] sechs in Reihe
    [two-fours] zwei Vierer
   *[two-threes] zwei Dreier
}
foul-rule = Schwarz darf nicht { foul-name } bilden.
forbidden-points = Für Schwarz verboten: { $list }.
