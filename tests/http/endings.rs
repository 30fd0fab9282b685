//! What a finished game leads to.

use crate::{client::Browser, server::Server};

fn follow_the_hints(browser: &mut Browser) {
    while browser.page.state() == "playing" {
        let square = browser.press("#hint").ids("[data-hint]").remove(0);
        browser.play(&square);
    }
}

/// On 4×4 with three in a row, the first player can force a win.
fn win(server: &Server, level: &str) -> Browser {
    let mut browser = server.open(&format!("/new?size=4&win=3&level={level}"));
    follow_the_hints(&mut browser);
    browser
}

#[test]
fn losing_to_hard_leads_to_easy() {
    let server = Server::start();
    let mut browser = server.open("/");
    let page = browser.play("a1 b1 c3");
    assert!(page.has("#game.lost") && !page.has(".confetti"));
    assert_eq!(
        [page.text("#restart.primary"), page.text("#next-step")],
        ["Play again", "Try Easy"]
    );
    let page = browser.press("#next-step");
    assert_eq!((page.level().as_str(), page.marks().as_str()), ("Easy", ""));
}

#[test]
fn a_win_is_celebrated_and_leads_to_the_next_level() {
    let server = Server::start();
    for (level, next) in
        [("easy", "Try Medium"), ("medium", "Try Hard"), ("hard", "Try another game")]
    {
        let page = win(&server, level).page;
        assert!(page.status().contains("You win!") && page.has("#game.won .confetti"));
        assert_eq!([page.text("#restart"), page.text("#next-step")], ["Play again", next]);
    }
}

#[test]
fn a_draw_with_hard_is_perfect_play_and_leads_to_another_game() {
    let server = Server::start();
    let mut browser = server.open("/");
    follow_the_hints(&mut browser);
    assert!(browser.page.status().contains("Perfect play!"));
    assert!(browser.follow("#next-step").has(".cards"));
}

#[test]
fn two_players_are_led_to_the_review() {
    let server = Server::start();
    let mut browser = server.two_players();
    assert!(browser.play("a1 a2 b1 b2 c3 c2").has("#game.won"));
    assert!(browser.follow("#next-step").has("#turning-point"));
}
