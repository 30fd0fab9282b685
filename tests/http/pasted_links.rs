//! The field for a code opens any link of this site, and never leads off it.

use crate::{client::Page, online::host::Host, server::Server};

fn send(server: &Server, text: &str) -> Page {
    let query = serde_urlencoded::to_string([("code", text)]).unwrap();
    server.browser().send("GET", &format!("/rooms?{query}"), "")
}

#[test]
fn an_invitation_and_a_private_link_open() {
    let host = Host::sqlite();
    let inviter = host.invite("");
    for (link, button) in [
        (inviter.page.text("#invite-link"), "#join"),
        (inviter.page.attr("#seat-link", "href"), "#claim"),
    ] {
        let mut browser = host.server.open("/games");
        assert!(browser.submit(&browser.page.form("#code").set("code", &link)).has(button));
    }
}

#[test]
fn a_link_is_found_however_it_was_passed_on() {
    let server = Server::with(&["--public-url", "https://example.org/ttt"]);
    let path = "/ttt/review?size=4&moves=a1,b2";
    for text in [
        "https://example.orgPATH",
        "http://EXAMPLE.org:80PATH#game",
        "example.orgPATH",
        "PATH",
        " \u{feff}\u{200f}https://example.orgPATH\u{200e}\r\n",
        "tictactoe #12 🟨🟩 Solved! 1 hint. https://example.orgPATH.",
        "Look (https://example.orgPATH), or at https://other.example/",
        "<https://example.orgPATH>",
        "“https://example.orgPATH”",
        "[this](https://example.orgPATH)",
        "看这个https://example.orgPATH。",
    ] {
        let page = send(&server, &text.replace("PATH", path));
        assert_eq!(page.header("location"), Some(path), "{text}");
    }
    assert_eq!(send(&server, "EXAMPLE.ORG/TTT/PUZZLE").header("location"), Some("/ttt/puzzle"));
    send(&server, "https://example.org/blog").assert_refused(404, "another site");
}

#[test]
fn it_never_leads_off_the_site() {
    let server = Server::start();
    let (own, host) = (&server.url, server.url.trim_start_matches("http://"));
    for text in [
        "https://other.example/g/abc".to_owned(),
        "//other.example/".to_owned(),
        "/\\other.example/".to_owned(),
        format!("http://{host}@other.example/"),
        format!("https://other.example/?next={own}/"),
    ] {
        send(&server, &text).assert_refused(404, "another site, at other.example");
    }
    for text in [
        format!("{own}//other.example"),
        format!("{own}/./\\other.example"),
        "/.//other.example".into(),
    ] {
        assert_eq!(send(&server, &text).header("location"), Some("/"), "{text}");
    }
    assert_eq!(send(&server, "javascript:alert(1)").code, 404);
}
