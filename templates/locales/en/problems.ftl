# Why something was refused.

## Moves

game-is-over = The game is over.
off-board = { $square } is not on this board. Try a square from a1 to { $to }, like b2.
taken = { $square } is already taken by { $side }.
move-would-lose = { $square } would lose the game.
still-there = { $square } is not free yet: its mark goes after this move.
wrong-board = Not { $square }: play in the { board-name }, { $from } to { $to }.
closed-board = The { board-name } is closed. Play in any open board.
nothing-typed = Type a square first: a letter and a number, like b2.
not-a-square = “{ $typed }” is not a square. Type a letter and a number, like b2, or “help”.

## Other presses

stale = That page was out of date.
out-of-turn = It is not your move.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
no-hint-in-opening = Hints begin once the colours are chosen.
nothing-to-resume = There is no game to bring back.
only-local = That is not allowed in an online game.
only-online = That is only for online games.
already-seated = You are already playing in this game.
seat-taken = Someone else joined first, so you are watching.
not-joined = Press Join to play.
only-watching = You are watching: only the two players can do that.
no-opponent = Nobody has joined yet.
not-over = The next game can be offered once this one is over.
no-offer = That offer no longer stands.
offer-is-open = There is an offer already, and it needs an answer first.
not-yours-to-answer = Only the other player can answer that.
only-friends = That is only for a game with a friend.
nothing-to-take-back = You have no move to take back.
no-draw-in-room = In a tournament a draw has to be played out.
too-many-reactions = That is a lot of reactions. Wait a few seconds.
was-cancelled = This invitation was cancelled, so nobody can join it.
already-joined = Your friend has just joined, so the game is on.
no-key = That private link has been used. Get a new one on the device where you are playing.
asked-too-soon = { $count ->
    [one] The last request was declined. Try again in { $count } minute.
   *[other] The last request was declined. Try again in { $count } minutes.
}

## Reviews

list-too-long = The move list is too long: the limit is { $limit } characters.
listed-not-a-square = Move { $number }, “{ $typed }”, is not a square. Write moves like b2, a1, c3.
listed-illegal = Move { $number }, { $square }, is not legal.
record-too-long = That record is too long: the limit is { $limit } bytes.
record-has-no-moves = No moves were found. Write them like b2, a1, c3, or paste an SGF or Piskvork record.
record-board = That record’s board is { $dimensions }, and ours are square, from { $least }×{ $least } to { $most }×{ $most }.
record-win = That record needs { $count } in a row, which its board cannot have here.
record-renju-size = Renju is played on 15×15, and that record’s board is { $size }×{ $size }.
record-goes-on-after-foul = Move { $number } is forbidden in renju and ends the game, but the record goes on. Delete the later moves, or the record’s rules.
record-broken-sgf = That SGF record is cut short or damaged: check its brackets.
record-sets-up = That record places or removes stones in a way that turns could not, so a review cannot show it.
record-has-two-results = That record gives two different results. Delete the wrong one.
record-result = That record’s result, “{ $typed }”, cannot be read. Write it as 1-0, 0-1 or 1/2-1/2.
record-is-not-text = That file is not a game record: it is not text.
record-is-a-link = That link is not a review’s. Open it, and paste the game’s moves here.
record-out-of-turn = Move { $number } of that record is a pass or out of turn, which a review cannot show.
no-such-step = The step “at” must be a number from 0 to { $most }.
tree-too-large = The tree is drawn only for 3×3, without Vanishing: others would not fit on a page.

## Cookies

no-cookie = Your game is kept in a cookie. Allow cookies for this site, then try again.
no-secure-cookie = This site keeps your game in a secure cookie. Open it at { $url }, and allow cookies.
lost-game = Your saved game could not be read, so this is a new one.

## The server

busy = The computer has too many games to think about. Try again in a moment.
no-move = The computer could not find a move, so nothing was changed. Try again.
store-unreachable = Online games are down for now: the database cannot be reached. Games on this screen still work.
store-unconfirmed = The database was slow to answer, so your press may have been saved. Look at the game before you press again.
store-full = Online games are down for now: the disk is full. Games on this screen still work.
store-unwritable = Online games are down for now: the database cannot be written to. Games on this screen still work.
store-damaged = Online games are down for now: the database is damaged. Games on this screen still work.
too-many-games = Too many new games from your network: the limit is { $limit }, then { $per_minute } a minute. Try again shortly.
too-many-searches = Your network is asking the computer too much at once: the limit is { $limit }. Try again in a moment.
too-many-streams = Too many open games from your network: the limit is { $limit }. Close some tabs.
server-full = This server has as many open games as it can hold. Try again shortly.

## Requests

no-such-game = There is no game at this address. Check the link: old games are deleted, and an invitation after { $invitation_days } days.
not-found = There is no page at this address.
wrong-method = This address does not take that kind of request.
cross-site = That came from another site, so nothing was changed.
large-form = That form was too large: the limit is { $limit } bytes.
long-url = That address is too long: the limit is { $limit } bytes.
large-headers = That request’s headers are too large: the limit is { $limit } bytes. Clearing cookies may help.
slow-form = That form took too long to arrive. Try again.
unreadable-form = That form could not be read. Try again from this page.
store-busy = The database is busy, so that was not done. Try again in a moment.
no-such-lesson-step = The step must be a number from 1 to { $most }.
