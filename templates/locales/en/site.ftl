# Every page.

# The game's name, in the three colours of the page's heading.
wordmark-start = tic
wordmark-middle = tac
wordmark-end = toe
site-description = Play tic-tac-toe against the computer or a friend. No account, no tracking.
# $title is what the page has to say.
page-title = { $title } · tictactoe
# Between the items of a list, and between the thousands of a number.
list-separator = {", "}
thousands-separator = ,

site-nav = Menu
nav-games = Games
nav-online = Online
nav-more = More
language-label = Language
change-language = Change
back-to-play = Back to play
new-game = New game
back-to-your-game = Back to your game
not-found-heading = Not found
failure-heading = That did not work

## What the scripts say.

script-slow = No answer yet: the server is slow. You can wait, or press again.
script-not-played = { $square_name } was not played: the last press was still on its way.
script-not-taken = That press was not taken: the last one was still on its way.
script-aimed = Tap { $square_name } again to play it.
script-no-answer = No answer from the server. Your game is safe: try again.
script-connection-lost = Connection lost. Trying again…
script-copied = Link copied.
script-selected = The link is selected: copy it from there.
nav-puzzles = Puzzles
puzzle-is-due = (new today)
confirm-no = No
site-title = Play tic-tac-toe with the computer or a friend
sound = Sound
use-another-device = Use another device
device-link-intro = Open this link on your other device, and press the button there. That copies your stars, solved puzzles and streak.
device-link-warning = Whoever has the link can copy those, and nothing else.
paste-on-home-screen = If the site is on an iPhone’s home screen, paste the link there, in the field for a code under Online.
take-progress-heading = Bring your stars and puzzles here?
take-progress-note = Stars: { $count }. Days in a row: { $number }. These and your solved puzzles are added to what this browser has. Nothing is removed.
take-progress = Add them here
progress-taken = Your stars, solved puzzles and streak are here now.
link-cut-short = That private link is cut short, so nothing has changed. Copy all of it, or scan its QR code.
link-from-elsewhere = That link is from another site, or has been altered, so nothing has changed. Get a new one from this site on your other device.
