//! No run of ordinary mistakes loses an unfinished game.

use crate::{client::Browser, server::Server};

const SIXTEEN: &str = "a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3 m3 o3";

fn in_long_game(server: &Server) -> Browser {
    let mut browser = server.open("/new?opponent=human&size=15");
    browser.play(SIXTEEN);
    browser
}

fn marks_on(browser: &Browser) -> usize {
    browser.page.ids("[data-mark]").len()
}

/// What Games says of each unfinished board but the current one.
fn saved_games(browser: &Browser) -> Vec<String> {
    let page = browser.clone().go("/boards").clone();
    let ids = page.ids("[id^=resume-]:not(#resume-current)");
    ids.iter().map(|id| page.text(&format!("#{id}"))).collect()
}

fn lengths_of_saved(browser: &Browser) -> Vec<usize> {
    let length_of = |number: usize| {
        let mut browser = browser.clone();
        browser.go("/boards");
        browser.press(&format!("#resume-{number}"));
        marks_on(&browser)
    };
    (1..=saved_games(browser).len()).map(length_of).collect()
}

#[test]
fn back_to_your_game_is_the_one_just_left() {
    let server = Server::start();
    let mut browser = server.open("/new?size=4");
    for _ in 0..3 {
        browser.play_any();
    }
    browser.press("#easy");
    browser.play_any();
    let just_left = browser.play_any().marks();
    browser.follow("#restart");
    assert_eq!(browser.press(".offers #resume").marks(), just_left);
    assert_eq!(lengths_of_saved(&browser), [6]);

    browser.follow("#toggle-ai");
    browser.play("a1");
    assert_eq!(
        browser.follow("#toggle-ai").text(".offers #resume"),
        "Back to your 4×4 game for two"
    );
}

#[test]
fn each_game_keeps_its_last_board_and_its_longest_other_whatever_happens_in_other_games() {
    let server = Server::start();
    let mut browser = server.browser();
    let squares: Vec<&str> = SIXTEEN.split(' ').collect();
    for length in [3, 8, 2, 5, 1] {
        browser.go("/new?opponent=human&size=15");
        browser.play(&squares[..length].join(" "));
    }
    for square in ["a1", "a2", "a3", "b1", "b2", "b3", "c1"] {
        browser.go("/new?opponent=human");
        browser.play(&format!("{square} c2 c3"));
    }
    assert_eq!(lengths_of_saved(&browser), [3, 3, 1, 8]);
    browser.follow("#restart");
    browser.press("#resume");
    assert_eq!(lengths_of_saved(&browser), [3, 3, 1, 8], "Restart and back again costs nothing");
}

#[test]
fn games_shows_every_unfinished_board_on_its_card_the_current_one_too() {
    let server = Server::start();
    let mut browser = in_long_game(&server);
    for (game, square) in
        [("size=7&opponent=human", "a1"), ("size=15&opponent=human", "h8"), ("", "a1")]
    {
        browser.go(&format!("/new?{game}"));
        browser.play(square);
    }
    let games = browser.go("/boards").clone();
    assert_eq!(
        games.text("#resume-current"),
        "3×3 Continue , 2 moves, Against the computer: Hard, O played b2."
    );
    let expected = [
        "Gomoku Continue , 1 move, Two players, Black played h8.",
        "Gomoku, Earlier game: 16 moves, Two players, White played o3.",
        "7×7 Continue , 1 move, Two players, X played a1.",
    ];
    assert_eq!(saved_games(&browser), expected);
    assert_eq!(browser.submit(&games.form("#resume-current")).marks(), "x:a1 o:b2");
    for _twice in 0..2 {
        assert!(
            browser.submit(&games.form("#resume-3")).status().starts_with("Your game is back.")
        );
        assert_eq!((marks_on(&browser), saved_games(&browser).len()), (16, 3));
    }
    assert_eq!(browser.submit(&games.form("#resume-current")).marks(), "x:a1 o:b2");
}

#[test]
fn each_game_keeps_its_own_level_and_score() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open("/new?size=15");
    browser.press("#tough");
    browser.go("/boards");
    browser.follow(".cards a");
    assert_eq!(browser.play("a1 b1 c3").score(), [0, 1, 0]);
    browser.press("#easy");
    browser.go("/boards");
    let page = browser.follow(".cards a[href*='size=15']");
    assert_eq!((page.level().as_str(), page.score()), ("4", [0; 3]));
    browser.play("h8");
    assert_eq!(browser.clone().go("/rules/3x3").attr("a[href^='/new']", "href"), "/new?level=easy");
    browser.go("/boards");
    let page = browser.follow(".cards a");
    assert_eq!((page.level().as_str(), page.score()), ("Easy", [0, 1, 0]));
}

#[test]
fn an_abandoned_game_is_offered_only_until_another_is_finished() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("b2");
    assert!(browser.follow("#restart").has(".offers #resume"));
    browser.play("a1 b1 c3");
    let page = browser.follow("#restart");
    assert!(!page.has(".offers #resume") && page.has("#more #resume"));
}

#[test]
fn practice_displaces_no_game_however_often_it_is_begun() {
    let server = Server::start();
    let mut browser = in_long_game(&server);
    for _ in 0..8 {
        browser.go("/review?moves=a1,b2,b1,c1,c3,a3");
        browser.press("#try-again");
        browser.play("a3");
    }
    assert_eq!(saved_games(&browser).len(), 1);
    browser.press(".offers #resume");
    assert_eq!((marks_on(&browser), saved_games(&browser).len()), (16, 0));
}

#[test]
fn practice_restarts_from_its_position_and_leaves_the_settings_alone() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.press("#easy");
    browser.go("/review?moves=b2,b1,a1,c3,a3,a2,c1");
    let start = browser.press("#try-again").marks();
    browser.play("a1");
    assert_eq!(browser.follow("#restart").marks(), start);
    assert_eq!(browser.press("#medium").marks(), start);
    assert_eq!(browser.page.attr("#toggle-ai", "href"), "/new?opponent=human&level=easy");
    let page = browser.follow("#stop-practising");
    assert_eq!((page.level().as_str(), page.marks().as_str()), ("Easy", ""));
    assert!(page.status().contains("You are X"));
}

#[test]
fn pressing_the_level_that_is_chosen_changes_nothing() {
    let server = Server::start();
    let mut browser = server.open("/");
    let before = browser.play("a1").marks();
    assert_eq!(browser.press("#hard").marks(), before);
    assert!(saved_games(&browser).is_empty());
}

#[test]
fn games_in_two_tabs_each_bring_back_the_game_that_was_pressed() {
    let server = Server::start();
    let mut browser = server.browser();
    for (settings, square) in [("size=4", "a1"), ("size=5", "b2"), ("", "c3")] {
        browser.go(&format!("/new?opponent=human&{settings}"));
        browser.play(square);
    }
    let games = browser.go("/boards").clone();
    assert_eq!(browser.submit(&games.form("#resume-1")).marks(), "x:b2");
    for _twice in 0..2 {
        let page = browser.submit(&games.form("#resume-2"));
        assert_eq!((page.code, page.marks().as_str()), (200, "x:a1"));
    }
}
