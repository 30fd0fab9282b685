//! What a release stored must open whole in every later one. The fixtures are never rewritten.

use std::{fs, path::Path};

use crate::{client::Browser, server::Server};

const GAME: &str = include_str!("../fixtures/format-1/game-address.txt");

fn server_with_fixtures(args: &[&str]) -> Server {
    Server::custom(args, |_, dir| {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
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
    let server = server_with_fixtures(&[]);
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
    assert_game_opens_whole(&server_with_fixtures(&[]));
}

#[cfg(feature = "postgres-tests")]
#[test]
fn the_postgres_database_of_format_1_opens_whole() {
    let cluster = crate::online::cluster::Cluster::create();
    cluster.execute(include_str!("../fixtures/format-1/postgres.sql"));
    let server = server_with_fixtures(&["--database-url", &cluster.url()]);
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
