use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use super::host::Events;
use crate::{client::Browser, server::Server};

fn from(browser: &Browser, address: &str) -> Browser {
    browser.clone().with_header("x-forwarded-for", address)
}

/// Invites until refused, each time from the address that `claim` gives.
fn games_until_refused(browser: &Browser, claim: impl Fn(usize) -> String) -> usize {
    let form = browser.page.form("#invite");
    let mut pages =
        (0..300).map(|count| from(browser, &claim(count)).send("POST", &form.action, &form.body()));
    let (count, refusal) = pages.by_ref().enumerate().find(|(_, page)| page.code != 303).unwrap();
    refusal.assert_refused(429, "the limit is 200");
    assert!(refusal.header("retry-after").is_some() && refusal.has("#board"));
    count
}

#[test]
fn a_forwarded_address_is_ignored_unless_the_host_trusts_it() {
    let server = Server::start();
    let mut browser = server.open("/");
    assert!(games_until_refused(&browser, |count| format!("2001:db8:{count}::1")) >= 200);
    assert_eq!(browser.play("a1").marks(), "x:a1 o:b2");
}

#[test]
fn behind_a_proxy_only_the_address_that_it_adds_counts() {
    let server = Server::with(&["--trust-proxy"]);
    let browser = server.open("/");
    games_until_refused(&browser, |count| format!("2001:db8:{count}::1, 2001:db8:ffff::{count}"));
    assert_eq!(from(&browser, "192.0.2.2").press("#invite").code, 200);
}

#[test]
fn streams_are_limited_by_address_and_freed_when_closed() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.press("#invite");
    let held: Vec<Events> = (0..400).map(|_| Events::open(&browser).unwrap()).collect();
    assert!(Events::open(&browser).err().unwrap().contains("429"));
    browser.clone().follow("#wait").assert_refused(429, "the limit is 400");
    drop(held);
    assert!((0..10_000).any(|_| Events::open(&browser).is_ok()));
}

#[test]
fn behind_two_proxies_the_address_that_the_first_adds_counts() {
    let server = Server::with(&["--proxies", "2"]);
    let browser = server.open("/");
    games_until_refused(&browser, |count| format!("2001:db8:{count}::1, 192.0.2.1, 192.0.2.99"));
    assert_eq!(from(&browser, "192.0.2.2, 192.0.2.99").press("#invite").code, 200);
}

#[test]
fn the_host_sets_the_limit_on_streams() {
    let server = Server::with(&["--max-streams", "3"]);
    let mut browser = server.open("/");
    browser.press("#invite");
    let opened: Vec<_> = (0..4).map(|_| Events::open(&browser)).collect();
    assert_eq!(opened.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true, false]);
    assert_eq!(browser.reload().code, 200);
}

#[test]
fn a_connection_past_the_hosts_limit_waits_for_a_place() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let server = Server::with(&["--max-connections", &cores.to_string(), "--keep-alive", "60"]);
    let ask = || {
        let mut socket = server.connect();
        socket.write_all(b"GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n").unwrap();
        socket
    };
    let is_answered = |mut socket: &TcpStream, seconds| {
        socket.set_read_timeout(Some(Duration::from_secs(seconds))).unwrap();
        socket.read_exact(&mut [0]).is_ok()
    };
    let held: Vec<_> = (0..cores).map(|_| ask()).collect();
    assert!(held.iter().all(|socket| is_answered(socket, 30)));
    let late = ask();
    assert!(!is_answered(&late, 1));
    drop(held);
    assert!(is_answered(&late, 30));
}

#[test]
fn the_host_raises_the_limits_for_a_school() {
    let server = Server::with(&["--visitors-per-ip", "500"]);
    let mut browser = server.open("/");
    let form = browser.page.form("#invite");
    for _ in 0..499 {
        assert_eq!(browser.send("POST", &form.action, &form.body()).code, 303);
    }
    browser.press("#invite");
    let _held: Vec<Events> = (0..500).map(|_| Events::open(&browser).unwrap()).collect();
    assert!((0..500).all(|_| server.browser().send("GET", "/r/CCCCCC", "").code == 404));
}

#[test]
fn as_many_pupils_as_may_share_an_address_can_open_the_lesson_or_the_puzzle_at_once() {
    use std::io::{Read, Write};

    let server = Server::start();
    for path in ["/minimax", "/puzzle"] {
        let sockets = Vec::from_iter((0..200).map(|_| server.connect()));
        for mut socket in &sockets {
            socket
                .write_all(format!("GET {path} HTTP/1.1\r\nhost: test\r\n\r\n").as_bytes())
                .unwrap();
        }
        for mut socket in &sockets {
            let mut status = [0; 12];
            socket.read_exact(&mut status).unwrap();
            assert_eq!(&status, b"HTTP/1.1 200", "{path}");
        }
    }
}
