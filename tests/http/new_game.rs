use std::collections::HashSet;

use crate::{client::Page, server::Server};

fn starter(page: &Page) -> String {
    page.attr("#board", "data-turn")
}

#[test]
fn fetching_a_link_changes_nothing() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("b2");
    for (method, path) in [("GET", "/new"), ("HEAD", "/new?first=o"), ("HEAD", "/"), ("GET", "/")] {
        let page = browser.send(method, path, "");
        assert_eq!((page.code, page.header("set-cookie")), (200, None), "{method} {path}");
    }
    assert_eq!(browser.play("a1").marks(), "o:a1 x:b2");
}

#[test]
fn the_first_post_makes_the_new_board_the_game_and_brings_the_address_home() {
    let server = Server::start();
    let mut browser = server.two_players();
    assert_eq!(browser.clone().with_htmx().play("b2").header("hx-replace-url"), Some("/"));
    assert_eq!(browser.play("b2").text("#toggle-ai"), "One player against Computer");
    assert_eq!(browser.address, "/");
}

#[test]
fn restart_and_the_toggle_keep_the_other_settings() {
    let page = Server::start().open("/new?level=EASY&first=+o+&opponent=&utm_source=x").page;
    assert_eq!(page.attr("#restart", "href"), "/new?level=easy&first=o");
    assert_eq!(page.attr("#toggle-ai", "href"), "/new?opponent=human&level=easy&first=o");
}

#[test]
fn a_reply_that_arrives_after_a_restart_does_not_land_on_the_new_board() {
    let mut server = Server::start();
    for start in ["/", "/new"] {
        let mut browser = server.open(start);
        let mut slow = browser.clone();
        slow.play("a1");
        // Versions are told apart by the millisecond, and no person is that quick.
        let version = |page: &Page| page.attr("[name=v]", "value").parse::<u64>().unwrap();
        server.skip(std::time::Duration::from_millis(2));
        assert!(version(browser.follow("#restart")) > version(&slow.page));
        browser.cookie = slow.cookie;
        assert_eq!(browser.play("c3").marks(), "o:b2 x:c3");
    }
}

#[test]
fn who_starts_is_chosen_in_a_plain_form() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.follow(".site a[href^='/boards']");
    assert_eq!(starter(browser.submit(&browser.page.form("#first").set("first", "o"))), "o");
    assert_eq!(browser.follow(".site a[href^='/boards']").attr("#first [selected]", "value"), "o");
}

#[test]
fn the_sides_can_take_turns_to_start() {
    let server = Server::start();
    let mut browser = server.open("/new?opponent=human&first=alternate");
    for side in ["x", "o", "x"] {
        assert_eq!(starter(&browser.page), side);
        browser.play_to_the_end();
        browser.follow("#restart");
    }
}

#[test]
fn the_last_winner_can_start_even_after_an_unfinished_game() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("a1 a2 b1 b2 c3 c2");
    for _ in 0..10 {
        assert_eq!(starter(browser.go("/new?opponent=human&first=winner")), "o");
        browser.play("b2");
    }
}

#[test]
fn a_coin_decides_when_there_is_no_last_winner() {
    let server = Server::start();
    let mut after_a_draw = server.two_players();
    after_a_draw.play("a1 b2 c3 b1 b3 a3 c1 c2 a2");
    for mut browser in [server.browser(), after_a_draw] {
        let tosses = (0..40).map(|_| starter(browser.go("/new?opponent=human&first=winner")));
        assert_eq!(tosses.collect::<HashSet<_>>().len(), 2);
    }
}
