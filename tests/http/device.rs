//! Use another device: stars, solved puzzles and the streak go by a private link.

use time::{Duration, UtcDateTime};

use crate::{
    client::Browser,
    online::host::Host,
    puzzles::solve_by_hints,
    server::Server,
    stars::{stars, win},
};

/// Has the star of a level of Vanishing, a graded puzzle, and the puzzle of some days ago.
fn player(server: &Server, level: &str, number: usize, days_ago: i64) -> Browser {
    let mut browser = server.open(&format!("/new?variant=vanishing&level={level}"));
    win(&mut browser);
    let date = UtcDateTime::now().date() - Duration::days(days_ago);
    for puzzle in [format!("/puzzles/3x3/{number}"), format!("/puzzle/{date}")] {
        browser.go(&puzzle);
        solve_by_hints(&mut browser);
    }
    browser
}

fn link_of(browser: &mut Browser) -> String {
    browser.go("/");
    let link = browser.follow("#device").attr("#device-link", "href");
    assert!(browser.page.has(".qr") && browser.page.has("meta[content=noindex]"));
    link.strip_prefix(&browser.origin).unwrap().to_owned()
}

fn progress(browser: &Browser) -> (usize, usize, String) {
    let list = browser.clone().go("/puzzles").clone();
    (
        stars(browser).len(),
        list.all(".set .solved", |_| ()).len(),
        list.attr("#streak", "data-days"),
    )
}

#[test]
fn taking_the_link_merges_removes_nothing_and_gives_the_sender_nothing() {
    let server = Server::start();
    let (mut old, mut new) = (player(&server, "hard", 1, 1), player(&server, "easy", 2, 0));
    new.go("/new?size=4");
    let game = new.play("a1").marks();
    let link = link_of(&mut old);

    assert!(new.go(&format!("{link}).")).status().starts_with("Stars: 1. Days in a row: 1."));
    assert_eq!(progress(&new), (1, 1, "1".into()));
    let form = new.page.form("#take-progress");
    for _twice in 0..2 {
        assert!(new.submit(&form).status().ends_with("are here now."));
        assert_eq!(progress(&new), (2, 2, "2".into()));
    }
    assert_eq!(new.go("/").marks(), game);
    assert_eq!(new.go("/new?variant=vanishing").score(), [1, 0, 0]);
    assert_eq!(progress(&old), (1, 1, "1".into()));
}

#[test]
fn the_link_tells_nothing_of_who_sent_it_and_needs_no_database() {
    let host = Host::sqlite();
    let [mut x, _] = host.pair("");
    let (game, link) = (x.address.clone(), link_of(&mut x));
    assert_eq!(link, link_of(&mut host.server.browser()));
    let mut other = host.server.open(&link);
    other.press("#take-progress");
    assert!(!other.go(&game).has("#resign"));

    let key = std::fs::read(host.server.dir.path().join("signing.key")).unwrap();
    let without_games =
        Server::custom(&[], |_, dir| std::fs::write(dir.join("signing.key"), &key).unwrap());
    assert!(without_games.open(&link).press("#take-progress").has("#stars"));
}

#[test]
fn a_link_that_is_cut_short_altered_or_from_another_site_says_so_and_changes_nothing() {
    let server = Server::start();
    let link = link_of(&mut player(&server, "hard", 1, 0));
    let mut browser = server.open(&link);
    let (form, cookie) = (browser.page.form("#take-progress"), browser.cookie.clone());
    let cut = ("/device/4".len()..link.len()).map(|end| (link[..end].to_owned(), "cut short"));
    let foreign = [link.replace("/4.", "/4.f"), link_of(&mut Server::start().browser())];
    for (bad, reason) in cut.chain(foreign.map(|link| (link, "another site"))) {
        browser.go(&bad).assert_refused(422, reason);
        browser
            .submit(&crate::client::Form { action: bad, ..form.clone() })
            .assert_refused(422, reason);
    }
    assert_eq!(browser.cookie, cookie);
}
