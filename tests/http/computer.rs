use std::{
    io::{Read, Write},
    sync::mpsc,
    thread,
};

use crate::server::Server;

#[test]
fn the_reply_comes_in_the_same_response_and_both_moves_are_told() {
    let server = Server::start();
    let mut browser = server.open("/").with_htmx();
    let page = browser.play("a1");
    assert_eq!(page.marks(), "x:a1 o:b2");
    assert_eq!(page.status(), "You played a1. Computer played b2. Your turn.");
    assert_eq!(page.ids("button.late"), ["b2"]);
}

#[test]
fn the_computer_is_named_when_it_wins() {
    let server = Server::start();
    let mut browser = server.open("/");
    let page = browser.play("a1 b1 c3");
    assert!(page.status().contains("Computer played a3. Computer wins."));
    assert_eq!(page.score(), [0, 1, 0]);
}

#[test]
fn each_level_is_one_press_away_and_plays_a_whole_game() {
    let server = Server::start();
    for level in ["Easy", "Medium", "Hard"] {
        let mut browser = server.open("/");
        browser.press(&format!("#{}", level.to_lowercase()));
        let page = browser.play_to_the_end();
        assert!(page.level().starts_with(level));
        assert_eq!(page.score().iter().sum::<u32>(), 1);
    }
}

#[test]
fn the_opening_that_is_shown_is_the_one_that_is_played() {
    let server = Server::start();
    for _ in 0..10 {
        let mut browser = server.open("/new?first=o");
        let opening = browser.page.marks();
        assert!(
            browser
                .page
                .status()
                .contains(&format!("Computer played {}. Your turn.", &opening[2..]))
        );
        assert!(browser.play_any().marks().contains(&opening));
    }
}

#[test]
fn above_four_by_four_there_are_five_levels_which_can_be_given_by_number() {
    let server = Server::with(&["--think-ms", "5"]);
    for (board, names) in [
        ("size=4", ["Easy", "Medium", "Medium", "Hard", "Hard"]),
        ("size=5", ["1 Easy", "2", "3", "4", "5 Hard"]),
        ("variant=ultimate", ["1 Easy", "2", "3", "4", "5 Hard"]),
    ] {
        for (number, name) in (1..).zip(names) {
            let mut browser = server.open(&format!("/new?{board}&level={number}"));
            assert_eq!(browser.play_any().level(), name);
            assert_eq!(
                browser.page.ids(".levels button").len(),
                if board == "size=4" { 3 } else { 5 }
            );
        }
    }
    for level in ["0", "6", "-1"] {
        server.open(&format!("/new?size=5&level={level}")).page.assert_refused(400, "from 1 to 5");
    }
    let mut browser = server.open("/new?size=15");
    browser.press("#tough");
    assert_eq!(browser.play_to_the_end().text("#next-step"), "Try Level 3");
}

#[test]
fn an_address_that_asks_too_much_at_once_is_refused_and_another_is_not() {
    let server = Server::with(&["--trust-proxy", "--think-ms", "60000"]);
    let path = "/new?size=19&first=o&variant=misere";
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: test\r\nx-forwarded-for: 192.0.2.1\r\n\r\n");
    let (refused, refusals) = mpsc::channel();
    for _ in 0..220 {
        let mut socket = server.connect();
        socket.write_all(request.as_bytes()).unwrap();
        let refused = refused.clone();
        thread::spawn(move || {
            let mut line = [0; 12];
            if socket.read_exact(&mut line).is_ok() && line.ends_with(b"429") {
                _ = refused.send(());
            }
        });
    }
    drop(refused);
    refusals.recv_timeout(crate::deadline::DEADLINE).expect("a 429");
    let mut other = server.browser().with_header("x-forwarded-for", "192.0.2.2");
    assert!(other.go("/new?size=15&level=4&first=o").has("[data-mark=o]"));
}
