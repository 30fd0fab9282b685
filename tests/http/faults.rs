//! What the host's disk and the visitor's network can do to the server.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::{Command, Stdio},
    time::Duration,
};

use crate::{
    command_line::one_line_error,
    online::host::{Events, Host},
    server::{Server, binary, program},
};

#[test]
fn a_data_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = file.path().join("data");
    for secret in [None, Some("a secret of thirty-two characters")] {
        let error = one_line_error(
            binary(&folder).envs(secret.map(|secret| ("TICTACTOE_SECRET_KEY", secret))),
        );
        assert!(
            error.contains(folder.to_str().unwrap()) && error.contains("Not a directory"),
            "{error}"
        );
    }
    assert!(one_line_error(&mut binary(file.path())).contains("is a file: name a folder"));
}

#[test]
fn a_damaged_database_is_named_and_left_as_it_is() {
    let mut host = Host::sqlite();
    host.pair("");
    host.server.terminate();
    let file = host.server.dir.path().join("games.sqlite");
    let whole = fs::read(&file).unwrap();
    let scribbled = [&whole[..8192], &vec![0xa5; whole.len() - 8192]].concat();
    for damaged in [
        &b"this is no database, but it is long enough to be taken for one".repeat(9),
        &whole[..5000],
        &scribbled,
    ] {
        fs::write(&file, damaged).unwrap();
        let error = one_line_error(&mut binary(host.server.dir.path()));
        assert!(error.contains("games.sqlite: the database is damaged"), "{error}");
        assert!(fs::read(&file).unwrap() == damaged);
    }
}

#[test]
fn a_damaged_game_is_named_and_harms_no_other() {
    let host = Host::sqlite();
    let mut broken = host.invite("");
    host.execute("UPDATE games SET record = '1.scribble'");
    broken.reload().assert_refused(503, "damaged");
    host.pair("")[0].play("b2");
}

#[test]
fn a_database_that_cannot_be_reached_is_named_without_its_password() {
    let dir = tempfile::tempdir().unwrap();
    let nowhere = format!("postgres://me:hunter2@localhost/games?host={}", dir.path().display());
    for (url, cause) in
        [(nowhere.as_str(), "cannot be reached"), ("mysql://me:hunter2@localhost", "postgres://")]
    {
        let error = one_line_error(binary(dir.path()).env("DATABASE_URL", url));
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}

/// The binary, unable to make any file larger than `blocks` of 512 bytes.
pub fn with_little_room(dir: &std::path::Path, blocks: u32) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &format!("ulimit -S -f {blocks}; exec \"$0\" \"$@\""), &program()]);
    command.env_clear().env("TICTACTOE_DATA_DIR", dir).env("PORT", "0");
    command
}

#[test]
fn with_no_room_for_a_key_none_is_left_half_written() {
    let dir = tempfile::tempdir().unwrap();
    assert!(
        one_line_error(&mut with_little_room(dir.path(), 0)).contains("cannot write a signing key")
    );
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);
}

#[test]
fn with_no_room_at_the_start_local_games_go_on_and_online_ones_wait_for_room() {
    let mut host = Host::sqlite();
    let [mut x, _] = host.pair("");
    let mut alone = host.server.open("/");
    alone.play("a1");
    host.server.terminate();
    let mut command = with_little_room(host.server.dir.path(), 1);
    host.server.start_again(command.stderr(Stdio::null()));

    assert!(alone.play("b1").marks().contains("o:c1"));
    x.clone().reload().assert_refused(503, "the disk is full");
    let page = host.server.open("/readyz").page;
    assert_eq!((page.code, page.html()), (503, "the disk is full\n"));
    #[cfg(target_os = "linux")]
    {
        let (pid, no_limit) =
            (host.server.process.id() as i32, (rlimit::INFINITY, rlimit::INFINITY));
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some(no_limit), None).unwrap();
        crate::deadline::eventually("it is ready", || host.server.open("/readyz").page.code == 200);
    }
    #[cfg(not(target_os = "linux"))]
    host.server.restart();
    x.play("b2");
}

#[test]
fn with_no_room_for_a_game_the_cause_is_named_and_nothing_is_lost() {
    let mut host = Host::sqlite();
    let [mut x, _] = host.pair("");
    host.server.terminate();
    let mut command = with_little_room(host.server.dir.path(), 200);
    host.server.start_again(command.stderr(Stdio::null()));

    let mut pages = (0..100).map(|_| host.invite("").page);
    pages.find(|page| page.code != 200).unwrap().assert_refused(503, "cannot be written to");
    assert_eq!(host.server.open("/").play("a1").marks(), "x:a1 o:b2");
    host.server.restart();
    x.play("b2");
}

