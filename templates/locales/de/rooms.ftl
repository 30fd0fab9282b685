badge = { $animal ->
   *[fox] { colour-stem }r Fuchs
    [owl] { colour-stem } Eule
    [cat] { colour-stem } Katze
    [frog] { colour-stem }r Frosch
    [bear] { colour-stem }r Bär
    [fish] { colour-stem }r Fisch
    [rabbit] { colour-stem }r Hase
    [dog] { colour-stem }r Hund
}
badge-again = { $player } { $number }
colour-stem = { $colour ->
   *[red] Rote
    [blue] Blaue
    [orange] Orange
    [green] Grüne
    [purple] Violette
    [yellow] Gelbe
    [pink] Pinke
    [grey] Graue
}

room-code = Raumcode
code-or-link = Raumcode oder Link
go-to-room = Los
back-to-room-coded = Zurück in Raum { $code }
find-opponent = Gegner suchen
open-room = Turnier ausrichten

room-name = Raum { $code }: { $game }.
come-in = Komm rein, spiel mit!
cannot-come-in = Du kannst nicht hinein.
enter-room = Raum betreten
enter-note = Du bekommst ein Tier. Niemand tippt einen Namen.
your-badge = Du bist { $player }.
wait-for-host = Gleich geht es los.
wait-for-round = Warte auf die nächste Runde.
game-is-ready = Runde { $number }: Dein Spiel ist bereit!
my-game = Zu deinem Spiel
guests-here = { $count ->
    [0] Noch keine Spieler.
    [one] { $count } Spieler ist da.
   *[other] { $count } Spieler sind da.
}
round-progress = Runde { $number }: { $count } von { $total } fertig.
round-is-over = Runde { $number } ist vorbei.
how-to-enter = Scanne das, oder gib den Code ein auf
start-round = Neue Runde
end-round = Runde beenden
end-round-confirm = Ja, beenden
lock-room = Sperren
unlock-room = Entsperren
close-room = Turnier beenden
close-room-confirm = Ja, zur Siegerehrung
remove-guest = Spieler entfernen
remove-named = Entfernen: { $player }
guests-heading = Spieler
boards-of-round = Spiele
standings-heading = Rangliste
standings-note = Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
versus = { $player_x } (X) gegen { $player_o } (O).
table-won = { $player } hat gewonnen.

round-number = Runde { $number }.
game-stopped = Die Leitung hat dieses Spiel beendet.
did-not-come = { $side } war nicht da und bekommt keinen Punkt.
game-unplayed = Niemand hat gespielt. Es gibt keine Punkte.
player-removed = Die Leitung hat { $side } entfernt.
host-ended-round = Die Runde ist vorbei.
next-round-began = Nächste Runde!
back-to-room = Zurück in den Raum

looking = Gegner wird gesucht…
nobody-else = Gerade wartet sonst niemand.
a-person = Ein anderer Mensch möchte spielen.
opponent-found = Du hast einen Gegner!
not-waiting = Du wartest nicht mehr.
play-meanwhile = Solange gegen den Computer
meanwhile-note = Du erfährst auf jeder Seite, wenn jemand kommt.
stop-waiting = Nicht mehr warten
still-looking = Gegner wird noch gesucht…
go-to-opponent = Jemand ist da! Zu deinem Spiel
silence-warned = { $who ->
    [you] Noch da? Zieh bald, sonst kannst du verlieren.
   *[side] { $who } hat seit zwei Minuten nicht gezogen.
}
silence-too-long = { $who ->
    [you] Zieh jetzt: Die andere Seite darf den Sieg fordern.
   *[side] { $who } braucht schon zu lange.
}
got-more-time = { $who ->
    [you] Du hast zwei Minuten mehr.
   *[side] { $who } bittet um zwei Minuten mehr.
}
timed-out = { $who ->
    [you] Du hast zu lange gebraucht.
   *[side] { $who } hat zu lange gebraucht.
}
more-time = Ich brauche mehr Zeit
claim-win = Sieg fordern

