# Online games. $who is "you" or a side's letter.

waiting-for-friend = Waiting for a friend.
join-to-play = You are invited!
send-the-link = Send them this link.
you-are-invited = A friend wants to play with you.
invitation-cancelled = This invitation was cancelled.
you-are-watching = You are watching.
joined = { $who ->
    [you] You joined.
   *[side] { $who } joined.
}
resigned = { $who ->
    [you] You resigned.
   *[side] { $who } resigned.
}
offered-rematch = { $who ->
    [you] You offer a rematch.
   *[side] { $who } offers a rematch.
}
rematch-is-on = The next game is on.
asked-takeback = { $who ->
    [you] You ask to take back { $square }.
   *[side] { $who } asks to take back { $square }.
}
reply-goes-too = The reply, { $square }, goes too.
offered-draw = { $who ->
    [you] You offer a draw.
   *[side] { $who } offers a draw.
}
offered-game = { $who ->
    [you] You offer to play { $game }.
   *[side] { $who } offers to play { $game }.
}
declined = { $who ->
    [you] You said no.
   *[side] { $who } said no.
}
took-move-back = { $who ->
    [you] You took your move back.
   *[side] { $who } took a move back.
}
says = { $who ->
    [you] You say:
   *[side] { $who } says:
}
time-left = { $who ->
    [you] You have { $count } min { $seconds } s.
   *[side] { $who } has { $count } min { $seconds } s.
}
time-is-low = Under 30 seconds left.
draw-was-agreed = Both players agreed.
offer-withdrawn = The offer was withdrawn.

## Controls

invite = Invite a friend
join = Join
wait-for-news = Wait for updates
resign = Resign
resign-confirm = Yes, resign
rematch = Rematch
accept-rematch = Accept rematch
accept = Yes
decline = No thanks
withdraw = Withdraw
earlier-games = Earlier games

## The invitation.

preview-title = Play { $game } with me
link-heading = The link
copy = Copy link
share = Share link
cancel = Cancel the invitation
link-as-code = QR code of the link
link-is-local = This link works only on this machine. For other devices, start the server with “--host 0.0.0.0” and open it by its network address, or give that address in “--public-url”.
invited-note = You need no account, and no name.

## Moving to another device

continue-elsewhere = Continue on another device
seat-link-intro = Open this link on your other device, and press the button there. Your game then moves to it.
seat-link-warning = Keep it to yourself: whoever has this link can play in your place. It works once.
your-seat-awaits = Continue here?
claim = Play on this device
claim-note = You will play { $side } in this browser, and the other one will only watch.
seat-is-here = Your game is here now. You are { $side }.
seat-moved = { $side } has moved to another browser.
seat-lost = Your game as { $side } has moved to another browser.
seat-given-away = The other player gave { $side } to somebody who asked for it.

## Asking to take over a side

watcher-note = If you were playing in another browser, ask to carry on here. The other player can agree.
lost-seat-note = You can ask to play here again.
ask-seat = Ask to be { $side }
you-asked-seat = You asked to be { $side }. The other player can agree.
seat-asked = Someone asks to be { $side }.
your-seat-asked = Someone asks to play in your place. Decline, or just play on.
grant-seat = Let them be { $side }
grant-seat-note = Agree only if your friend has told you that it is them.

## Lists of games

your-turn-online = { $count ->
    [1] It is your turn in an online game
   *[other] It is your turn in { $count } online games
}
your-turn-elsewhere = It is your turn in another game
online-game-begun = Your online game has begun
online-heading = Start a game
online-games-heading = Your online games
finished-games-heading = Finished
you-lead = You lead { $wins } – { $losses }.
you-trail = You trail { $wins } – { $losses }.
score-level = Level at { $wins } – { $losses }.
offer-awaits = An online game awaits your answer
kept-for-a-year = This match is kept for a year after its last move.
seats-note = Your games belong to this browser. A match is kept for a year after its last move. One with no move goes after { $count } days, and an invitation after { $invitation_days }.
minutes-ago = { $count ->
    [0] Just now.
    [one] { $count } minute ago.
   *[other] { $count } minutes ago.
}
hours-ago = { $count ->
    [one] { $count } hour ago.
   *[other] { $count } hours ago.
}
days-ago = { $count ->
    [one] { $count } day ago.
   *[other] { $count } days ago.
}
series-heading = The games of this match
no-finished-games = There are none to show.
game-number = Game { $number }
cancel-question = Cancel the invitation? Its link will stop working.
cancel-confirm = Yes, cancel it
resign-question = Resign this game? Your opponent will win it.
more-games = More games
is-this-yours = You are watching. Is this your game?
games-await = { $count } online games are waiting for you
