# Rooms, and games with strangers.

## Badges. A language may select on both, so that the colour agrees with the animal.

badge = { badge-colour } { badge-animal }
# Once every name has been given, as in Red Fox 2.
badge-again = { $player } { $number }
badge-animal = { $animal ->
   *[fox] Fox
    [owl] Owl
    [cat] Cat
    [frog] Frog
    [bear] Bear
    [fish] Fish
    [rabbit] Rabbit
    [dog] Dog
}
badge-colour = { $colour ->
   *[red] Red
    [blue] Blue
    [orange] Orange
    [green] Green
    [purple] Purple
    [yellow] Yellow
    [pink] Pink
    [grey] Grey
}

## Under Online.

room-code = Room code
code-or-link = Room code or link
go-to-room = Go
back-to-room-coded = Back to room { $code }
find-opponent = Find an opponent
open-room = Host a tournament

## A room. A $player is a badge, such as Red Fox.

room-name = Room { $code }: { $game }.
come-in = Come in and play!
cannot-come-in = You cannot come in.
enter-room = Enter the room
enter-note = You get an animal badge. No name is needed.
your-badge = You are { $player }.
wait-for-host = Wait for the host to start.
wait-for-round = Wait for the next round.
game-is-ready = Round { $number }: your game is ready!
my-game = Go to your game
guests-here = { $count ->
    [0] Waiting for players.
    [one] { $count } player is here.
   *[other] { $count } players are here.
}
round-progress = Round { $number }: { $count } of { $total } finished.
round-is-over = Round { $number } is over.
how-to-enter = Scan this, or type the code at
start-round = Start a round
end-round = End the round
end-round-confirm = Yes, end it
lock-room = Lock the room
unlock-room = Unlock
close-room = End the tournament
close-room-confirm = Yes, show the winner
remove-named = Remove { $player }
guests-heading = Players
boards-of-round = Games
standings-heading = Standings
standings-note = A win is 2 points, and a draw is 1.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
versus = { $player_x } ({ $side }) against { $player_o } ({ $other_side }).
table-won = { $player } won.

## A game of a room

round-number = Round { $number }.
game-stopped = The host stopped this game.
did-not-come = { $side } had not come, and gets no point.
game-unplayed = Neither player played. Nobody scores.
player-removed = The host removed { $side }.
host-ended-round = The round is over.
next-round-began = Next round!
back-to-room = Back to the room

## Strangers. $who is "you" or a side's letter.

looking = Looking for an opponent…
nobody-else = Nobody else is waiting right now.
a-person = Another visitor wants to play.
opponent-found = You have an opponent!
not-waiting = You are not waiting now.
play-meanwhile = Play the computer meanwhile
meanwhile-note = We will tell you on any page when somebody comes.
stop-waiting = Stop waiting
still-looking = Still looking for an opponent…
go-to-opponent = Somebody is here! Go to your game
silence-warned = { $who ->
    [you] Still there? Move soon, or you may lose.
   *[side] { $who } has not moved for two minutes.
}
silence-too-long = { $who ->
    [you] Move now: the other player may claim the win.
   *[side] { $who } has taken too long.
}
got-more-time = { $who ->
    [you] You have two more minutes.
   *[side] { $who } asked for two more minutes.
}
timed-out = { $who ->
    [you] You ran out of time.
   *[side] { $who } ran out of time.
}
more-time = I need more time
claim-win = Claim the win

## Refusals

