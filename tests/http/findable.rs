//! What search engines, chat apps and home screens are told.

use std::collections::HashSet;

use crate::{
    client::Page,
    languages::tags,
    online::{host::Host, rooms::open_room},
    server::Server,
};

fn meta(page: &Page, property: &str) -> String {
    page.attr(&format!("meta[property='og:{property}']"), "content")
}

/// The width and height of a PNG.
fn size_of(png: &Page) -> [u32; 2] {
    assert!(png.header("content-type") == Some("image/png") && png.bytes.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(png.bytes[at..at + 4].try_into().unwrap()))
}

#[test]
fn each_page_of_the_sitemap_has_its_own_words_and_names_its_other_languages() {
    let server = Server::start();
    let robots = server.open("/robots.txt").page.html().to_owned();
    assert!(robots.contains(&format!("Sitemap: {}/sitemap.xml", server.url)));
    let urls = server.open("/sitemap.xml").page.all("loc", |loc| loc.inner_html());
    assert_eq!(urls.len(), 10 * (tags().count() + 1));
    let mut seen = HashSet::new();
    for url in urls {
        let path = url.strip_prefix(&server.url).unwrap();
        let first_rule = robots
            .lines()
            .filter_map(|line| line.split_once(": "))
            .find(|(_, start)| path.starts_with(start));
        assert!(first_rule.is_none_or(|(rule, _)| rule == "Allow"), "{path}");

        let page = server.open(path).page;
        assert!(!page.has("meta[name=robots]"), "{path}");
        assert_eq!(page.attr("link[rel=canonical]", "href"), url);
        assert_eq!(page.all("link[hreflang]", |_| ()).len(), tags().count() + 1);
        if let Some((_, tag)) = path.split_once("?lang=") {
            assert_eq!(
                (page.attr("html", "lang"), page.attr(&format!("link[hreflang='{tag}']"), "href")),
                (tag.to_owned(), url.clone())
            );
            let words = [page.text("title"), page.attr("meta[name=description]", "content")];
            assert!(words.into_iter().all(|text| seen.insert((tag.to_owned(), text))), "{path}");
        }
    }
}

#[test]
fn a_language_in_the_url_lasts_until_another_is_picked_and_titles_then_announce_moves() {
    let server = Server::start();
    assert!(server.open("/").page.text("title").starts_with("Play tic-tac-toe"));
    let mut visitor = server.open("/?lang=fr");
    let picker = visitor.page.form("#language").set("language", "en");
    assert!(visitor.play("a1").text("title").starts_with("Tu as joué a1."));
    assert!(visitor.submit(&picker).text("title").starts_with("You played a1."));
}

#[test]
fn each_game_links_to_rules_that_describe_their_pictures_and_start_it() {
    let server = Server::start();
    for (settings, path, last_square) in [
        ("", "3x3", "#c3"),
        ("variant=vanishing", "vanishing", "#c3"),
        ("variant=ultimate", "ultimate", "#i9"),
        ("variant=exact&size=15", "gomoku", "#o15"),
        ("variant=renju", "renju", "#o15"),
        ("variant=misere", "misere", "#c3"),
    ] {
        let mut visitor = server.open(&format!("/new?{settings}"));
        let page = visitor.follow("#rules").clone();
        assert!(visitor.address.starts_with(&format!("/rules/{path}?back=")));
        let pictures =
            page.all("[role=img]:has([data-mark])", |it| it.attr("aria-label").unwrap().to_owned());
        assert!(
            pictures.len() >= 3
                && pictures.iter().all(|words| words.starts_with(if last_square == "#o15" {
                    "Black "
                } else {
                    "X "
                })),
            "{pictures:?}"
        );
        assert!(page.has(".tip") && !page.has("#board, [role=img] button"));
        assert!(visitor.follow("#play").has(last_square));
    }
    let free_choice = server
        .open("/rules/ultimate")
        .page
        .attr(".rule-steps li:nth-child(3) [role=img]", "aria-label");
    assert!(free_choice.ends_with("Play in any open board."), "{free_choice}");
    assert_eq!(server.open("/rules/chess").page.code, 404);
}

