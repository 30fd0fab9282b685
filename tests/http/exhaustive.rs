//! The tests that go through every position or every move. `tests/run` repeats them on the release build,
//! since an optimiser can break what a debug build gets right.

use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::rules::{Game, Mark, Rules};

use crate::{
    assets::wire_size,
    brute_force::{BruteForce, key_of, random_game},
    client::Browser,
    puzzles,
    server::Server,
};

pub fn list(game: &Game) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

/// Compares the hook and the words on every square with brute force.
fn check_values(browser: &mut Browser, settings: &str, game: &Game, brute: &mut BruteForce) {
    let expected = game.position().legal_moves().map(|square| {
        let value = -brute.value(&game.position().after(square).unwrap());
        let turns = (100 - value.unsigned_abs() as usize - game.cursor()).div_ceil(2);
        match value {
            0 => format!("draw: {square}, empty, draw"),
            1.. => format!("win: {square}, empty, win in {turns}"),
            ..0 => format!("loss: {square}, empty, loss in {turns}"),
        }
    });
    let page = browser.go(&format!("/review?{settings}&moves={}", list(game)));
    let shown = page.all("[data-value]", |at| {
        format!("{}: {}", at.attr("data-value").unwrap(), at.text().collect::<String>())
    });
    assert_eq!(shown, expected.collect::<Vec<_>>(), "{}", list(game));
}

/// One of each set that are alike under turns and mirrors. `tests/engine` goes through them all.
fn check_every_position(rules: Rules, settings: &str) -> usize {
    let server = Server::start();
    let (mut browser, mut brute, mut seen) =
        (server.browser(), BruteForce::default(), HashSet::new());
    let mut waiting = vec![Game::new(rules, Mark::X)];
    while let Some(game) = waiting.pop() {
        if seen.insert(key_of(game.position())) {
            check_values(&mut browser, settings, &game, &mut brute);
            let longer =
                |square| Game::replay(rules, Mark::X, [game.moves(), &[square]].concat()).unwrap();
            waiting.extend(game.position().legal_moves().map(longer));
        }
    }
    seen.len()
}

fn check_a_sample(rules: Rules, settings: &str) {
    let server = Server::start();
    let (mut brute, mut rng) = (BruteForce::default(), Rng::with_seed(8));
    for sample in 0..100 {
        check_values(
            &mut server.browser(),
            settings,
            &random_game(rules, 4 + sample % 8, &mut rng),
            &mut brute,
        );
    }
}

#[test]
fn every_value_on_every_three_by_three_position_is_exact() {
    assert_eq!(check_every_position(Rules::default(), ""), 765);
}

#[test]
fn values_on_four_by_four_are_exact() {
    for win in [3, 4] {
        check_a_sample(Rules::classic(4, win).unwrap(), &format!("size=4&win={win}"));
    }
}

#[test]
fn misere_reviews_are_exact_on_small_boards() {
    assert_eq!(check_every_position(Rules::misere(3, 3).unwrap(), "variant=misere"), 765);
    check_a_sample(Rules::misere(4, 3).unwrap(), "variant=misere&size=4&win=3");
}

/// Tries every move of the visitor's from here on, and counts the games.
fn walk(browser: &Browser) -> usize {
    let page = &browser.page;
    assert_ne!(page.state(), "x-won", "{}", page.marks());
    if page.state() != "playing" {
        return 1;
    }
    assert_eq!(page.attr("#board", "data-turn"), "x", "{}", page.marks());
    let after = |square: &String| {
        let mut browser = browser.clone();
        browser.play(square);
        walk(&browser)
    };
    page.playable().iter().map(after).sum()
}

#[test]
fn hard_answers_and_never_loses_in_every_line_on_three_by_three() {
    let server = Server::start();
    for (start, at_least) in [("/", 300), ("/new?first=o", 50)] {
        let games = walk(&server.open(start).with_htmx());
        assert!(games >= at_least, "{games} games from {start}");
    }
}

#[test]
fn a_full_19_by_19_game_fits_the_cookie_and_small_replies_and_can_all_be_undone() {
    let server = Server::with(&["--public-url", "https://example.org"]);
    let mut browser = server.open("/new?opponent=human&size=19&win=19").with_htmx();
    let mut squares = browser.page.playable();
    // Scattered play compresses worst.
    fastrand::Rng::with_seed(1).shuffle(&mut squares);
    let mut largest = 0;
    for square in &squares {
        let form = browser.page.form(&format!("#{square}"));
        for encoding in ["br", "gzip"] {
            largest = largest.max(wire_size(
                browser.clone().with_header("accept-encoding", encoding).submit(&form),
            ));
        }
        assert!(browser.submit(&form).header("set-cookie").unwrap().len() < 4096);
    }
    assert_eq!((browser.page.state().as_str(), browser.page.score()), ("draw", [0, 0, 1]));
    println!("largest 19×19 reply: {largest} bytes");
    assert!(largest <= 12_500, "{largest} bytes");
    for _ in &squares {
        assert!(browser.press("#undo").header("set-cookie").unwrap().len() < 4096);
    }
    assert_eq!((browser.page.marks().as_str(), browser.page.score()), ("", [0, 0, 0]));
}

#[test]
fn two_full_19_by_19_games_fit_the_cookie() {
    let server = Server::with(&["--public-url", "https://example.org"]);
    let mut browser = server.browser().with_htmx();
    for _ in 0..2 {
        let form = browser
            .go("/new?opponent=human&first=alternate&variant=misere&size=19&win=19")
            .form("#a1");
        let mut squares = browser.page.playable();
        fastrand::Rng::with_seed(1).shuffle(&mut squares);
        browser.submit(&form.set("cell", &squares[0]));
        browser.play(&squares[1..].join(" "));
        // It is unfinished now, and so is kept, with every move.
        browser.press("#undo");
    }
    let length = browser.page.header("set-cookie").unwrap().len();
    println!("cookie with two full 19×19 games: {length} bytes");
    assert!(length < 4096, "{length} bytes");
    browser.press("#resume");
    assert_eq!(browser.press("#redo").ids("[data-mark]").len(), 361);
}

#[test]
fn every_graded_puzzle_takes_its_turns_against_the_longest_defence_and_is_ticked() {
    let server = Server::start();
    let mut browser = server.open("/");
    let game = browser.play("a1").marks();
    let links = browser.go("/puzzles").all(".set a", |link| link.attr("href").unwrap().to_owned());
    assert_eq!(links.len(), 150);
    for link in links {
        let page = browser.go(&link);
        assert!(!page.has("#review, [data-hint], [data-value], #share-line"), "{link}");
        assert_eq!(puzzles::turns(page), puzzles::solve_by_hints(&mut browser).turns, "{link}");
    }
    browser.follow("#review");
    assert_eq!(browser.follow("#step-end").state(), "x-won");
    assert_eq!(browser.go("/puzzles").all(".set .solved", |_| ()).len(), 150);
    assert!(!server.open("/puzzles").page.has(".solved"));
    let page = browser.go("/");
    assert_eq!((page.marks(), page.score()), (game, [0, 0, 0]));
}
