waiting-for-friend = Warte auf deinen Gegner.
join-to-play = Du bist eingeladen!
send-the-link = Schick diesen Link.
you-are-invited = Jemand möchte mit dir spielen. Du spielst O.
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
rematch-is-on = Die Revanche läuft.
declined-rematch = { $who ->
    [you] Du hast die Revanche abgelehnt.
   *[side] { $who } hat die Revanche abgelehnt.
}

invite = Jemanden einladen
join = Mitspielen
wait-for-news = Warten
resign = Aufgeben
resign-confirm = Ja, aufgeben
rematch = Revanche
accept-rematch = Revanche annehmen
decline-rematch = Keine Revanche, danke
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

watcher-note = Falls du in einem anderen Browser gespielt hast, bitte um deinen Platz. Dein Gegner kann zustimmen.
lost-seat-note = Dein Platz, { $side }, ist jetzt auf einem anderen Gerät. Du kannst wieder um ihn bitten.
ask-seat = Um { $side } bitten
you-asked-seat = Du hast um { $side } gebeten. Die andere Seite kann zustimmen.
seat-asked = Jemand möchte { $side } sein.
your-seat-asked = Jemand möchte deinen Platz. Lehne ab oder spiel einfach weiter.
seat-refused = Die Bitte um { $side } wurde abgelehnt.
grant-seat = { $side } übergeben
grant-seat-note = Den Platz übergeben? Wer ihn jetzt hat, schaut dann nur zu. Stimme nur zu, wenn dein Gegner dir gesagt hat, dass er es ist.
grant-seat-confirm = Ja, das stimmt
refuse-seat = Ablehnen

your-turn-online = { $count ->
    [one] Du bist in einem Online-Spiel dran
   *[other] Du bist in { $count } Online-Spielen dran
}
your-turn-elsewhere = Du bist in einem anderen Spiel dran
online-game-begun = Dein Online-Spiel hat begonnen
online-heading = Ein Spiel beginnen
online-games-heading = Deine Online-Spiele
finished-games-heading = Beendet
seats-note = Deine Plätze sind auf diesem Gerät. Ein Spiel wird nach { $count } Tagen ohne Zug gelöscht, eine Einladung nach { $invitation_days }.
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
rematch-awaits = Dir wird eine Revanche angeboten
seat-request-awaits = Jemand bittet um einen Platz in deinem Spiel
games-await = { $count } Spiele warten auf dich
request-withdrawn = Die Bitte um einen Platz wurde zurückgezogen.
withdraw-request = Bitte zurückziehen