room-is-closed = Der Raum ist zu.
room-is-locked = Der Raum ist gesperrt.
room-is-full = Der Raum ist voll: Er fasst { $limit } Spieler.
you-were-removed = Die Leitung hat dich entfernt.
host-cannot-enter = Du leitest den Raum. Zum Mitspielen nimm ein anderes Gerät.
only-host = Das darf nur die Leitung.
no-guests = Noch ist niemand da.
round-is-on = Manche Spiele laufen noch. Beende erst die Runde.
no-round = Noch hat keine Runde begonnen.
too-many-rounds = Ein Turnier kann { $limit } Runden haben. Beende dieses und beginne ein neues.
no-code-typed = Gib den Raumcode ein: sechs Buchstaben und Ziffern.
foreign-link = Dieser Link führt zu einer anderen Seite, bei { $url }. Hier öffnen nur Links dieser Seite.
not-a-code = „{ $typed }“ ist kein Raumcode. Ein Code hat sechs Buchstaben und Ziffern.
no-such-room = Den Raum { $code } gibt es nicht. Prüf den Code: Ein Raum wird nach einem Tag ohne Nutzung gelöscht.
too-many-guesses = Zu viele falsche Codes aus deinem Netz: Die Grenze ist { $limit }. Versuch es in einer Minute wieder.
paired-seat = In einem zugeteilten Spiel kann niemand um einen Platz bitten.
no-time-to-give = Mehr Zeit gibt es einmal pro Zug, nach einer Warnung.
nothing-to-claim = Den Sieg kannst du nur fordern, wenn ein Fremder zu lange nicht zieht.
have-a-code = Hast du einen Code oder Link?
only-named-games = Ein eigenes Brett geht nur mit einer Einladung. Wähle ein anderes Spiel.
end-round-question = Die Runde beenden? Wer fehlt, nicht angefangen hat oder gerade über eine Minute warten ließ, verliert. Die anderen Spiele enden unentschieden.
remove-question = Wer soll den Raum verlassen? Ein offenes Spiel ist dann verloren. Du kannst die Person zurückholen.
close-room-question = Das Turnier beenden und den Raum schließen? Eine laufende Runde endet auch.
not-in-a-code = „{ $typed }“ ist kein Raumcode: { $letter } kommt in keinem Code vor.
may-ask-for-time = Du kannst „{ $button }“ drücken.
manage = Verwalten
next-game = Das Spiel der nächsten Runde
would-lose = Jetzt verlieren würde: { $list }.
nobody-would-lose = Jetzt würde niemand verlieren.
end-in-draws = Alle unentschieden werten
readmit-named = Zurückholen: { $player }
leave-room = Raum verlassen
leave-room-question = Den Raum verlassen? Ein offenes Spiel verlierst du. Du kannst mit deinen Punkten zurückkommen.
leave-room-confirm = Ja, verlassen
sitting-out = Du setzt aus.
i-am-back = Ich bin wieder da
is-away = weg
all-absent = Alle setzen aus. Bitte sie, „{ $button }“ zu drücken.
not-a-guest = Du bist nicht in diesem Raum.
taken-to-game = Wir haben dich zu deinem neuen Spiel gebracht.
forfeited = { $who ->
    [you] Du hast nicht rechtzeitig gezogen.
   *[side] { $who } hat nicht rechtzeitig gezogen.
}
left-room = { $who ->
    [you] Du hast den Raum verlassen.
   *[side] { $who } hat den Raum verlassen.
}
first-move-rule = { $who ->
    [you] Zieh in { $count } Sekunden, sonst kann das Spiel abgebrochen werden.
   *[side] Zieht { $who } nicht in { $count } Sekunden, kannst du abbrechen.
}
first-move-overdue = { $who ->
    [you] Zieh jetzt, sonst wird vielleicht abgebrochen.
   *[side] { $who } hat nicht gezogen. Du kannst abbrechen.
}
no-first-move = { $who ->
    [you] Du hast keinen ersten Zug gemacht. Niemand punktet.
   *[side] { $who } hat keinen ersten Zug gemacht. Niemand punktet.
}
call-off = Abbrechen und neu suchen
called-off = Spiel abgebrochen.
cannot-call-off = Abbrechen kannst du nur, wenn ein Fremder seinen ersten Zug nicht rechtzeitig macht.
not-strangers = Dieses Spiel stammt nicht aus „{ $button }“.
offer-lapsed = Das Angebot ist verfallen.
somebody-waits-for = Jemand wartet auf ein Spiel: { $game }.
play-instead = Stattdessen { $game } spielen
keep-your-place = Ohne JavaScript behältst du deinen Platz, wenn du alle 30 Sekunden „{ $button }“ drückst oder ziehst.
tournament-is-over = Das Turnier ist vorbei.
tournament-won = { $player } gewinnt!
win-is-shared = Platz 1 wird geteilt!
your-place = Dein Platz: { $number } von { $total }.
rounds-played = Gespielte Runden: { $count }.
tie-break-note = Bei Gleichstand zählen die Punkte der Gegner, in Klammern.
opponents-points = Punkte der Gegner: { $count }
download-results = Ergebnisse herunterladen
results-of-room = Ergebnisse von Raum { $code }
start-afresh = Mit allen neu anfangen
start-afresh-question = Ein neues Turnier mit denselben Leuten? Diese Ergebnisse werden gelöscht, lade sie also bei Bedarf vorher herunter.
start-afresh-confirm = Ja, neu anfangen
result-win = Sieg
result-draw = Unentschieden
result-loss = Niederlage
result-absent = abwesend
room-preview-title = Mach bei unserem Turnier mit: { $game }
