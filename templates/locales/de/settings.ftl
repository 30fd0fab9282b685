boards-heading = Wähle ein Spiel
stars-label = Deine Sterne:
custom-heading = Bau dein eigenes
learn-heading = Werde besser
review-a-game = Ein Spiel analysieren

size-label = Brettgröße, { $least } bis { $most }
win-label = Zeichen in einer Reihe (optional)
variant-label = Regeln
variant-classic = Klassisch
variant-misere = Verkehrt
first-label = Wer beginnt
first-alternate = Abwechselnd
first-winner = Wer gewann
side-label = Deine Seite gegen den Computer
x-or-black = X oder Schwarz
o-or-white = O oder Weiß
start-new-game = Los

bad-size = „Brettgröße“ muss eine ganze Zahl von { $least } bis { $most } sein.
bad-win = { $size ->
    [3] „Zeichen in einer Reihe“ muss auf 3×3 genau 3 sein.
   *[other] „Zeichen in einer Reihe“ muss auf { $size }×{ $size } eine Zahl von 3 bis { $size } sein.
}
bad-opponent = Die Einstellung „opponent“ muss computer oder human sein.
bad-level = Die Einstellung „level“ muss easy, medium oder hard sein, oder eine Zahl von 1 bis 5.
bad-first = Die Einstellung „first“ muss x, o, alternate oder winner sein.
bad-variant = Die Einstellung „variant“ muss classic, exact, renju, misere, ultimate oder vanishing sein.
bad-side = Die Einstellung „side“ muss x oder o sein.
bad-opening = Die Einstellung „opening“ muss free sein, oder swap2 bei fünf in einer Reihe ab 15×15.
repeated-setting = Die Adresse nennt eine Einstellung mehrmals.
against-level = Gegen den Computer: { level-name }
moves-played = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
other-board = Früheres Spiel: { $length }
fixed-size = Diese Regeln gelten nur für { $size }×{ $size }. Wähle für eine andere Größe die klassischen.
variant-exact = Genau (längere Reihen zählen nicht)