#[test]
fn shared_pages_have_a_picture_that_is_small_and_cacheable() {
    let host = Host::sqlite();
    let (invitation, room) = (host.invite("size=15").address, open_room(&host, "ultimate").address);
    let mut pictures = HashSet::new();
    for path in [&invitation, &room, "/review?moves=b2,a1", "/puzzles/4x4/1", "/rules/vanishing"] {
        let page = host.server.open(path).page;
        assert!(meta(&page, "url").starts_with(&host.server.url));
        assert!(!meta(&page, "title").is_empty() && !meta(&page, "description").is_empty());
        let png =
            host.server.open(meta(&page, "image").strip_prefix(&host.server.url).unwrap()).page;
        assert!(size_of(&png) == [1200, 630] && png.bytes.len() < 300_000);
        assert!(
            png.header("cache-control").unwrap().starts_with("public")
                && png.header("set-cookie").is_none()
        );
        assert!(pictures.insert(png.bytes));
    }
    assert_eq!(host.server.open("/preview.png?moves=a1,a1").page.code, 400);
}

#[test]
fn no_preview_gives_away_an_answer_or_a_seat() {
    let host = Host::sqlite();
    let [start, solved] =
        ["/puzzles/3x3/3", "/puzzles/3x3/3?line=a3"].map(|path| host.server.open(path).page);
    assert_eq!(solved.attr("#puzzle", "data-state"), "solved");
    assert_eq!(meta(&start, "image"), meta(&solved, "image"));

    let link = host.pair("")[0].page.attr("#seat-link", "href");
    let path = link.strip_prefix(&host.server.url).unwrap();
    let page = host.server.browser().send("GET", path, "");
    assert!(page.has("#claim") && !page.has("meta[property]"));
}

#[test]
fn the_manifest_and_its_icons_are_under_the_prefix() {
    let server = Server::with(&["--public-url", "http://example.org/ttt/"]);
    let page = server.open("/ttt/").page;
    assert!(page.has("meta[name=theme-color]"));
    assert_eq!(
        size_of(&server.open(&page.attr("link[rel=apple-touch-icon]", "href")).page),
        [180; 2]
    );
    let manifest: serde_json::Value =
        serde_json::from_slice(&server.open(&page.attr("link[rel=manifest]", "href")).page.bytes)
            .unwrap();
    assert!(
        manifest["start_url"] == "/ttt/"
            && manifest["scope"] == "/ttt/"
            && manifest["name"] == "tictactoe"
    );
    for (index, size) in [192, 512].into_iter().enumerate() {
        let url = manifest["icons"][index]["src"].as_str().unwrap();
        assert!(url.starts_with("/ttt/") && size_of(&server.open(url).page) == [size; 2]);
    }
    assert_eq!(server.open("/ttt/icons/9999.png").page.code, 404);
}

#[test]
fn the_rules_lead_back_to_the_puzzle_or_the_room_that_they_were_opened_from() {
    let server = Server::start();
    let mut solver = server.open("/puzzles/3x3/20");
    solver.press("#hint");
    let mut host = server.open("/games");
    host.press("#open-room");
    let mut guest = server.open(&host.address);
    guest.press("#enter-room");
    for mut visitor in [solver, guest] {
        let from = visitor.address.clone();
        let back = visitor.follow("#rules").attr(".corner", "href");
        assert_eq!(Some(back.as_str()), from.split('?').next());
    }
}

#[test]
fn a_shared_link_previews_in_its_senders_language_and_opens_in_its_readers() {
    let server = Server::start();
    let mut sender = server.browser().with_header("accept-language", "ar");
    sender.go("/");
    let invitation = sender.press("#invite").text(".shared");
    let review = sender.go("/review?moves=b2,a1").text(".shared");
    sender.go("/puzzles/3x3/3");
    let puzzle = sender.play("a3").text("#share-line small");
    let is_arabic = |text: String| text.chars().any(|c| ('ا'..='ي').contains(&c));
    for link in [invitation, review, puzzle] {
        let mut reader = server.browser().with_header("accept-language", "de");
        let page = reader.go(&link).clone();
        assert!(is_arabic(meta(&page, "title")) && is_arabic(meta(&page, "description")), "{link}");
        assert!(is_arabic(meta(&server.open(&meta(&page, "url")).page, "title")));
        assert_eq!([page.attr("html", "lang"), reader.go("/").attr("html", "lang")], ["de", "de"]);
    }
}