room-is-closed = This room is closed.
room-is-locked = The room is locked.
room-is-full = The room is full: it holds { $limit }.
you-were-removed = The host has removed you.
host-cannot-enter = You are the host. To play too, use another device.
only-host = Only the host can do that.
no-guests = Nobody has joined yet.
round-is-on = Some games are not finished. End the round first.
no-round = No round has begun.
too-many-rounds = A tournament can have { $limit } rounds. End this one, and then play again.
no-code-typed = Type the room’s code: six letters and numbers.
foreign-link = That link leads to another site, at { $url }. Only this site’s links open here.
not-a-code = “{ $typed }” is not a room code. A code has six letters and numbers.
no-such-room = There is no room { $code }. Check the code: the room may also have been deleted.
too-many-guesses = Too many wrong codes from your network: the limit is { $limit }. Try again in a minute.
paired-seat = The site chose these players, so nobody can take over.
no-time-to-give = More time is given once in a turn, after a warning.
nothing-to-claim = You can claim a win only from a stranger who has taken too long.
have-a-code = Have a code or a link?
only-named-games = A board of your own can be played only with a friend. Pick another game under Online.
end-round-question = End the round? A player loses if they have not started, or have just taken over a minute to move. Other games are draws.
remove-question = Remove { $player }? They lose an unfinished game, and are left out of the results until you let them back.
close-room-question = End the tournament and close the room? This also ends the current round.
not-in-a-code = “{ $typed }” is not a room code: no code has { $letter } in it.
may-ask-for-time = You can press “{ $button }”.
manage = Manage
next-game = The game for the next round
would-lose = Who would lose now: { $list }.
choose-first = Choose a colour first.
no-such-choice = That cannot be chosen now.
nobody-would-lose = Nobody would lose now.
end-in-draws = Call them all draws
readmit-named = Let { $player } back in
leave-room = Leave the room
leave-room-question = Leave the room? You lose a game that is unfinished. You can come back with your points.
leave-room-confirm = Yes, leave
sitting-out = You are sitting out.
i-am-back = I am back
is-away = not playing
all-absent = Everybody is sitting out. Ask them to press “{ $button }”.
not-a-guest = You are not in this room.
taken-to-game = Your new game is ready.
forfeited = { $who ->
    [you] You did not move in time.
   *[side] { $who } did not move in time.
}
left-room = { $who ->
    [you] You left the room.
   *[side] { $who } left the room.
}
first-move-rule = { $who ->
    [you] Move within { $count } seconds, or the game can be called off.
   *[side] If { $who } makes no move in { $count } seconds, you can call the game off.
}
first-move-overdue = { $who ->
    [you] Move now, or the game may be called off.
   *[side] { $who } has not moved. You can call the game off.
}
no-first-move = { $who ->
    [you] You made no first move. Nobody scores.
   *[side] { $who } made no first move. Nobody scores.
}
call-off = Call it off and search again
called-off = The game was called off.
cannot-call-off = A game can be called off only when a stranger has made no first move in time.
not-strangers = This game did not come from “{ $button }”.
offer-lapsed = The offer ran out.
somebody-waits-for = Somebody is waiting to play { $game }.
play-instead = Play { $game } instead
keep-your-place = Without JavaScript, press “{ $button }” or make a move every 30 seconds to keep your place.
tournament-is-over = The tournament is over.
new-tournament = A new tournament is starting.
tournament-won = { $player } wins!
win-is-shared = First place is shared!
your-place = Your place: { $number } of { $total }.
rounds-played = Rounds played: { $count }.
tie-break-note = Ties are broken by opponents’ points, in brackets.
opponents-points = opponents’ points: { $count }
download-results = Download the results
results-of-room = Results of room { $code }
result-win = win
result-draw = draw
result-loss = loss
result-absent = absent
absent-scores-nothing = { $player } did not come, and scores nothing.
room-preview-title = Join our tournament: { $game }
long-date = { $number } { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
your-points = { $count ->
    [one] You have { $count } point.
   *[other] You have { $count } points.
}
your-wins = { $count ->
    [0] Thanks for playing!
    [one] { $count } win!
   *[other] { $count } wins!
}
winners-are = { $list } share first place!
stalling-warning = Move soon: if the round ends while you take this long, you lose.
begin-before-round-ends = Make your first move before the round ends, or you lose.
locked-to-newcomers = Locked: nobody new can come in.
play-again-together = Play again with everyone
room-kept-a-year = This room and its results are kept for a year after its last game.
room-kept-unused = A room is kept for a year after its last game, or for { $count } days if nobody plays.
too-much-history = A room keeps { $count } tournaments and { $limit } rounds, and this one is full. Open another room.
no-badge-left = This room has given out all its { $limit } badges. Ask the host to open another.
your-class = Your class
class-link-note = Players, labels, results and your host link. It is not for the projector.
class-note = Room { $code }. Only hosts see the labels.
show-projector = Projector
label-for = Your label for { $player }
save-labels = Save the labels
labels-saved = The labels are saved.
label-too-long = The label for { $player } is over { $limit } characters, so it was not saved. Those that fit were.
state-left = left
state-removed = removed
remove = Remove
guest-was-removed = The player is removed.
guest-is-back = The player is back in.
new-device = New device
new-device-for = A new device for { $player }
badge-link-intro = Have the player open this link and press the button there. Their badge moves, with its points and its game.
badge-link-warning = It works once, for whoever is first.
take-badge-heading = Are you { $player }?
take-badge-note = The badge comes to this browser, with its points and its game. Any other badge that you have in this room goes.
take-badge = Play as { $player }
badge-link-used = That link has been used, or replaced. Ask the host for a new one.
badge-sheet = Badges to print
badge-sheet-note = Print this page and hand out the slips. Each player scans theirs to get their badge back on any device. A code works once, so print it again for the next time.
host-link-heading = Your host link
host-link-intro = Open it on any computer to run this room there.
host-link-warning = Keep it private: whoever has it sees your labels.
show-link = Show the link
replace-link = Make a new one
replace-link-question = Make a new host link? The old one and any printed badges stop working, and every other browser stops being a host.
replace-link-confirm = Yes, replace it
host-link-is-new = The host link is new, and only this browser is a host.
host-link-replaced = That host link has been replaced. Get the new one from the room’s host.
take-host-heading = Host room { $code } here?
take-host-note = This browser can then start rounds and see the labels. Other hosts stay hosts.
take-host = Host it here
tournaments-heading = Tournaments
tournament-number = Tournament { $number }
rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
games-and-reviews = Results and reviews
later-rounds = Later rounds
earlier-tournament = The tournament before
download-workbook = All results, as a spreadsheet
delete-room = Delete this room
delete-room-question = Delete this room for good, with all its tournaments, games and labels?
delete-room-confirm = Yes, delete it all
column-place = Place
column-badge = Badge
column-label = Label
column-points = Points
column-buchholz = Opponents’ points
column-opponent = Round { $number }: opponent
column-result = Round { $number }: result
