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
enter-note = Du bekommst ein Tier und tippst keinen Namen ein.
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
remove-named = Entfernen: { $player }
guests-heading = Spieler
boards-of-round = Spiele
standings-heading = Rangliste
standings-note = Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
versus = { $player_x } ({ $side }) gegen { $player_o } ({ $other_side }).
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
no-such-room = Es gibt keinen Raum { $code }. Prüf den Code: Vielleicht wurde er auch gelöscht.
too-many-guesses = Zu viele falsche Codes aus deinem Netz: Die Grenze ist { $limit }. Versuch es in einer Minute wieder.
paired-seat = In einem zugeteilten Spiel kann niemand um einen Platz bitten.
no-time-to-give = Mehr Zeit gibt es einmal pro Zug, nach einer Warnung.
nothing-to-claim = Den Sieg kannst du nur fordern, wenn ein Fremder zu lange nicht zieht.
have-a-code = Hast du einen Code oder Link?
only-named-games = Ein eigenes Brett geht nur mit einer Einladung. Wähle ein anderes Spiel.
end-round-question = Die Runde beenden? Wer fehlt, nicht angefangen hat oder gerade über eine Minute warten ließ, verliert. Die anderen Spiele enden unentschieden.
remove-question = { $player } entfernen? Ein offenes Spiel ist verloren, und die Ergebnisse fehlen, bis du das zurücknimmst.
close-room-question = Das Turnier beenden und den Raum schließen? Eine laufende Runde endet auch.
not-in-a-code = „{ $typed }“ ist kein Raumcode: { $letter } kommt in keinem Code vor.
may-ask-for-time = Du kannst „{ $button }“ drücken.
manage = Verwalten
next-game = Das Spiel der nächsten Runde
would-lose = Jetzt verlieren würde: { $list }.
choose-first = Wähle zuerst eine Farbe.
no-such-choice = Das kann jetzt nicht gewählt werden.
nobody-would-lose = Jetzt würde niemand verlieren.
end-in-draws = Alle unentschieden werten
readmit-named = Zurückholen: { $player }
leave-room = Raum verlassen
leave-room-question = Den Raum verlassen? Ein offenes Spiel verlierst du. Du kannst mit deinen Punkten zurückkommen.
leave-room-confirm = Ja, verlassen
sitting-out = Du setzt aus.
i-am-back = Ich bin wieder da
is-away = spielt nicht mit
all-absent = Alle setzen aus. Bitte sie, „{ $button }“ zu drücken.
not-a-guest = Du bist nicht in diesem Raum.
taken-to-game = Dein neues Spiel ist bereit.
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
new-tournament = Ein neues Turnier beginnt.
tournament-won = { $player } gewinnt!
win-is-shared = Platz 1 wird geteilt!
your-place = Dein Platz: { $number } von { $total }.
rounds-played = Gespielte Runden: { $count }.
tie-break-note = Bei Gleichstand zählen die Punkte der Gegner, in Klammern.
opponents-points = Punkte der Gegner: { $count }
download-results = Ergebnisse herunterladen
results-of-room = Ergebnisse von Raum { $code }
result-win = Sieg
result-draw = Unentschieden
result-loss = Niederlage
result-absent = abwesend
absent-scores-nothing = { $player } war nicht da und bekommt keinen Punkt.
room-preview-title = Mach bei unserem Turnier mit: { $game }
long-date = { $number }. { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
your-points = { $count ->
    [one] Du hast { $count } Punkt.
   *[other] Du hast { $count } Punkte.
}
your-wins = { $count ->
    [0] Danke fürs Mitspielen!
    [one] { $count } Sieg!
   *[other] { $count } Siege!
}
winners-are = { $list } teilen sich den Sieg!
stalling-warning = Zieh bald: Endet die Runde, während du so lange brauchst, verlierst du.
begin-before-round-ends = Fang vor dem Ende der Runde an, sonst verlierst du.
locked-to-newcomers = Abgeschlossen: Niemand Neues kommt herein.
play-again-together = Mit allen neu anfangen
room-kept-a-year = Dieser Raum und seine Ergebnisse bleiben ein Jahr nach dem letzten Spiel erhalten.
room-kept-unused = Dieser Raum bleibt { $count } Tage erhalten, und sobald gespielt wurde, ein Jahr nach dem letzten Spiel.
too-much-history = Ein Raum fasst { $count } Turniere und { $limit } Runden, und dieser ist voll. Öffne einen neuen.
no-badge-left = Dieser Raum hat alle { $limit } Abzeichen vergeben. Bitte um einen neuen Raum.
your-class = Deine Klasse
class-link-note = Spieler, Notizen, Ergebnisse und dein Leitungslink. Nicht für den Beamer.
class-note = Raum { $code }. Nur die Leitung sieht die Notizen.
show-projector = Beamer
label-for = Deine Notiz zu { $player }
save-labels = Notizen speichern
labels-saved = Die Notizen sind gespeichert.
label-too-long = Die Notiz zu { $player } hat mehr als { $limit } Zeichen und wurde nicht gespeichert. Die kürzeren schon.
state-left = gegangen
state-removed = entfernt
remove = Entfernen
guest-was-removed = Der Spieler ist entfernt.
guest-is-back = Der Spieler ist wieder dabei.
new-device = Neues Gerät
new-device-for = Ein neues Gerät für { $player }
badge-link-intro = Lass den Spieler diesen Link öffnen und dort den Knopf drücken. Sein Abzeichen zieht mit Punkten und Spiel um.
badge-link-warning = Er gilt einmal, für den Ersten.
take-badge-heading = Bist du { $player }?
take-badge-note = Das Abzeichen kommt mit Punkten und Spiel in diesen Browser. Ein anderes aus diesem Raum gibst du ab.
take-badge = Als { $player } spielen
badge-link-used = Dieser Link ist verbraucht oder ersetzt. Bitte die Leitung um einen neuen.
badge-sheet = Abzeichen zum Drucken
badge-sheet-note = Druck diese Seite und verteil die Zettel. Wer seinen scannt, hat sein Abzeichen auf jedem Gerät wieder. Ein Code gilt einmal, also druck sie nächstes Mal neu.
host-link-heading = Dein Leitungslink
host-link-intro = Öffne ihn auf irgendeinem Computer, um den Raum dort zu leiten.
host-link-warning = Halt ihn geheim: Wer ihn hat, sieht deine Notizen.
show-link = Link zeigen
replace-link = Neuen erstellen
replace-link-question = Neuen Leitungslink erstellen? Der alte und gedruckte Abzeichen gelten dann nicht mehr, und alle anderen Browser verlieren die Leitung.
replace-link-confirm = Ja, ersetzen
host-link-is-new = Der Link ist neu, und nur dieser Browser leitet den Raum.
host-link-replaced = Dieser Leitungslink wurde ersetzt. Lass dir den neuen von der Leitung geben.
take-host-heading = Raum { $code } hier leiten?
take-host-note = Dieser Browser kann dann Runden starten und die Notizen sehen. Wer schon leitet, tut das weiter.
take-host = Hier leiten
tournaments-heading = Turniere
tournament-number = Turnier { $number }
rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
games-and-reviews = Ergebnisse und Analysen
later-rounds = Spätere Runden
earlier-tournament = Das Turnier davor
download-workbook = Alle Ergebnisse als Tabelle
delete-room = Diesen Raum löschen
delete-room-question = Diesen Raum endgültig löschen, mit allen Turnieren, Spielen und Notizen?
delete-room-confirm = Ja, alles löschen
column-place = Platz
column-badge = Abzeichen
column-label = Notiz
column-points = Punkte
column-buchholz = Punkte der Gegner
column-opponent = Runde { $number }: Gegner
column-result = Runde { $number }: Ergebnis
