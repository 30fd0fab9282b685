use crate::server::Server;

#[test]
fn the_cookie_is_signed_not_encrypted_and_lasts_a_year() {
    let server = Server::start();
    let mut browser = server.two_players().with_htmx();
    let cookie = browser.play("b2").header("set-cookie").unwrap();
    for part in ["HttpOnly", "SameSite=Lax", "Max-Age=31536000", ".human.hard."] {
        assert!(cookie.contains(part), "{part} is not in {cookie}");
    }
    assert!(!cookie.contains("Secure"));
}

#[test]
fn game_settings_and_score_survive_a_server_restart() {
    let mut server = Server::start();
    let mut browser = server.open("/new?opponent=human&first=o");
    browser.play("a1 a2 b1 b2 c1");
    browser.follow("#restart");
    browser.play("b2");
    server.restart();
    let page = browser.play("a1");
    assert_eq!((page.marks().as_str(), page.score()), ("x:a1 o:b2", [0, 1, 0]));
}

#[test]
fn a_cookie_that_is_not_ours_gives_a_new_game() {
    let server = Server::start();
    let mut browser = server.two_players();
    let next_move = browser.play("b2").form("#a1");
    let tampered = browser.cookie.clone().unwrap().replace(".human.hard.", ".human.easy.");
    let of_another_key = Server::start().open("/").cookie.unwrap();

    for cookie in [&tampered, &of_another_key, "tictactoe=%ff", "tictactoe="] {
        browser.cookie = Some(cookie.to_owned());
        browser.clone().submit(&next_move).assert_refused(409, "this is a new one");
        assert_eq!((browser.go("/").code, browser.page.marks()), (200, String::new()));
        assert_eq!(browser.play("a1").marks(), "x:a1 o:b2");
    }
}

#[test]
fn a_signed_cookie_of_an_unknown_format_gives_a_new_game() {
    use actix_web::cookie::{Cookie, CookieJar, Key};

    let secret = "a secret of thirty-two characters";
    let server = Server::custom(&[], |command, _| {
        command.env("TICTACTOE_SECRET_KEY", secret);
    });
    for content in [r#"{"v":1,"state":{"play":"99.new"}}"#, r#"{"v":1,"state":{"play":[1]}}"#, "?"]
    {
        let mut jar = CookieJar::new();
        jar.signed_mut(&Key::derive_from(secret.as_bytes())).add(Cookie::new("tictactoe", content));
        let mut browser = server.browser();
        browser.cookie = Some(jar.get("tictactoe").unwrap().encoded().to_string());
        assert_eq!(browser.go("/").code, 200);
        assert_eq!(browser.play("a1").marks(), "x:a1 o:b2");
    }
}

#[test]
fn blocked_cookies_are_named_at_the_first_move() {
    let server = Server::start();
    for start in ["/", "/new?opponent=human"] {
        let mut browser = server.browser();
        browser.blocks_cookies = true;
        browser.go(start);
        browser.press("#b2").assert_refused(400, "Allow cookies");
    }
}

#[test]
fn another_sites_image_cannot_replace_the_cookie() {
    let server = Server::start();
    let image = server.browser().with_header("sec-fetch-site", "cross-site");
    let page = image.with_header("sec-fetch-dest", "image").send("GET", "/new", "");
    assert_eq!(page.header("set-cookie"), None);
}

#[test]
fn another_apps_malformed_cookie_does_not_hide_the_game() {
    use std::io::{Read, Write};

    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("b2");
    let mut socket = server.connect();
    let head = format!("GET / HTTP/1.0\r\ncookie: {}; bare; other=", browser.cookie.unwrap());
    socket.write_all(&[head.as_bytes(), b"caf\xe9\r\n\r\n"].concat()).unwrap();
    let mut reply = String::new();
    socket.read_to_string(&mut reply).unwrap();
    assert!(reply.contains("X played b2") && !reply.contains("set-cookie"));
}
