//! What a host can see of a running server.

use std::io::{BufRead, BufReader, Read, Write};

use crate::{
    client::Browser,
    command_line::one_line_error,
    deadline::output_of,
    online::host::Events,
    server::{Server, binary},
};

/// A server, and a browser that is pointed at its metrics.
pub fn with_metrics() -> (Server, Browser) {
    with_metrics_and(&[])
}

pub fn with_metrics_and(args: &[&str]) -> (Server, Browser) {
    let mut server = Server::logging(&[&["--metrics", "127.0.0.1:0"], args].concat());
    let mut log = BufReader::new(server.process.stderr.as_mut().unwrap()).lines();
    let line =
        log.find_map(|line| line.ok().filter(|line| line.contains("serving /metrics"))).unwrap();
    let port: String =
        line.split_once("127.0.0.1:").unwrap().1.chars().take_while(char::is_ascii_digit).collect();
    (server, Browser::new(&format!("http://127.0.0.1:{port}")))
}

#[test]
fn metrics_count_by_route_and_hold_nothing_private() {
    let (server, mut prometheus) = with_metrics();
    let mut inviter = server.open("/");
    inviter.press("#invite");
    let _stream = Events::open(&inviter).unwrap();
    let mut teacher = server.open("/games");
    teacher.press("#open-room");
    server.open("/made-up-path");

    let page = prometheus.go("/metrics");
    assert!(page.header("content-type").unwrap().starts_with("text/plain; version=0.0.4"));
    let lines: Vec<&str> = page.html().lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.iter().all(|line| line.starts_with("tictactoe_")));
    for expected in [
        r#"tictactoe_http_requests_total{method="GET",route="/g/{id}",status="200"} 1"#,
        r#"tictactoe_http_requests_total{method="GET",route="other",status="404"} 1"#,
        r#"tictactoe_http_request_duration_seconds_count{method="POST",route="/games"} 2"#,
        r#"tictactoe_searches{queue="move"} 0"#,
        r#"tictactoe_games{state="unfinished"} 1"#,
        "tictactoe_open_streams 1",
        "tictactoe_rooms 1",
    ] {
        assert!(lines.contains(&expected), "{expected} is not in {lines:#?}");
    }
    assert!(page.html().contains(r#"tictactoe_database_duration_seconds_count{pool="write"}"#));
    for private in [&inviter.address[3..], &teacher.address[3..], "made-up", "127.0.0.1"] {
        assert!(!page.html().contains(private), "{private}");
    }
}

#[test]
fn metrics_and_the_site_each_keep_to_their_own_port() {
    let (server, mut prometheus) = with_metrics();
    assert_eq!((server.open("/metrics").page.code, prometheus.go("/games").code), (404, 404));
}

#[test]
fn a_bad_or_busy_address_for_metrics_is_named() {
    let (other, dir) = (Server::start(), tempfile::tempdir().unwrap());
    let refusal = output_of(binary(dir.path()).args(["--metrics", "9100"])).stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("give a host and a port"));
    let taken = format!("127.0.0.1:{}", other.port());
    let error = one_line_error(binary(dir.path()).args(["--metrics", &taken]));
    assert!(error.contains("--metrics") && error.contains(other.port()), "{error}");
}

#[test]
fn a_server_that_can_store_games_is_ready() {
    let page = Server::start().open("/readyz").page;
    assert_eq!((page.code, page.header("set-cookie")), (200, None));
}

#[test]
fn what_is_turned_away_or_times_out_is_counted_each_time_and_logged_once() {
    let (mut server, mut prometheus) =
        with_metrics_and(&["--visitors-per-ip", "10", "--max-streams", "1"]);
    let (unused, mut slow) = (server.connect(), server.connect());
    slow.write_all(b"GET / HTTP/1.1\r\nhost: te").unwrap();
    let mut inviter = server.open("/");
    inviter.press("#invite");
    let streams = [(); 4].map(|()| Events::open(&inviter));
    assert_eq!(streams.iter().filter(|stream| stream.is_err()).count(), 3);
    let refused_games = (0..12).filter(|_| server.open("/").press("#invite").code == 429).count();
    for mut socket in [unused, slow] {
        socket.read_to_end(&mut Vec::new()).unwrap();
    }

    let metrics = prometheus.go("/metrics").html().to_owned();
    let log = server.stop_and_read_log();
    for (kind, times) in [
        ("streams_full", 3),
        ("games_limit", refused_games),
        ("unused_connection", 1),
        ("slow_request", 1),
    ] {
        assert!(
            metrics.contains(&format!("tictactoe_failures_total{{kind=\"{kind}\"}} {times}\n")),
            "{metrics}"
        );
        assert_eq!(log.matches(&format!("kind=\"{kind}\"")).count(), 1, "{log}");
    }
}
