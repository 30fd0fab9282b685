game-is-over = Das Spiel ist aus.
off-board = { $square } ist nicht auf diesem Brett. Nimm ein Feld von a1 bis { $to }, etwa b2.
taken = Auf { $square } steht schon { $side }.
move-would-lose = Mit { $square } verlierst du.
still-there = { $square } ist noch nicht frei: Das Zeichen geht erst nach diesem Zug.
wrong-board = Nicht { $square }: Spiele im { board-name }, { $from } bis { $to }.
closed-board = Das { board-name } ist zu. Spiele in einem offenen.
nothing-typed = Gib erst ein Feld ein: einen Buchstaben und eine Zahl, etwa b2.
not-a-square = „{ $typed }“ ist kein Feld. Gib Buchstabe und Zahl ein, etwa b2, oder „hilfe“.

stale = Die Seite war veraltet.
out-of-turn = Du bist nicht dran.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
no-hint-in-opening = Tipps gibt es, sobald die Farben gewählt sind.
nothing-to-resume = Es gibt kein Spiel zum Zurückholen.
only-local = Das geht in einem Online-Spiel nicht.
only-online = Das geht nur in Online-Spielen.
already-seated = Du hast schon einen Platz.
seat-taken = Jemand anderes hat den Platz genommen, also schaust du zu.
not-joined = Drück zuerst auf Mitspielen.
only-watching = Du schaust zu: Das dürfen nur die zwei, die spielen.
no-opponent = Noch ist niemand dabei.
not-over = Das nächste Spiel kannst du anbieten, wenn dieses vorbei ist.
no-offer = Dieses Angebot gilt nicht mehr.
offer-is-open = Es gibt schon ein Angebot, das zuerst eine Antwort braucht.
not-yours-to-answer = Darauf kann nur der andere Spieler antworten.
only-friends = Das geht nur im Spiel mit einem Freund.
nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
no-draw-in-room = Im Turnier muss ein Remis ausgespielt werden.
too-many-reactions = Das sind viele Reaktionen. Warte ein paar Sekunden.
was-cancelled = Diese Einladung wurde zurückgezogen.
already-joined = Dein Gegner ist gerade gekommen, also läuft das Spiel.
no-key = Dieser private Link ist verbraucht. Hol einen neuen auf dem Gerät, auf dem du spielst.
asked-too-soon = { $count ->
    [one] Die letzte Bitte wurde abgelehnt. Versuch es in einer Minute wieder.
   *[other] Die letzte Bitte wurde abgelehnt. Versuch es in { $count } Minuten wieder.
}

list-too-long = Die Zugliste ist zu lang: Erlaubt sind { $limit } Zeichen.
listed-not-a-square = Zug { $number }, „{ $typed }“, ist kein Feld. Schreib Züge so: b2, a1, c3.
listed-illegal = Zug { $number }, { $square }, ist nicht erlaubt.
record-too-long = Diese Mitschrift ist zu lang: Erlaubt sind { $limit } Byte.
record-has-no-moves = Keine Züge gefunden. Schreib sie so: b2, a1, c3, oder füge eine SGF- oder Piskvork-Mitschrift ein.
record-board = Das Brett dieser Mitschrift misst { $dimensions }. Unsere sind quadratisch, von { $least }×{ $least } bis { $most }×{ $most }.
record-win = Diese Mitschrift verlangt { $count } in einer Reihe, was auf ihrem Brett hier nicht geht.
record-renju-size = Renju wird auf 15×15 gespielt, das Brett dieser Mitschrift hat { $size }×{ $size }.
record-goes-on-after-foul = Zug { $number } ist im Renju verboten und beendet die Partie, doch die Mitschrift geht weiter. Lösche die späteren Züge oder ihre Regeln.
record-broken-sgf = Diese SGF-Mitschrift ist abgeschnitten oder kaputt: Prüf die Klammern.
record-sets-up = Diese Partie setzt oder entfernt Steine so, wie es Züge nicht könnten. Das lässt sich nicht zeigen.
record-has-two-results = Diese Partie nennt zwei verschiedene Ergebnisse. Lösche das falsche.
record-result = Das Ergebnis dieser Partie, „{ $typed }“, lässt sich nicht lesen. Schreibe 1-0, 0-1 oder 1/2-1/2.
record-is-not-text = Diese Datei ist keine Partie: Sie enthält keinen Text.
record-is-a-link = Dieser Link führt zu keiner Analyse. Öffne ihn und füge die Züge hier ein.
record-out-of-turn = Bei Zug { $number } dieser Mitschrift setzt jemand aus oder ist nicht an der Reihe. Das kann eine Analyse nicht zeigen.
no-such-step = Der Schritt „at“ muss eine Zahl von 0 bis { $most } sein.
tree-too-large = Den Baum gibt es nur für 3×3, ohne Flüchtig: Andere passen nicht auf eine Seite.

