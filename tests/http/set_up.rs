//! A slip in the set-up is named, and destroys nothing.

use std::collections::BTreeMap;

use crate::{
    client::Browser,
    command_line::one_line_error,
    online::host::Host,
    server::{Server, binary},
};

/// A browser's cookies for one host name, which every port of it shares.
#[derive(Default)]
struct Jar(BTreeMap<String, String>);

impl Jar {
    fn header(&self) -> String {
        self.0.values().cloned().collect::<Vec<_>>().join("; ")
    }

    fn visit(&mut self, server: &Server, path: &str) -> Browser {
        let mut browser = server.browser();
        browser.cookie = Some(self.header());
        browser.go(path);
        self.keep(&browser);
        browser
    }

    fn keep(&mut self, browser: &Browser) {
        for cookie in browser.cookie.as_ref().unwrap().split("; ") {
            let (name, _) = cookie.split_once('=').unwrap();
            self.0.insert(name.to_owned(), cookie.to_owned());
        }
    }

    fn play(&mut self, server: &Server, square: &str) -> String {
        let mut browser = self.visit(server, "/");
        browser.cookie = Some(self.header());
        let marks = browser.play(square).marks();
        self.keep(&browser);
        marks
    }
}

#[test]
fn a_visit_under_another_key_costs_neither_the_game_nor_a_seat() {
    let (host, other) = (Host::sqlite(), Server::start());
    let [x, _] = host.pair("");
    let mut jar = Jar::default();
    jar.keep(&x);
    assert_eq!(jar.play(&host.server, "a1"), "x:a1 o:b2");
    assert_eq!(jar.play(&other, "c3"), "o:b2 x:c3");

    assert_eq!(jar.visit(&host.server, "/").page.marks(), "x:a1 o:b2");
    assert_eq!(jar.visit(&other, "/").page.marks(), "o:b2 x:c3");
    jar.visit(&host.server, &x.address).play("b2");
}

#[test]
fn a_server_that_forgets_its_key_again_and_again_does_not_fill_the_browser() {
    let first = Server::start();
    let mut jar = Jar::default();
    jar.keep(&first.open("/"));
    jar.play(&first, "a1");
    for _ in 0..6 {
        assert_eq!(jar.play(&Server::start(), "c3"), "o:b2 x:c3");
    }
    assert_eq!(jar.0.len(), 4);
    assert_eq!(jar.visit(&first, "/").page.marks(), "x:a1 o:b2");
}

#[test]
fn a_second_server_on_one_folder_refuses_to_start() {
    let host = Host::sqlite();
    let error = one_line_error(&mut binary(host.server.dir.path()));
    assert!(error.contains("another tictactoe is using"), "{error}");
    host.pair("")[0].play("b2");
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_left_as_it_is() {
    let mut host = Host::sqlite();
    host.server.terminate();
    host.execute(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
         VALUES (999, 'later', TRUE, x'00', 0); PRAGMA wal_checkpoint(TRUNCATE)",
    );
    let file = host.server.dir.path().join("games.sqlite");
    let before = std::fs::read(&file).unwrap();
    let error = one_line_error(&mut binary(host.server.dir.path()));
    assert!(error.contains("is from a newer version"), "{error}");
    assert!(std::fs::read(&file).unwrap() == before);
}

#[test]
fn a_variable_that_is_empty_is_as_if_unset() {
    let dir = tempfile::tempdir().unwrap();
    let help =
        String::from_utf8(crate::deadline::output_of(binary(dir.path()).arg("--help")).stdout)
            .unwrap();
    let variables = help.split("[env: ").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap());
    let variables: Vec<&str> = variables.chain(["TICTACTOE_SECRET_KEY"]).collect();
    assert!(variables.len() > 12, "{variables:?}");
    let server = Server::custom(&["--port", "0"], |command, home| {
        command.env("HOME", home).envs(variables.iter().map(|name| (name, "")));
    });
    assert_eq!(server.open("/").play("a1").marks(), "x:a1 o:b2");
}

#[test]
fn a_proxy_that_the_host_has_not_mentioned_is_warned_of_once() {
    for (args, warnings) in [(&[][..], 1), (&["--trust-proxy"], 0)] {
        let mut server = Server::logging(args);
        let mut browser = server.browser().with_header("x-forwarded-for", "192.0.2.1");
        browser.go("/");
        browser.press("#invite");
        let log = server.stop_and_read_log();
        assert_eq!(log.matches("add --trust-proxy").count(), warnings, "{log}");
    }
}

#[test]
fn the_binary_checks_the_health_of_a_server() {
    let mut server = Server::start();
    let mut check = binary(server.dir.path());
    check.env("PORT", server.port()).arg("--check-health");
    assert!(check.status().unwrap().success());
    server.terminate();
    assert!(one_line_error(&mut check).contains("no healthy server"));
}
