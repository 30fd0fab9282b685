help-heading = Tasten und Bildschirmleser
help-intro = Ein Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Zeile, von oben links aus. Jeder Teil der Seite hat eine Überschrift, und das Brett ist eine Tabelle.
help-key = Taste
help-typed = Eingabe
help-effect = Wirkung

help-keys-heading = Auf dem Brett
help-keys-note = Ohne JavaScript wirken nur Tabulator, Eingabe und Leertaste, und der Tabulator geht von Feld zu Feld. Behält dein Bildschirmleser Pfeile und Buchstaben für sich, schalte seinen Fokusmodus ein.
key-tab = Tabulator
key-tab-does = Betritt das Brett beim letzten Zug oder dort, wo du spielen musst, und verlässt es.
key-enter = Eingabe, Leertaste
key-enter-does = Spielt das Feld.
key-arrows = Pfeile
key-arrows-does = Geht ein Feld weiter.
key-diagonals-does = Geht ein Feld schräg: nach oben links, oben rechts, unten links, unten rechts.
key-ends = Pos1, Ende
key-ends-does = Geht an die Enden der Zeile. Mit Strg zum ersten und letzten Feld.
key-pages = Bild auf, Bild ab
key-pages-does = Geht an die Enden der Spalte.
key-last-does = Geht zum letzten Zug.
key-board-does = Geht bei Ultimate zu dem Brett, in dem du spielen musst.

help-questions-heading = Fragen
help-questions-note = Tippe eine ins Zugfeld, das bei 3×3 unter Mehr steht. Mit JavaScript kannst du auch auf einem Feld ihre Taste drücken. Eine Frage ändert nichts.
type-last = zuletzt
type-row = zeile 8
type-column = spalte h
type-lines = linien h8
type-help = hilfe
question-last-does = Nennt die letzten zwei Züge.
question-side-does = Nennt die Felder dieser Seite.
question-row-does = Nennt die Zeichen einer Zeile.
question-column-does = Nennt die Zeichen einer Spalte.
question-lines-does = Nennt die Zeichen jeder Linie durch ein Feld.
question-help-does = Nennt diese Fragen.

help-review-heading = In der Analyse
help-review-note = Außerhalb des Bretts blättern die Pfeile nach links und rechts durch das Spiel.
