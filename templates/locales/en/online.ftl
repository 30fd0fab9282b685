# Online games. $who is "you" or a side's letter.

waiting-for-friend = Waiting for a friend.
join-to-play = You are invited!
send-the-link = Send them this link.
you-are-invited = A friend wants to play with you. You will be O.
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
rematch-is-on = The rematch is on.
declined-rematch = { $who ->
    [you] You declined the rematch.
   *[side] { $who } declined the rematch.
}

## Controls

invite = Invite a friend
join = Join
wait-for-news = Wait for updates
resign = Resign
resign-confirm = Yes, resign
rematch = Rematch
accept-rematch = Accept rematch
decline-rematch = No rematch, thanks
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

## Asking to take over a side

watcher-note = If you were playing in another browser, ask to carry on here. The other player can agree.
lost-seat-note = You are playing { $side } in another browser now. You can ask to play here again.
ask-seat = Ask to be { $side }
you-asked-seat = You asked to be { $side }. The other player can agree.
seat-asked = Someone asks to be { $side }.
your-seat-asked = Someone asks to play in your place. Decline, or just play on.
seat-refused = The request to be { $side } was declined.
grant-seat = Let them be { $side }
grant-seat-note = Let them take over? Whoever plays that side now will only watch. Agree only if your friend has told you that it is them.
grant-seat-confirm = Yes, it is them
refuse-seat = Decline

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
seats-note = Your games belong to this browser. A game that nobody plays for { $count } days is deleted, and an invitation after { $invitation_days }.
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
rematch-awaits = You are offered a rematch online
seat-request-awaits = Someone asks to play in your online game
games-await = { $count } online games are waiting for you
request-withdrawn = The request to play was withdrawn.
withdraw-request = Withdraw my request
