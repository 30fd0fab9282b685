waiting-for-friend = Warte auf deinen Gegner.
join-to-play = Du bist eingeladen!
send-the-link = Schick diesen Link.
you-are-invited = Jemand möchte mit dir spielen.
invitation-cancelled = Einladung abgesagt.
you-are-watching = Du schaust zu.
joined = { $who ->
    [you] Du bist dabei.
   *[side] { $who } ist dabei.
}
resigned = { $who ->
    [you] Du hast aufgegeben.
   *[side] { $who } hat aufgegeben.
}
offered-rematch = { $who ->
    [you] Du bietest eine Revanche an.
   *[side] { $who } bietet eine Revanche an.
}
rematch-is-on = Das nächste Spiel beginnt.
asked-takeback = { $who ->
    [you] Du möchtest { $square } zurücknehmen.
   *[side] { $who } möchte { $square } zurücknehmen.
}
reply-goes-too = Die Antwort, { $square }, fällt auch weg.
offered-draw = { $who ->
    [you] Du bietest Remis an.
   *[side] { $who } bietet Remis an.
}
offered-game = { $who ->
    [you] Du schlägst { $game } vor.
   *[side] { $who } schlägt { $game } vor.
}
declined = { $who ->
    [you] Du hast abgelehnt.
   *[side] { $who } hat abgelehnt.
}
took-move-back = { $who ->
    [you] Du hast deinen Zug zurückgenommen.
   *[side] { $who } hat einen Zug zurückgenommen.
}
says = { $who ->
    [you] Du sagst:
   *[side] { $who } sagt:
}
time-left = { $who ->
    [you] Du hast { $count } Min. { $seconds } Sek.
   *[side] { $who } hat { $count } Min. { $seconds } Sek.
}
time-is-low = Weniger als 30 Sekunden übrig.
draw-was-agreed = Remis vereinbart.
offer-withdrawn = Das Angebot wurde zurückgezogen.

invite = Jemanden einladen
join = Mitspielen
wait-for-news = Warten
resign = Aufgeben
resign-confirm = Ja, aufgeben
rematch = Revanche
accept-rematch = Revanche annehmen
accept = Ja
decline = Nein danke
withdraw = Zurückziehen
earlier-games = Frühere Spiele

preview-title = Spiel mit mir: { $game }
link-heading = Der Link
copy = Link kopieren
share = Teilen
cancel = Einladung zurückziehen
link-as-code = QR-Code des Links
link-is-local = Dieser Link geht nur auf diesem Gerät. Für andere starte den Server mit „--host 0.0.0.0“ und öffne ihn über seine Netzadresse, oder gib diese mit „--public-url“ an.
invited-note = Du brauchst kein Konto und keinen Namen.

continue-elsewhere = Auf anderem Gerät weiterspielen
seat-link-intro = Öffne diesen Link auf deinem anderen Gerät und drück dort den Knopf. Dein Platz zieht dann um.
seat-link-warning = Behalte ihn für dich: Wer ihn hat, kann an deiner Stelle spielen. Er gilt einmal.
your-seat-awaits = Hier weiterspielen?
claim = Auf diesem Gerät spielen
claim-note = Du spielst { $side } dann hier, und das andere Gerät schaut nur zu.
seat-is-here = Dein Platz ist jetzt hier. Du bist { $side }.
seat-moved = { $side } ist auf ein anderes Gerät gewechselt.
seat-lost = Dein Platz, { $side }, ist auf ein anderes Gerät gewechselt.
seat-given-away = Der andere Spieler hat { $side } an jemanden gegeben, der darum gebeten hat.

watcher-note = Falls du in einem anderen Browser gespielt hast, bitte um deinen Platz. Dein Gegner kann zustimmen.
lost-seat-note = Du kannst darum bitten, wieder hier zu spielen.
ask-seat = Um { $side } bitten
you-asked-seat = Du hast um { $side } gebeten. Die andere Seite kann zustimmen.
seat-asked = Jemand möchte { $side } sein.
your-seat-asked = Jemand möchte deinen Platz. Lehne ab oder spiel einfach weiter.
grant-seat = { $side } übergeben
grant-seat-note = Sag nur Ja, wenn dein Freund dir gesagt hat, dass er es ist.

your-turn-online = { $count ->
    [one] Du bist in einem Online-Spiel dran
   *[other] Du bist in { $count } Online-Spielen dran
}
your-turn-elsewhere = Du bist in einem anderen Spiel dran
online-game-begun = Dein Online-Spiel hat begonnen
online-heading = Ein Spiel beginnen
online-games-heading = Deine Online-Spiele
finished-games-heading = Beendet
you-lead = Du führst { $wins } – { $losses }.
you-trail = Du liegst { $wins } – { $losses } zurück.
score-level = Gleichstand { $wins } – { $losses }.
offer-awaits = Ein Spiel wartet auf deine Antwort
kept-for-a-year = Dieses Match bleibt ein Jahr nach dem letzten Zug erhalten.
seats-note = Deine Spiele gehören zu diesem Browser. Sie bleiben ein Jahr nach dem letzten Zug erhalten. Ein Spiel ohne Zug wird nach { $count } Tagen gelöscht, eine Einladung nach { $invitation_days }.
minutes-ago = { $count ->
    [0] Gerade eben.
    [one] Vor einer Minute.
   *[other] Vor { $count } Minuten.
}
hours-ago = { $count ->
    [one] Vor einer Stunde.
   *[other] Vor { $count } Stunden.
}
days-ago = { $count ->
    [one] Vor einem Tag.
   *[other] Vor { $count } Tagen.
}
series-heading = Die Spiele dieses Duells
no-finished-games = Es gibt noch keine.
game-number = Spiel { $number }
cancel-question = Die Einladung zurückziehen? Ihr Link gilt dann nicht mehr.
cancel-confirm = Ja, zurückziehen
resign-question = Dieses Spiel aufgeben? Dann gewinnt dein Gegner.
more-games = Mehr Spiele
is-this-yours = Du schaust zu. Ist das dein Spiel?
games-await = { $count } Spiele warten auf dich
