use crate::{client::Browser, server::Server};

fn after_one_move(server: &Server) -> Browser {
    let mut browser = server.two_players();
    browser.play("b2");
    browser
}

#[track_caller]
fn assert_unchanged(browser: &mut Browser) {
    assert_eq!(browser.page.marks(), "x:b2");
    browser.headers.clear();
    assert_eq!(browser.go("/").status(), "X played b2. O’s turn.");
}

#[test]
fn a_taken_square_is_refused_with_and_without_htmx() {
    let server = Server::start();
    for mut browser in [after_one_move(&server), after_one_move(&server).with_htmx()] {
        browser.press("#b2").assert_refused(422, "b2 is already taken by X. O’s turn.");
        assert_unchanged(&mut browser);
    }
}

#[test]
fn typed_nonsense_gets_an_example_and_stays_text() {
    let server = Server::start();
    let mut browser = after_one_move(&server);
    for (text, reason) in [
        ("z9", "z9 is not on this board"),
        ("<b>x", "“<b>x” is not a square"),
        ("\"><b>", "is not a square"),
        ("", "Type a square first"),
        (&"é".repeat(500), "é…” is not a square"),
    ] {
        let page = browser.type_move(text);
        page.assert_refused(422, reason);
        assert!(page.status().contains("like b2") && !page.has("#status b, .typed b"));
        assert_eq!(page.attr("#typed-move[autofocus]:not([value])", "data-refused"), text);
        assert_unchanged(&mut browser);
    }
}

#[test]
fn a_second_tab_with_an_older_board_is_refused_and_caught_up() {
    let server = Server::start();
    let mut browser = server.two_players();
    let other_tab = browser.page.form("#a1");
    browser.play("b2");
    browser.submit(&other_tab).assert_refused(409, "out of date");
    assert_unchanged(&mut browser);

    let other_tab = browser.page.form("#a1");
    browser.play("c3");
    browser.press("#undo");
    browser.submit(&other_tab).assert_refused(409, "out of date");
    assert_eq!(browser.play("a1").marks(), "o:a1 x:b2");
}

#[test]
fn a_bad_setting_is_named_with_its_values() {
    let server = Server::start();
    let mut browser = after_one_move(&server);
    for (query, reason) in [
        ("level=impossible", "“level” must be easy, medium or hard"),
        ("opponent=%3Cb%3E%ff", "“opponent” must be computer or human"),
        ("first=z", "“first” must be x, o, alternate or winner"),
        ("level=easy&level=hard", "more than once"),
    ] {
        browser.go(&format!("/new?{query}")).assert_refused(400, reason);
        assert_unchanged(&mut browser);
    }
}

#[test]
fn a_broken_or_oversized_form_is_refused() {
    let server = Server::start();
    let mut browser = after_one_move(&server);
    let form = browser.page.form("#a1");
    for (name, value, code, reason) in [
        ("v", "-1", 400, "could not be read"),
        ("do", "win", 400, "could not be read"),
        ("new", "1.nonsense", 400, "could not be read"),
        ("cell", &"a".repeat(5000), 413, "the limit is 4096 bytes"),
    ] {
        browser.submit(&form.clone().set(name, value)).assert_refused(code, reason);
        assert_unchanged(&mut browser);
    }
}

#[test]
fn a_post_from_another_site_changes_nothing_and_sets_no_cookie() {
    let server = Server::start();
    for (name, value) in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "http://elsewhere.test"),
        ("origin", "null"),
    ] {
        let mut browser = after_one_move(&server).with_header(name, value);
        let mut without_cookie = Browser::new(&server.url).with_header(name, value);
        let refusal = without_cookie.submit(&browser.page.form("#a1"));
        assert_eq!((refusal.code, refusal.header("set-cookie")), (403, None));

        browser.press("#a1").assert_refused(403, "another site");
        assert_unchanged(&mut browser);
    }
    after_one_move(&server).with_header("origin", &server.url).play("a1");
}

#[test]
fn error_pages_are_the_sites_own() {
    let server = Server::start();
    for (method, path, code) in [
        ("GET", "/nowhere", 404),
        ("GET", "/static/old.css", 404),
        ("POST", "/new", 405),
        ("DELETE", "/", 405),
    ] {
        let page = server.browser().send(method, path, "");
        assert_eq!(page.code, code);
        assert!(
            page.has("link[rel=stylesheet]") && page.has("a[href='/new']") && page.has("#status")
        );
        assert_eq!(page.header("allow").is_some(), code == 405);
    }
}
