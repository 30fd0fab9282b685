//! What a release stored must open whole in every later one. The fixtures are never rewritten.

use std::{fs, path::Path};

use sha2::{Digest, Sha256};
use time::UtcDateTime;

use crate::{
    client::Browser,
    online::{class_page::labels, host::DAY, rooms::at_class, standings::csv_rows},
    server::Server,
    stars::stars,
};

const GAME: &str = include_str!("../fixtures/format-1/game-address.txt");

fn server_with_fixtures(format: &str, args: &[&str]) -> Server {
    Server::custom(args, |_, dir| {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(format);
        for file in ["signing.key", "games.sqlite"] {
            fs::copy(fixtures.join(file), dir.join(file)).unwrap();
        }
    })
}

fn returning_visitor(server: &Server) -> Browser {
    let mut browser = server.browser();
    browser.cookie = Some(include_str!("../fixtures/format-1/cookie.txt").trim().to_owned());
    browser
}

#[test]
fn the_cookie_of_format_1_opens_whole() {
    let server = server_with_fixtures("format-1", &[]);
    let mut browser = returning_visitor(&server);
    let page = browser.go("/");
    assert_eq!((page.marks().as_str(), page.score()), ("o:a1 x:c3", [1, 0, 0]));
    assert_eq!(
        page.attr("#restart", "href"),
        "/new?opponent=human&level=easy&first=o&variant=misere&size=5&win=3"
    );
    assert_eq!(browser.press("#redo").marks(), "o:a1 x:c3 o:e5");
    assert_eq!(browser.follow("#toggle-ai").score(), [0, 1, 0]);
}

fn assert_game_opens_whole(server: &Server) {
    let mut browser = returning_visitor(server);
    assert_eq!(browser.go("/").attr("#waiting-games", "href"), GAME.trim());
    assert_eq!(browser.go("/games").attr(".games a", "href"), GAME.trim());
    let page = browser.follow(".games a");
    assert_eq!((page.marks().as_str(), page.score()), ("o:e5", [1, 0, 0]));
    assert!(browser.play("d4").status().contains("Play in the top left board"));
    assert!(server.browser().go(&browser.page.attr("#seat-link", "href")).has("#claim"));
}

