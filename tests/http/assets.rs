use std::io::Read;

use crate::{client::Page, languages::tags, server::Server};

fn assets_of(page: &Page) -> Vec<String> {
    let address = |element: scraper::ElementRef| {
        let (_, address) =
            element.value().attrs().find(|(name, _)| ["href", "src"].contains(name)).unwrap();
        address.split('#').next().unwrap().to_owned()
    };
    let mut addresses = page.all("link[href], script[src], use", address);
    addresses.dedup();
    addresses
}

/// The size of a response as it is sent, headers included.
pub fn wire_size(page: &Page) -> usize {
    let headers = page.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    "HTTP/1.1 200 OK\r\n\r\n".len() + headers.sum::<usize>() + page.bytes.len()
}

#[test]
fn a_first_visit_moves_at_most_30_kb() {
    let server = Server::start();
    for tag in tags() {
        let visitor = server.browser().with_header("accept-language", tag);
        let assets = assets_of(visitor.clone().go("/"));
        // Browsers offer brotli only over HTTPS and on localhost.
        for accepted in ["gzip, deflate", "gzip, deflate, br, zstd"] {
            let mut browser = visitor.clone().with_header("accept-encoding", accepted);
            let paths = assets.iter().map(String::as_str).chain(["/"]);
            let total: usize = paths.map(|path| wire_size(browser.go(path))).sum();
            println!("first visit in {tag} with {accepted}: {total} bytes");
            assert!(total <= 30_000, "{total} bytes in {tag} with {accepted}");
        }
    }
}

#[test]
fn assets_are_cached_for_good_and_the_same_in_every_encoding() {
    let server = Server::start();
    for path in assets_of(&server.open("/").page) {
        let get = |accepted| {
            server.browser().with_header("accept-encoding", accepted).send("GET", &path, "")
        };
        let (plain, gzip, brotli) = (get("gzip;q=0"), get("gzip"), get("gzip;q=0.9, br"));
        assert!(plain.header("cache-control").unwrap().contains("immutable"));
        assert_eq!(
            (plain.header("set-cookie"), plain.header("vary")),
            (None, Some("accept-encoding"))
        );

        let (mut from_gzip, mut from_brotli) = (Vec::new(), Vec::new());
        flate2::read::GzDecoder::new(&gzip.bytes[..]).read_to_end(&mut from_gzip).unwrap();
        brotli::Decompressor::new(&brotli.bytes[..], 4096).read_to_end(&mut from_brotli).unwrap();
        assert!(from_gzip == plain.bytes && from_brotli == plain.bytes, "{path}");
    }
}

#[test]
fn pages_have_a_strict_policy_and_nothing_inline() {
    let server = Server::start();
    let mut browser = server.two_players();
    for page in [browser.play("a1 a2 b1 b2 c1").clone(), browser.go("/nowhere").clone()] {
        let policy = page.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        assert!(!page.has("style, [style], script:not([src])"));
    }
}
