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
confirm-no = No
site-title = Play tic-tac-toe with the computer or a friend
sound = Sound