#[test]
fn the_sqlite_database_of_format_1_opens_whole() {
    assert_game_opens_whole(&server_with_fixtures("format-1", &[]));
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_postgres_database_of_format_1_opens_whole() {
    let cluster = crate::online::cluster::Postgres::create();
    cluster.execute(include_str!("../fixtures/format-1/postgres.sql"));
    let server = server_with_fixtures("format-1", &["--database-url", &cluster.url()]);
    assert_game_opens_whole(&server);
}

#[test]
fn a_shared_review_link_opens_whole() {
    let page = Server::start()
        .open("/review?first=o&variant=misere&size=4&win=3&moves=a1,b2,d4&at=2&game=a1,c3")
        .page;
    assert_eq!((page.code, page.marks().as_str()), (200, "o:a1 x:b2"));
    assert!(page.has("a[href$='moves=a1,c3&at=1']"));
}

fn visitor_of_format_2(server: &Server) -> Browser {
    let mut browser = server.browser();
    browser.cookie = Some(include_str!("../fixtures/format-2/cookie.txt").trim().to_owned());
    browser
}

#[test]
fn the_cookie_of_format_2_opens_whole() {
    let server = server_with_fixtures("format-2", &[]);
    let mut browser = visitor_of_format_2(&server);
    let page = browser.go("/");
    assert_eq!(
        (page.attr("html", "lang").as_str(), page.ids("[data-fading]")),
        ("es", vec!["b1".to_owned()])
    );
    assert_eq!(page.attr("#restart", "href"), "/new?opponent=human&variant=vanishing");
    assert_eq!(browser.press("#resume").marks(), "x:a1 o:e5");
    assert!(
        browser.go("/boards").text(".game-card:has([href*=vanishing]) .earned").contains("Difícil")
    );
    let solved =
        browser.go("/puzzles").all(".set .solved", |link| link.attr("href").unwrap().to_owned());
    assert_eq!(solved, ["/puzzles/3x3/3"]);
}

/// The visitor hosts a room of three, has played two games with a friend, and is paired with a stranger.
fn assert_format_2_opens_whole(server: &Server) {
    let mut browser = visitor_of_format_2(server);
    browser.submit(&browser.clone().go("/").form("#language").set("language", "en"));
    assert_eq!(browser.go("/queue/gomoku").code, 200);

    assert_eq!(browser.go("/games").all(".games a", |_| ()).len(), 2);
    assert!(
        browser
            .clone()
            .follow(".games li:not(:has(.picture g g:only-of-type)) a")
            .status()
            .contains("Move now: the other player may claim the win.")
    );
    let mut friendly = browser.clone();
    assert_eq!(friendly.follow(".games a:has(.picture g g:only-of-type)").marks(), "o:b2");
    assert!(friendly.follow("#series").text(".finished").contains("You resigned."));

    assert!(browser.follow("#own-room").status().contains("Round 1: 1 of 2 finished."));
    browser.press("#end-in-draws");
    let standings = browser.press("#start-round").text(".standings ul");
    assert!(standings.starts_with("1. Blue Owl, 2 points 2. Orange Cat, 1 point"), "{standings}");
}

#[test]
fn the_sqlite_database_of_format_2_opens_whole() {
    assert_format_2_opens_whole(&server_with_fixtures("format-2", &[]));
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_postgres_database_of_format_2_opens_whole() {
    let cluster = crate::online::cluster::Postgres::create();
    cluster.execute(include_str!("../fixtures/format-2/postgres.sql"));
    assert_format_2_opens_whole(&server_with_fixtures(
        "format-2",
        &["--database-url", &cluster.url()],
    ));
}

#[test]
fn every_released_puzzle_keeps_its_address() {
    let without_solution = |line: &str| line.split(' ').take(4).collect::<Vec<_>>().join(" ");
    let lines = include_str!("../../src/puzzle/book.txt").lines().take(521);
    let released = lines.map(without_solution).collect::<Vec<_>>().join("\n");
    assert_eq!(
        format!("{:x}", Sha256::digest(released)),
        include_str!("../fixtures/format-2/puzzles.sha256").trim()
    );
    let server = Server::start();
    for (path, position) in include_str!("../fixtures/format-2/puzzles.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
    {
        assert_eq!(server.open(path).page.attr("#puzzle", "data-position"), position);
    }
}

/// From format 3 on, fixtures are stored with the clock at noon on 2100-01-01, so that nothing in them expires.
fn visitor_after(minutes: i64, server: &mut Server, cookie: &str, language: &str) -> Browser {
    let later = UtcDateTime::from_unix_timestamp(4_102_488_000 + 60 * minutes).unwrap();
    server.skip((later - UtcDateTime::now()).unsigned_abs());
    let mut browser = server.browser();
    browser.cookie = Some(cookie.trim().to_owned());
    assert_eq!(browser.go("/").attr("html", "lang"), language);
    browser.submit(&browser.page.form("#language").set("language", "en"));
    browser
}

fn visitor_of_format_3(server: &mut Server) -> Browser {
    visitor_after(10, server, include_str!("../fixtures/format-3/cookie.txt"), "zh-Hant")
}

#[test]
fn the_cookie_of_format_3_opens_whole() {
    let mut server = server_with_fixtures("format-3", &[]);
    let mut browser = visitor_of_format_3(&mut server);
    let page = browser.press("#redo");
    assert_eq!(page.state(), "playing", "six in a row is no exact five");
    assert_eq!(page.marks(), "x:a1 x:b1 x:c1 x:d1 x:e1 x:f1 o:a3 o:c3 o:e3 o:g3 o:i3 o:o15");
    for (button, marks) in [("#resume-1", "x:a1 x:b2 o:e5"), ("#resume-2", "o:d4 x:e5")] {
        let mut resumed = browser.clone();
        resumed.go("/boards");
        assert_eq!(resumed.press(button).marks(), marks);
    }
    assert_eq!(browser.go("/puzzles").attr("#streak", "data-days"), "66");
    assert!(browser.go("/puzzle").text("#share-line").contains("Solved! 4 hints."));
    assert!(browser.go("/puzzles/ultimate/2").has("#puzzle[data-solved-before]"));
}

/// The visitor has a series with a friend, is paired with a stranger, has won one room's tournament, and
/// hosts another, in which one guest is removed, one has left and one is absent.
fn assert_format_3_opens_whole(mut server: Server) {
    let mut browser = visitor_of_format_3(&mut server);
    let page = browser.go("/g/riy6zyh6ln7uybl5zsyzde7bw3");
    assert_eq!((page.marks().as_str(), page.score()), ("o:b2 x:c3", [1, 0, 0]));
    assert!(browser.follow("#series").text(".finished").contains("You resigned."));

    browser.go("/queue/gomoku");
    assert!(browser.follow("#my-game").has("#call-off"));
    assert_eq!(browser.go("/r/Y7T9G4").text("#status strong"), "Your place: 1 of 2.");

    let page = browser.go("/r/3C3K37");
    assert!(page.status().contains("Vanishing. Round 2: 0 of 2 finished."));
    assert_eq!(at_class(&browser).page.text("#readmit-1"), "Let Blue Owl back in");
    browser.press("#end-in-draws");
    browser.press("#close-room");
    let expected = [
        "1,Red Fox,3,3,Blue Owl,win,Yellow Fish,draw",
        "1,Yellow Fish,3,3,Purple Bear,win,Red Fox,draw",
        "3,Orange Cat,2,1,Green Frog,draw,Computer,draw",
        "4,Green Frog,1,2,Orange Cat,draw,,",
        "5,Purple Bear,0,3,Yellow Fish,loss,,",
    ];
    assert_eq!(csv_rows(&browser), expected);

    browser.press("#play-again");
    server.skip(360 * DAY);
    server.restart();
    assert_eq!(csv_rows(&browser), expected);
    assert_eq!(browser.go("/r/Y7T9G4").text("#status strong"), "Your place: 1 of 2.");
}

#[test]
fn the_sqlite_database_of_format_3_opens_whole() {
    assert_format_3_opens_whole(server_with_fixtures("format-3", &[]));
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_postgres_database_of_format_3_opens_whole() {
    let cluster = crate::online::cluster::Postgres::create();
    cluster.execute(include_str!("../fixtures/format-3/postgres.sql"));
    assert_format_3_opens_whole(server_with_fixtures(
        "format-3",
        &["--database-url", &cluster.url()],
    ));
}

const COOKIE_4: &str = include_str!("../fixtures/format-4/cookie.txt");
const LINKS_4: &str = include_str!("../fixtures/format-4/links.txt");

fn link<'a>(links: &'a str, name: &str) -> &'a str {
    links.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim()
}

#[test]
fn the_cookie_of_format_4_opens_whole() {
    let mut server = server_with_fixtures("format-4", &[]);
    let mut browser = visitor_after(1, &mut server, COOKIE_4, "de");
    assert!(browser.page.attr("#restart", "href").contains("opening=swap2"));
    assert_eq!(browser.press("#redo").marks(), "x:c3 o:g7 x:k7 x:h8 o:i9 o:m13");
    for (button, marks) in [("#resume-1", "x:a1 x:b2 o:g7"), ("#resume-2", "o:d4 x:e5")] {
        let mut resumed = browser.clone();
        resumed.go("/boards");
        assert_eq!(resumed.press(button).marks(), marks);
    }
    assert_eq!(browser.clone().go("/new?opponent=human").score(), [1, 0, 0]);
    assert_eq!(stars(&browser), ["A star for Easy."]);
    assert_eq!(browser.go("/puzzles").attr("#streak", "data-days"), "2");
    assert!(browser.go("/puzzle").text("#share-line").contains("8 hints."));
    assert!(browser.go("/puzzles/3x3/3").has("#puzzle[data-solved-before]"));
}

#[test]
fn the_links_of_format_4_open_whole() {
    let mut server = server_with_fixtures("format-4", &[]);
    let mut browser = visitor_after(1, &mut server, COOKIE_4, "de");
    let review = browser.go(link(LINKS_4, "review"));
    assert_eq!(review.marks(), "x:h8 o:i9");
    assert_eq!(review.attr("#result", "data-reason"), "time");
    assert!(review.text("#players").contains("White side"));

    let mut other = server.open(link(LINKS_4, "device"));
    other.press("#take-progress");
    assert_eq!(stars(&other), ["A star for Easy."]);
    assert_eq!(other.go("/puzzles").attr("#streak", "data-days"), "2");
}

/// The visitor has won a game of Swap2 against a friend, who offers a draw in the next, on a clock. They are
/// paired with a stranger, and host a room of two, with labels, in the first round of its second tournament.
fn assert_format_4_opens_whole(mut server: Server, cookie: &str, links: &str) {
    let mut browser = visitor_after(1, &mut server, cookie, "de");
    let page = browser.go(link(links, "game"));
    assert_eq!(page.ids("#board [data-mark]"), ["a1", "b2"]);
    let left = ["data-x", "data-o"].map(|side| page.attr("#clock", side).parse::<u32>().unwrap());
    assert!(left.iter().all(|ms| (500_000..=610_000).contains(ms)), "{left:?}");
    assert!(browser.press("#accept").status().contains("Score: you 1"));
    assert_eq!(browser.page.state(), "draw");
    browser.follow("#series");
    assert_eq!(browser.follow(".finished a[href*=exact]").marks(), "o:g7 x:k7 x:h8 o:i9");
    assert!(server.open(link(links, "seat")).page.has("#claim"));

    browser.go("/queue/misere");
    assert!(browser.follow("#my-game").text(".caption").contains("3 in a row loses"));

    assert!(browser.go(link(links, "room")).status().contains("Round 1: 0 of 1 finished."));
    let mut class = at_class(&browser);
    assert_eq!(labels(&class.page), ["First, \"row\" 1", "第二排"]);
    assert!(class.follow("#results-1").html().contains("1,Red Fox,2,0,Blue Owl,win,"));
    assert!(server.open(link(links, "host")).press("#take-host").has("#room-code"));
    assert_eq!(server.open(link(links, "badge")).press("#take-badge").text("#badge"), "Blue Owl");
}

#[test]
fn the_sqlite_database_of_format_4_opens_whole() {
    assert_format_4_opens_whole(server_with_fixtures("format-4", &[]), COOKIE_4, LINKS_4);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_postgres_database_of_format_4_opens_whole() {
    let cluster = crate::online::cluster::Postgres::create();
    cluster.execute(include_str!("../fixtures/format-4/postgres.sql"));
    assert_format_4_opens_whole(
        server_with_fixtures("format-4", &["--database-url", &cluster.url()]),
        include_str!("../fixtures/format-4/postgres-cookie.txt"),
        include_str!("../fixtures/format-4/postgres-links.txt"),
    );
}
