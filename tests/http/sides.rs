//! Playing as O against the computer.

use crate::server::Server;

#[test]
fn as_o_the_computer_opens_and_undo_and_hints_are_the_visitors() {
    let server = Server::start();
    let mut browser = server.open("/new?side=o");
    let opening = browser.page.marks();
    assert!(browser.page.status().contains("You are O.") && opening.starts_with("x:"));
    browser.press("#undo").assert_refused(422, "nothing to undo");

    let square = browser.press("#hint").ids("[data-hint]").remove(0);
    let page = browser.play(&square);
    assert!(page.status().starts_with(&format!("You played {square}. Computer played ")));
    assert_eq!(page.attr(&format!("#{square}"), "data-mark"), "o");
    assert_eq!(browser.press("#undo").marks(), opening);
}

#[test]
fn first_still_names_the_mark_that_starts() {
    let server = Server::start();
    let mut browser = server.open("/new?side=o&first=o");
    assert_eq!(browser.play("a1").marks(), "o:a1 x:b2");
    let page = browser.play("b1 c3");
    assert!(page.status().contains("Computer wins.") && page.has("#game.lost"));
    assert_eq!((page.state().as_str(), page.score()), ("x-won", [1, 0, 0]));
    assert_eq!([page.text("#score"), page.text("#score .x")], ["You 0 – 1 Computer", "Computer"]);
    assert_eq!(page.attr("#restart", "href"), "/new?first=o&side=o");
}

#[test]
fn the_score_follows_the_visitor_to_the_other_side() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("a1 b1 c3");
    browser.go("/new?side=o&first=o");
    assert_eq!(browser.play("a1 b1 c3").text("#score"), "You 0 – 2 Computer");
    assert_eq!(browser.go("/new").text("#score"), "You 0 – 2 Computer");
}

#[test]
fn a_side_means_nothing_to_two_players_and_a_bad_one_is_named() {
    let server = Server::start();
    assert_eq!(server.open("/new?opponent=human&side=o").play("a1 b2").marks(), "x:a1 o:b2");
    server.open("/new?side=z").page.assert_refused(400, "“side” must be x or o");
}
