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

fn saved_games(browser: &Browser) -> Vec<String> {
    let page = browser.clone().go("/boards").clone();
    page.ids(".saved button:has(.picture)").iter().map(|id| page.text(&format!("#{id}"))).collect()
}

#[test]
fn restarting_twice_still_offers_the_long_game() {
    let server = Server::start();
    for is_undone in [true, false] {
        let mut browser = in_long_game(&server);
        browser.follow("#restart");
        browser.play("h8");
        if is_undone {
            browser.press("#undo");
        }
        browser.follow("#restart");
        browser.press(".offers #resume");
        assert_eq!(marks_on(&browser), 16);
    }
}

#[test]
fn games_lists_each_saved_game_with_its_board_and_opponent_and_brings_it_back() {
    let server = Server::start();
    let mut browser = in_long_game(&server);
    browser.go("/new");
    browser.play("a1");
    browser.press("#easy");
    assert_eq!(saved_games(&browser), ["3×3, Against the computer: Hard", "Gomoku, Two players"]);

    let form = browser.go("/boards").form("#resume-2");
    for _ in 0..2 {
        assert!(browser.submit(&form).status().starts_with("Your game is back."));
        assert_eq!((marks_on(&browser), saved_games(&browser).len()), (16, 1));
    }
}

#[test]
fn a_game_for_two_is_offered_by_name_on_coming_back_to_two_players() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("a1 b2 c3");
    browser.follow("#toggle-ai");
    browser.play("a1");
    assert_eq!(
        browser.follow("#toggle-ai").text(".offers #resume"),
        "Back to your 3×3 game for two"
    );
    assert_eq!(browser.press("#resume").marks(), "x:a1 o:b2 x:c3");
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
fn when_there_is_no_room_the_shortest_game_goes() {
    let server = Server::start();
    let mut browser = server.browser();
    let squares: Vec<&str> = SIXTEEN.split(' ').collect();
    for length in [8, 2, 1, 5, 4, 3, 6] {
        browser.go("/new?opponent=human&size=15");
        browser.play(&squares[..length].join(" "));
    }
    browser.go("/new");
    browser.press("#easy");
    let length_of = |number: usize| {
        let mut browser = browser.clone();
        browser.go("/boards");
        browser.press(&format!("#resume-{number}"));
        marks_on(&browser)
    };
    assert_eq!(saved_games(&browser).len(), 6);
    assert_eq!(Vec::from_iter((1..=6).map(length_of)), [6, 3, 4, 5, 2, 8]);
}

#[test]
fn the_cookie_holds_three_nearly_full_boards_beside_a_fourth_and_practice_on_a_fifth() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open("/games").with_htmx();
    browser.press("#open-room");
    browser.go("/queue/vanishing");
    let squares: Vec<String> =
        (1..=19).flat_map(|row| ('a'..='s').map(move |col| format!("{col}{row}"))).collect();
    // The two diagonals would be lines, so the first two squares are played the other way round.
    let moves = [&squares[1..2], &squares[..1], &squares[2..18], &squares[19..359]].concat();
    for _ in 0..4 {
        browser.go("/new?opponent=human&size=19&win=19");
        browser.play(&moves.join(" "));
    }
    browser.go(&format!("/review?size=19&win=19&moves={}", moves.join(",")));
    browser.press("#play-from-here");
    assert_eq!((marks_on(&browser), saved_games(&browser).len()), (moves.len(), 4));
    // What is left is for the levels beaten, the puzzles solved and the cookie's smaller parts.
    assert!(browser.cookie.unwrap().len() < 4096 - 600);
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
