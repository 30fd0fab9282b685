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
won-by-resignation = { $who ->
    [you] { $count ->
        [one] You win after 1 move.
       *[other] You win after { $count } moves.
    }
   *[side] { $count ->
        [one] { $who } wins after 1 move.
       *[other] { $who } wins after { $count } moves.
    }
}
offered-rematch = { $who ->
    [you] You offer a rematch.
   *[side] { $who } offers a rematch.
}
rematch-is-on = The rematch is on.

## Controls

invite = Invite a friend
your-games = Your games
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

online-games-heading = Your online games
no-online-games = You have no unfinished games. To start one, press Invite a friend under the board.
listed-at-move = { $text }, move { $number }.
listed-with-offer = { $text }. A rematch is on offer.
seats-note = Your seats belong to this browser. A game that nobody plays for { $count } days is deleted.
back-to-board = Back to the board
