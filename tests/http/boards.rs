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
    let mut browser = server.open("/boards");
    let form = browser.page.form("#size");
    for (size, win, rules) in
        [("6", "", "6×6: 4 in"), ("7 x 7", "", "7×7: 5 in"), (" 19", "19", "19×19: 19 in")]
    {
        assert!(
            browser.submit(&form.clone().set("size", size).set("win", win)).html().contains(rules)
        );
    }
    assert_eq!(
        server.open("/boards").follow(".cards a[href='/new?size=15']").playable().len(),
        225
    );
}

#[test]
fn an_impossible_board_gets_the_range_and_its_form_back() {
    let server = Server::start();
    for (query, reason) in [
        ("size=20", "from 3 to 19"),
        ("size=2", "from 3 to 19"),
        ("size=4x5", "from 3 to 19"),
        ("size=99999999999999999999", "from 3 to 19"),
        ("win=4", "“Marks in a row” must be 3 on a 3×3 board"),
        ("size=5&win=6", "from 3 to 5"),
        ("size=5&win=-1", "from 3 to 5"),
    ] {
        server.open(&format!("/new?{query}")).page.assert_refused(400, reason);
    }
}

#[test]
fn a_refused_field_is_marked_and_focused_and_its_correction_keeps_the_level() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.press("#easy");
    browser.follow(".site a[href^='/boards']");
    let page = browser.submit(&browser.page.form("#win").set("size", "3").set("win", "4"));
    assert!(page.status().starts_with("“Marks in a row”"));
    assert!(page.text("label[for=win]").starts_with("Marks in a row"));
    assert_eq!(page.ids("[autofocus][aria-invalid=true]:not([value])"), ["win"]);

    let page = browser.submit(&browser.page.form("#size").set("size", "20"));
    assert_eq!(page.ids("[autofocus][aria-invalid=true]:not([value])"), ["size"]);
    let page = browser.submit(&browser.page.form("#size").set("size", "15"));
    assert_eq!((page.playable().len(), page.level().as_str()), (225, "1 Easy"));
}

#[test]
fn each_preset_is_pictured_and_opens_with_its_name_and_goal() {
    let server = Server::start();
    let page = server.open("/boards").page;
    let cards = page.all(".cards a:has(.picture .x)", |card| card.attr("href").unwrap().to_owned());
    assert_eq!((cards.len(), page.all("#more-games .game-card", |_| ()).len()), (9, 5));
    for address in &cards[1..] {
        let card = format!(".cards a[href='{address}']");
        let rules =
            format!("{}: {}", page.text(&format!("{card} b")), page.text(&format!("{card} .note")));
        assert!(server.open(address).page.text(".caption").starts_with(&rules), "{rules}");
    }
    assert!(page.has("#learn a[href^='/minimax']") && page.has("#learn a[href^='/review']"));
}

#[test]
fn a_large_board_can_be_followed_as_text() {
    let server = Server::start();
    let mut browser = server.open("/new?opponent=human&size=19");
    let page = browser.play("s19 a1 j10");
    assert_eq!(page.ids("#typed-move, #board"), ["typed-move", "board"]);
    assert_eq!(page.attr(".skip a", "href"), "#score");
    assert_eq!(page.all(".moves li", |item| item.inner_html()), ["s19", "a1", "j10"]);
    assert_eq!(page.text(".squares p"), "Black: j10 s19");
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
            server.open(&format!("/new?{query}")).page.html().contains("Nobody can beat"),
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
