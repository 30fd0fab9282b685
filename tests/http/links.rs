//! Links as they come out of a sentence or a chat app.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::{online::host::Host, server::Server};

/// What a browser encodes, besides all that is not ASCII.
const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'"');

#[test]
fn a_final_slash_or_punctuation_changes_nothing() {
    let host = Host::sqlite();
    let game = host.invite("size=4").address;
    let addresses =
        ["/new?size=5", "/review?moves=b2,a1&at=1", "/games", "/boards", "/minimax", &game];
    for address in addresses {
        let shown = |address: &str| {
            let page = host.server.open(address).page;
            (page.code, page.text("title"), page.ids("#board button"))
        };
        let clean = shown(address);
        assert_eq!(clean.0, 200);
        let marks = [
            "/",
            ".",
            ")",
            ").",
            ",",
            "!",
            "\"",
            " ",
            "”",
            "。",
            "،",
            "؟",
            "！",
            "\u{200f}",
            "؟\u{200f}",
            "🙂",
        ];
        for mark in marks.map(|mark| utf8_percent_encode(mark, ENCODED)) {
            assert_eq!(shown(&format!("{address}{mark}")), clean, "{address}{mark}");
        }
        assert_eq!(shown(&address.replace('?', "/?")), clean, "{address}");
    }
}

#[test]
fn a_link_that_was_escaped_for_html_opens_its_game() {
    let page = Server::start().open("/review?size=15&amp;moves=h8,i9").page;
    assert_eq!(page.marks(), "x:h8 o:i9");
}
