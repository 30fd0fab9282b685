use std::{collections::BTreeSet, io::Read};

use crate::{client::Page, languages::tags, server::Server};

const FIRST_VISIT_LIMIT: usize = 44_000;

/// The URLs of the assets that a page names. Those include every module that its scripts import.
fn assets_of(page: &Page) -> BTreeSet<String> {
    let url = |element: scraper::ElementRef| {
        let (_, url) =
            element.value().attrs().find(|(name, _)| ["href", "src"].contains(name)).unwrap();
        url.split('#').next().unwrap().to_owned()
    };
    page.all("link[href*='/static/'], script[src], use", url).into_iter().collect()
}

/// The URLs that a module imports: each string in it that is a relative path.
fn imports_of(url: &str, source: &str) -> Vec<String> {
    let (folder, _) = url.rsplit_once('/').unwrap();
    let (parent, _) = folder.rsplit_once('/').unwrap();
    let resolve = |string: &str| match string.split_once('/')? {
        (".", path) => Some(format!("{folder}/{path}")),
        ("..", path) => Some(format!("{parent}/{path}")),
        _ => None,
    };
    source.split(['"', '\'']).filter_map(resolve).collect()
}

/// The size of a response as it is sent, headers included.
pub fn wire_size(page: &Page) -> usize {
    let headers = page.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    "HTTP/1.1 200 OK\r\n\r\n".len() + headers.sum::<usize>() + page.bytes.len()
}

#[test]
fn a_first_visit_moves_at_most_44_kb() {
    let server = Server::start();
    for tag in tags() {
        let visitor = server.browser().with_header("accept-language", tag);
        let assets = assets_of(visitor.clone().go("/"));
        // Browsers offer brotli only over HTTPS and on localhost.
        for accepted in ["gzip, deflate", "gzip, deflate, br, zstd"] {
            let mut browser = visitor.clone().with_header("accept-encoding", accepted);
            let manifest = format!("/manifest.webmanifest?lang={tag}");
            let paths = assets.iter().map(String::as_str).chain(["/", &manifest]);
            let total: usize = paths.map(|path| wire_size(browser.go(path))).sum();
            println!("first visit in {tag} with {accepted}: {total} bytes");
            assert!(total <= FIRST_VISIT_LIMIT, "{total} bytes in {tag} with {accepted}");
        }
    }
}

/// A module that is not preloaded would cost a round trip, and be left out of the size above.
#[test]
fn a_page_preloads_every_module_that_it_imports() {
    let server = Server::start();
    for path in ["/", "/review", "/minimax", "/puzzle", "/queue/3x3"] {
        let assets = assets_of(&server.open(path).page);
        let mut imports = BTreeSet::new();
        for url in assets.iter().filter(|url| url.ends_with(".js") && !url.contains("/vendor/")) {
            let module = server.browser().send("GET", url, "");
            assert_eq!(module.code, 200, "{url}");
            imports.extend(imports_of(url, str::from_utf8(&module.bytes).unwrap()));
        }
        assert!(!imports.is_empty() && imports.is_subset(&assets), "{path} imports {imports:?}");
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
