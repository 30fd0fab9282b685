use super::host::{Host, take_turns};
use crate::server::Server;

on_each_database!(
    an_invitation_takes_the_current_settings_and_leaves_the_local_game,
    a_preview_leaves_the_seat_free_and_a_third_person_only_watches,
    each_player_moves_only_in_turn_and_cannot_undo,
    a_rematch_needs_both_and_swaps_who_starts,
    a_player_can_resign_out_of_turn,
    an_unknown_game_offers_a_new_one,
);

fn an_invitation_takes_the_current_settings_and_leaves_the_local_game(host: Host) {
    let mut inviter = host.server.two_players();
    inviter.play("b2");
    inviter.go("/new?size=5&win=3&first=o");
    let page = inviter.press("#invite").clone();
    assert_eq!(page.text("#invite-link"), format!("{}{}", host.server.url, inviter.address));
    assert!(page.has("#copy") && page.has(".shared-link svg") && !page.has("#join"));
    assert!(page.text(".shared-link .note").contains("--public-url"));
    assert!(page.html().contains("5×5: 3 in a row") && page.marks().is_empty());
    inviter.press("#a1").assert_refused(422, "Nobody has joined");

    let mut friend = host.server.open(&format!("{}).", inviter.address));
    assert_eq!(
        friend.press("#join").status(),
        "You joined. You are O. Your turn. 5×5: 3 in a row wins."
    );
    assert_eq!(inviter.go("/").marks(), "x:b2");
}

fn a_preview_leaves_the_seat_free_and_a_third_person_only_watches(host: Host) {
    let mut x = host.invite("");
    host.server.browser().send("HEAD", &x.address, "");
    let (mut o, mut third) = (host.server.open(&x.address), host.server.open(&x.address));
    third.press("#a1").assert_refused(422, "Press Join");
    o.press("#join");

    third.press("#join").assert_refused(422, "Someone else joined first");
    assert!(third.page.playable().is_empty() && !third.page.has("#join, #resign, #rematch"));
    third.press("#a1").assert_refused(422, "You are watching");
    third.submit(&o.page.form("#resign")).assert_refused(422, "You are watching");
    x.reload();
    x.play("b2");
    assert_eq!(third.reload().status(), "X played b2. O’s turn.");
}

fn each_player_moves_only_in_turn_and_cannot_undo(host: Host) {
    let [mut x, mut o] = host.pair("");
    o.press("#a1").assert_refused(422, "It is not your move");
    assert_eq!(x.play("b2").text("title"), "You played b2. O’s turn. · tictactoe");
    o.press("#a1").assert_refused(409, "out of date. X played b2.");
    assert_eq!(o.clone().with_htmx().reload().text("title"), "Your turn. X played b2. · tictactoe");

    assert!(!o.page.has("#undo, #redo, #hint, #review, #reset-score, meta[http-equiv]"));
    o.submit(&o.page.form("#resign").set("do", "undo"))
        .assert_refused(422, "not allowed in an online game");
    assert_eq!(o.type_move("A1").marks(), "o:a1 x:b2");
}

fn a_rematch_needs_both_and_swaps_who_starts(host: Host) {
    let mut players = host.pair("");
    players[0].press("#rematch").assert_refused(422, "once this one is over");
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    let [x, o] = &mut players;
    let address = x.address.clone();
    x.press("#rematch");
    x.press("#rematch").assert_refused(422, "an offer already");
    assert!(o.reload().status().ends_with(" offers a rematch. X wins! Line from a1 to c1."));

    assert_eq!(
        o.press("#rematch").status(),
        "The next game is on. You are O. Your turn. 3×3: 3 in a row wins."
    );
    assert_eq!((&o.address, x.reload().score()), (&address, [1, 0, 0]));
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    assert_eq!(players[0].page.score(), [1, 1, 0]);
}

fn a_player_can_resign_out_of_turn(host: Host) {
    let mut players = host.pair("");
    take_turns(&mut players, "b2");
    let [x, o] = &mut players;
    assert_eq!(x.press("#resign").status(), "You resigned. O wins! Score: you 0, O 1, draws 0.");
    assert_eq!((o.reload().state().as_str(), o.page.score()), ("o-won", [0, 1, 0]));
    o.press("#a1").assert_refused(422, "The game is over");
    o.press("#resign").assert_refused(422, "The game is over");
}

fn an_unknown_game_offers_a_new_one(host: Host) {
    let unknown = format!("/g/{}", "a".repeat(26));
    for path in ["/g/short", "/g/%00%ff", &unknown, &format!("/live?page={unknown}&seen=1")] {
        let page = host.server.open(path).page;
        page.assert_refused(404, "no game at this address");
        assert!(page.has("a[href='/new']"));
    }
}

#[test]
fn the_link_uses_the_public_address() {
    let server = Server::with(&["--public-url", "http://example.org/ttt"]);
    let mut inviter = server.open("/ttt/");
    let page = inviter.press("#invite");
    assert!(page.text("#invite-link").starts_with("http://example.org/ttt/g/"));
    assert!(!page.has(".shared-link .note"));
}