#[test]
fn sigterm_ends_streams_cleanly_and_the_log_holds_no_secrets() {
    let mut server = Server::logging(&["--log-level", "debug"]);
    let mut browser = server.open("/");
    browser.press("#invite");
    browser.clone().go(&format!("{}/nowhere", browser.address));
    let seat_link = browser.page.attr("#seat-link", "href");
    server.browser().go(&seat_link);
    let mut events = Events::open(&browser).unwrap();
    events.reach(&browser);
    let log = server.stop_and_read_log();
    assert_eq!(events.next(), None);

    assert!(
        log.contains("method=GET route=\"/g/{id}\" status=200") && log.contains("stopping"),
        "{log}"
    );
    let key = fs::read_to_string(server.dir.path().join("signing.key")).unwrap();
    for secret in [
        &key[..16],
        seat_link.rsplit('/').next().unwrap(),
        &browser.address[3..],
        &browser.cookie.unwrap()[10..30],
    ] {
        assert!(!log.contains(secret), "{log}");
    }
}

#[test]
fn long_addresses_and_headers_are_refused_with_their_limits() {
    let server = Server::start();
    server.open(&format!("/review?moves={}", "a".repeat(9000))).page.assert_refused(414, "8192");
    server
        .browser()
        .with_header("x-filler", &"a".repeat(33_000))
        .go("/")
        .assert_refused(431, "32768");
}

#[test]
fn a_request_that_stalls_is_cut_off() {
    let server = Server::start();
    let stalls = [
        "",
        "GET / HTTP/1.1\r\nhost: te",
        "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n|GET / HTTP/1.1\r\nhost: te",
        "POST / HTTP/1.1\r\nhost: test\r\ncontent-length: 50\r\n\r\nv=",
        "POST / HTTP/1.1\r\nhost: test\r\ntransfer-encoding: chunked\r\n\r\n2\r\nv=\r\n",
        "GET / HTTP/1.1\r\nhost: test\r\ncontent-length: 50\r\n\r\n",
        "GET / HTTP/1.1\r\nhost: test\r\ntransfer-encoding: chunked\r\n\r\n",
    ];
    let sockets = stalls.map(|stall| {
        let mut socket = server.connect();
        for (index, part) in stall.split('|').enumerate() {
            // A second request begins only once the first has its answer.
            if index > 0 {
                assert!(socket.read(&mut [0; 1024]).unwrap() > 0);
            }
            socket.write_all(part.as_bytes()).unwrap();
        }
        socket
    });
    let is_left_open = |mut socket: &TcpStream| {
        socket.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        socket
            .read_to_end(&mut Vec::new())
            .is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
    };
    let open: Vec<_> = stalls
        .iter()
        .zip(&sockets)
        .filter(|(_, socket)| is_left_open(socket))
        .map(|(stall, _)| stall)
        .collect();
    assert!(open.is_empty(), "{open:?}");
}

#[test]
fn only_a_few_large_requests_are_let_in_at_once() {
    let server = Server::start();
    let unfinished = format!("GET / HTTP/1.1\r\nx-filler: {}", "a".repeat(20_000));
    let sockets: Vec<TcpStream> = (0..200).map(|_| server.connect()).collect();
    for mut socket in &sockets {
        let _ = socket.write_all(unfinished.as_bytes());
    }
    assert_eq!(server.open("/").play("a1").marks(), "x:a1 o:b2");
    let is_answered = |mut socket: &TcpStream| {
        socket.write_all(b"\r\nhost: test\r\n\r\n").is_ok() && socket.read_exact(&mut [0]).is_ok()
    };
    let answered = sockets.iter().filter(|socket| is_answered(socket)).count();
    assert!((1..=128).contains(&answered), "{answered}");
}

#[test]
fn idle_connections_that_once_sent_a_large_request_shut_out_no_other() {
    let server = Server::with(&["--keep-alive", "60"]);
    let large =
        format!("GET /healthz HTTP/1.1\r\nhost: test\r\nx-filler: {}\r\n\r\n", "a".repeat(20_000));
    let ask = |_| {
        let mut socket = server.connect();
        socket.write_all(large.as_bytes()).unwrap();
        let mut status = [0; 12];
        socket.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        socket
    };
    let _idle: Vec<TcpStream> = (0..200).map(ask).collect();
}
