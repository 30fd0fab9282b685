//! A star for each level of each game, and only when it was earned.

use crate::{client::Browser, server::Server};

pub fn stars(browser: &Browser) -> Vec<String> {
    browser
        .clone()
        .go("/boards")
        .all(".cards .earned .spoken", |star| star.inner_html().trim().to_owned())
}

/// Plays what a hint in another browser shows. In Vanishing, that beats Hard.
fn play_best(browser: &mut Browser) {
    let square = browser.clone().press("#hint").attr("[data-hint]", "id");
    browser.play(&square);
}

pub fn win(browser: &mut Browser) {
    while browser.page.state() == "playing" {
        play_best(browser);
    }
    assert_eq!(browser.page.state(), "x-won");
}

fn after_one_turn(server: &Server) -> Browser {
    let mut browser = server.open("/new?variant=vanishing");
    play_best(&mut browser);
    browser
}

#[test]
fn a_level_is_stared_for_a_win_without_help() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=vanishing");
    browser.press("#hint");
    browser.follow("#restart");
    win(&mut browser);
    assert_eq!(stars(&browser), ["A star for Hard."]);
    browser.press("#undo");
    assert_eq!(stars(&browser), ["A star for Hard."]);
    assert!(!browser.press("#redo").status().contains("star"));
    browser.press("#easy");
    browser.press("#hint");
    browser.press("#reset-score");
    assert_eq!(stars(&browser), ["A star for Hard."]);
}

#[test]
fn a_board_of_ones_own_has_no_star() {
    let server = Server::start();
    let mut browser = server.open("/new?size=4&win=3");
    win(&mut browser);
    assert!(stars(&browser).is_empty());
}

#[test]
fn hint_or_undo_costs_the_star_however_the_game_goes_on() {
    let server = Server::start();
    let helps: [fn(&mut Browser); 4] = [
        |browser| assert!(browser.press("#hint").has("[data-hint]")),
        |browser| assert_eq!(browser.press("#undo").marks(), ""),
        |browser| {
            browser.press("#undo");
            browser.press("#redo");
        },
        |browser| {
            browser.press("#hint");
            browser.go("/new?size=4");
            browser.play("a1");
            browser.press("#resume");
        },
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut browser = after_one_turn(&server);
        help(&mut browser);
        win(&mut browser);
        assert!(stars(&browser).is_empty(), "help {number}");
        assert_eq!(browser.page.text("#next-step"), "For a star, do it without Hint or Undo");
    }
}

#[test]
fn a_hints_address_gives_no_hint_that_was_not_asked_for() {
    let server = Server::start();
    let mut browser = after_one_turn(&server);
    let mut asker = browser.clone();
    asker.press("#hint");
    assert!(asker.reload().has("[data-hint]") && !browser.go(&asker.address).has("[data-hint]"));
}

#[test]
fn a_star_shows_at_once_on_the_level_and_the_card_is_spoken_and_leads_to_the_next() {
    let server = Server::start();
    let mut browser = server.open("/new?level=easy");
    for (level, next) in [("Easy", "Medium"), ("Medium", "Hard"), ("Hard", "Vanishing")] {
        // Best play wins sooner or later, and on Hard it draws.
        while !browser.page.has(".new-star") {
            if browser.page.state() != "playing" {
                browser.follow("#restart");
            }
            play_best(&mut browser);
        }
        let page = browser.page.clone();
        assert!(page.status().contains(&format!("A star for {level}. Score")), "{}", page.status());
        assert_eq!(page.text("#next-step"), format!("A star for {level}. Try {next}"));
        assert_eq!(page.level(), format!("{level} (star earned)"));
        assert_eq!(page.state() == "draw", level == "Hard");
        if page.has("button#next-step") {
            browser.press("#next-step");
        }
    }
    assert_eq!(browser.page.attr("#next-step", "href"), "/new?level=easy&variant=vanishing");
    assert_eq!(browser.go("/boards").attr("#stars", "data-count"), "3");
}

#[test]
fn two_players_and_practice_earn_none() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("a1 a2 b1 b2 c1");
    browser.go("/review?moves=a1,a2,b1,b2");
    browser.press("#play-from-here");
    assert_eq!(browser.play("c1").state(), "x-won");
    assert_eq!(browser.go("/boards").attr("#stars", "data-count"), "0");
}
