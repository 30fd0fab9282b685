use crate::server::Server;

#[test]
fn a_hint_marks_a_square_and_gives_the_reason() {
    let server = Server::start();
    for (settings, moves, hint) in [
        ("", "", "b2 keeps the draw."),
        ("", "a1 a2 b1 b2", "c1 wins now."),
        ("", "a1 b2 b1", "c1 blocks X’s line."),
        ("", "a1 b1 b2 c3", "a2 makes two threats at once."),
        ("", "a1 b2 c3", "b1 makes X block"),
        ("", "a1 b2 c2 c3", "makes O block"),
        ("", "a1 b1 c1 a2 a3 b2", "blocks a line, but the game is lost"),
        ("", "b2 b1", "a2 forces a win in 3 moves."),
        ("size=4&win=3", "b2", "keeps you going, but the game is lost: X can force a win."),
        ("size=15", "h8 a1 i8 a3 j8 a5 k8 g8", "l8 wins now."),
    ] {
        let mut browser = server.open(&format!("/new?opponent=human&{settings}"));
        browser.play(moves);
        for mut browser in [browser.clone().with_htmx(), browser] {
            let page = browser.press("#hint");
            assert!(page.status().contains(hint), "{moves}: {}", page.status());
            assert!(
                page.status().starts_with(&format!("Hint: {} ", page.ids("[data-hint]").concat()))
            );
        }
    }
}

#[test]
fn a_hint_changes_nothing_and_does_not_outlive_its_position() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("a1 b1");
    browser.press("#undo");
    let cookie = browser.cookie.clone();
    browser.press("#hint");
    assert_eq!(browser.cookie, cookie);

    let hinted = browser.address.clone();
    assert!(!browser.press("#redo").has("[data-hint]"));
    assert!(!browser.go(&hinted).has("[data-hint]"));
}

#[test]
fn there_are_no_hints_online() {
    let host = crate::online::host::Host::sqlite();
    let [mut x, _] = host.pair("");
    let address = x.address.clone();
    x.submit(&x.page.form("#resign").set("do", "hint"))
        .assert_refused(422, "not allowed in an online game");
    assert!(!x.go(&format!("{address}?hint=2")).has("[data-hint]"));
}