no-cookie = Dein Spiel liegt in einem Cookie. Erlaube Cookies für diese Seite und versuch es nochmal.
no-secure-cookie = Dein Spiel liegt in einem sicheren Cookie. Öffne die Seite unter { $url } und erlaube Cookies.
lost-game = Dein gespeichertes Spiel war nicht lesbar, also ist dies ein neues.

busy = Der Computer hat zu viele Spiele im Kopf. Versuch es gleich nochmal.
no-move = Der Computer fand keinen Zug, also bleibt alles, wie es war. Versuch es nochmal.
store-unreachable = Online-Spiele gehen gerade nicht: Die Datenbank antwortet nicht. Spiele an diesem Gerät gehen weiter.
store-unconfirmed = Die Datenbank war langsam und hat es vielleicht gespeichert. Sieh ins Spiel, bevor du nochmal drückst.
store-full = Online-Spiele gehen gerade nicht: Der Speicher ist voll. Spiele an diesem Gerät gehen weiter.
store-unwritable = Online-Spiele gehen gerade nicht: Die Datenbank lässt sich nicht beschreiben. Spiele an diesem Gerät gehen weiter.
store-damaged = Online-Spiele gehen gerade nicht: Die Datenbank ist beschädigt. Spiele an diesem Gerät gehen weiter.
too-many-games = Zu viele neue Spiele aus deinem Netz: Erlaubt sind { $limit }, dann { $per_minute } pro Minute. Versuch es bald wieder.
too-many-searches = Dein Netz verlangt zu viel auf einmal vom Computer: Die Grenze ist { $limit }. Versuch es gleich nochmal.
too-many-streams = Zu viele offene Spiele aus deinem Netz: Die Grenze ist { $limit }. Schließ ein paar Fenster.
server-full = Mehr offene Spiele passen hier gerade nicht. Versuch es bald wieder.

no-such-game = Unter dieser Adresse gibt es kein Spiel. Prüf sie: Alte Spiele werden gelöscht, eine Einladung nach { $invitation_days } Tagen.
not-found = Unter dieser Adresse gibt es keine Seite.
wrong-method = Diese Adresse nimmt solche Anfragen nicht an.
cross-site = Das kam von einer fremden Seite, also bleibt alles, wie es war.
large-form = Das Formular war zu groß: Erlaubt sind { $limit } Byte.
long-url = Die Adresse ist zu lang: Erlaubt sind { $limit } Byte.
large-headers = Die Kopfzeilen der Anfrage sind zu groß: Erlaubt sind { $limit } Byte. Cookies zu löschen kann helfen.
slow-form = Das Formular brauchte zu lange. Versuch es nochmal.
unreadable-form = Das Formular war nicht lesbar. Versuch es von dieser Seite aus nochmal.
store-busy = Die Datenbank ist ausgelastet, darum ging das nicht. Versuch es gleich nochmal.
no-such-lesson-step = Der Schritt muss eine Zahl von 1 bis { $most } sein.
