use crate::server::Server;

#[test]
fn under_a_prefix_every_address_and_the_cookie_carry_it() {
    let server = Server::with(&["--public-url", "https://example.org/ttt/"]);
    let mut browser = server.open("/ttt").with_header("origin", "https://example.org");
    browser.follow("#toggle-ai");
    let moved = browser.send("POST", "/ttt/", &browser.page.form("#b2").body());
    assert_eq!(moved.header("location"), Some("/ttt/"));
    let cookie = moved.header("set-cookie").unwrap();
    assert!(cookie.contains("Path=/ttt;") && cookie.contains("Secure"), "{cookie}");

    for path in ["/ttt/", "/ttt/nowhere"] {
        let page = browser.go(path).clone();
        for name in ["href", "src", "action", "data-hx-post"] {
            for address in page.all(&format!("[{name}]:not([rel=canonical], [hreflang])"), |e| {
                e.attr(name).unwrap().to_owned()
            }) {
                // One proxy passes the prefix on, and another strips it.
                let stripped = address.strip_prefix("/ttt").expect("the prefix");
                assert_eq!(browser.go(&address).code, 200, "{address}");
                assert_eq!(browser.go(stripped).code, 200, "{stripped}");
            }
        }
    }
    for back in ["/ttt/help", "/help"] {
        browser.submit(&browser.page.form("#language").set("language", "en").set("back", back));
        assert_eq!(browser.address, "/ttt/help");
    }
}

#[test]
fn plain_http_under_any_host_name_keeps_the_game() {
    let server = Server::start();
    let browser = server.browser().with_header("host", "kitchen.test:8080");
    let mut browser = browser.with_header("origin", "http://kitchen.test:8080");
    assert!(!browser.go("/new?opponent=human").header("set-cookie").unwrap().contains("Secure"));
    assert_eq!(browser.play("a1 b2").marks(), "x:a1 o:b2");
}

#[test]
fn a_prefix_that_looks_like_one_of_our_urls_works_passed_on_or_stripped() {
    for prefix in ["/games", "/puzzles/ttt", "/ttt_", "/g"] {
        let server = Server::with(&["--public-url", &format!("https://example.org{prefix}/")]);
        for sent in [prefix, ""] {
            let mut browser = server.browser();
            for (path, hook) in [
                ("/", "#restart"),
                ("/new?size=4", "#d4"),
                ("/games", "#open-room"),
                ("/puzzles", "a[href$='/3x3/1']"),
                ("/puzzles/3x3/1", "#puzzle"),
            ] {
                let page = browser.send("GET", &format!("{sent}{path}"), "");
                assert!(page.code == 200 && page.has(hook), "{sent}{path} under {prefix}");
            }
            let form = browser.go(&format!("{sent}/")).form("#invite");
            let invited = browser.send("POST", &format!("{sent}/games"), &form.body());
            let game = invited.header("location").unwrap().strip_prefix(prefix).unwrap();
            assert!(browser.go(&format!("{sent}{game}")).has("#invite-link"), "{sent}{game}");
        }
    }
}
