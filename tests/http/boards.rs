use crate::server::Server;

#[test]
fn a_line_is_as_long_as_the_setting_says_and_does_not_wrap() {
    let server = Server::start();
    for (settings, moves, state) in [
        ("size=4", "a1 a2 b1 b2 c1", "playing"),
        ("size=4&win=3", "b1 a2 c1 b2 d1", "x-won"),
        ("size=5&win=4", "d1 a3 e1 b3 a2 e5 b2", "playing"),
    ] {
        let mut browser = server.open(&format!("/new?opponent=human&{settings}"));
        assert_eq!(browser.play(moves).state(), state, "{settings}");
    }
}

#[test]
fn a_longer_line_wins_and_is_marked_whole() {
    let server = Server::start();
    let mut browser = server.open("/new?opponent=human&size=7&win=4");
    let page = browser.play("a1 a3 b1 c3 d1 e3 e1 g3 c1");
    assert_eq!(page.ids("[data-winning]"), ["a1", "b1", "c1", "d1", "e1"]);
}

#[test]
fn boards_are_chosen_from_presets_or_a_plain_form() {
    let server = Server::start();
    let mut browser = server.open("/");
    let form = browser.page.form("#size");
    for (size, win, rules) in
        [("6", "", "6×6: 4 in"), ("7 x 7", "", "7×7: 5 in"), (" 19", "19", "19×19: 19 in")]
    {
        assert!(
            browser.submit(&form.clone().set("size", size).set("win", win)).html().contains(rules)
        );
    }
    assert_eq!(browser.follow(".settings a[href='/new?size=15']").playable().len(), 225);
}

#[test]
fn an_impossible_board_gets_the_range_and_its_form_back() {
    let server = Server::start();
    for (query, reason) in [
        ("size=20", "from 3 to 19"),
        ("size=2", "from 3 to 19"),
        ("size=4x5", "from 3 to 19"),
        ("size=99999999999999999999", "from 3 to 19"),
        ("win=4", "must be 3 in a row on a 3×3 board"),
        ("size=5&win=6", "from 3 to 5"),
        ("size=5&win=-1", "from 3 to 5"),
    ] {
        server.open(&format!("/new?{query}")).page.assert_refused(400, reason);
    }
    assert_eq!(server.open("/new?size=5&win=6").page.attr("[open] #win", "value"), "6");
}

#[test]
fn a_large_board_can_be_followed_as_text() {
    let server = Server::start();
    let mut browser = server.open("/new?opponent=human&size=19");
    let page = browser.play("s19 a1 j10");
    assert_eq!(page.ids("#typed-move, #board"), ["typed-move", "board"]);
    assert_eq!(page.attr(".skip a", "href"), "#score");
    assert_eq!(page.all(".moves li", |item| item.inner_html()), ["s19", "a1", "j10"]);
    assert_eq!(page.text(".moves p"), "X: j10 s19");
}

#[test]
fn unbeatable_is_said_only_where_it_is_true() {
    let server = Server::start();
    for (query, claim) in [
        ("", true),
        ("size=4", true),
        ("size=4&win=3", false),
        ("size=5", false),
        ("level=medium", false),
    ] {
        assert_eq!(
            server.open(&format!("/new?{query}")).page.html().contains("unbeatable"),
            claim,
            "{query}"
        );
    }
}

#[test]
fn forty_visitors_at_once_all_get_a_reply_from_hard() {
    let server = Server::with(&["--think-ms", "100"]);
    std::thread::scope(|scope| {
        for _ in 0..40 {
            scope.spawn(|| assert!(server.open("/new?size=19").play("j10").has("[data-mark=o]")));
        }
    });
}
