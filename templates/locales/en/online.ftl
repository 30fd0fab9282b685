# Online games. $who is "you" or a side's letter.

waiting-for-friend = Waiting for a friend.
join-to-play = Join to play as O.
send-the-link = Send the link below.
you-are-invited = You are invited to a game.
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

## Controls

invite = Invite a friend online
join = Join
wait-for-news = Wait for news
resign = Resign
rematch = Rematch
accept-rematch = Accept rematch

## The invitation

invitation = Invitation
copy = Copy
link-as-code = QR code of the link
link-is-local = This link works only on this machine. For other devices, start the server with “--host 0.0.0.0” and open it by its network address, or give that address in “--public-url”.

## The list of games. $text is the game's name.

online-heading = Play a friend far away
online-intro = Send a link, and each of you plays on your own device.
online-games-heading = Your online games
no-online-games = You have no unfinished games.
listed-at-move = { $text }, move { $number }.
listed-with-offer = { $text }. A rematch is on offer.
seats-note = Your seats belong to this browser. A game that nobody plays for { $count } days is deleted.
