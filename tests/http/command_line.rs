use std::{fs, process::Command};

use crate::{
    deadline::output_of,
    server::{Server, binary},
};

/// Expects the binary to stop with a single line on standard error, and returns that line.
#[track_caller]
pub fn one_line_error(command: &mut Command) -> String {
    let output = output_of(command);
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    error
}

#[test]
fn help_and_version_are_printed() {
    let dir = tempfile::tempdir().unwrap();
    let run = |flag| String::from_utf8(output_of(binary(dir.path()).arg(flag)).stdout).unwrap();
    assert_eq!(run("--version").trim(), concat!("tictactoe ", env!("CARGO_PKG_VERSION")));
    for name in [
        "--host",
        "--port",
        "--data-dir",
        "--public-url",
        "--database-url",
        "--think-ms",
        "TICTACTOE_SECRET_KEY",
    ] {
        assert!(run("--help").contains(name), "{name}");
    }
}

#[test]
fn the_health_check_answers_without_a_cookie() {
    let page = Server::start().open("/healthz").page;
    assert_eq!((page.code, page.header("set-cookie")), (200, None));
}

#[cfg(target_os = "linux")]
#[test]
fn the_data_folder_is_the_platforms_unless_one_is_given() {
    let server = Server::custom(&[], |command, home| {
        command.env_remove("TICTACTOE_DATA_DIR").env("HOME", home);
    });
    assert!(server.dir.path().join(".local/share/tictactoe/games.sqlite").exists());
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let error = one_line_error(binary(server.dir.path()).args(["--port", server.port()]));
    assert!(error.contains(&format!("port {} is already in use", server.port())), "{error}");
}

#[test]
fn a_bad_key_is_named_and_never_replaced() {
    let dir = tempfile::tempdir().unwrap();
    let error = one_line_error(binary(dir.path()).env("TICTACTOE_SECRET_KEY", "hunter2"));
    assert!(error.contains("TICTACTOE_SECRET_KEY is too short") && !error.contains("hunter2"));

    let file = dir.path().join("signing.key");
    fs::write(&file, "abc").unwrap();
    assert!(one_line_error(&mut binary(dir.path())).contains("signing.key is damaged"));
    assert_eq!(fs::read_to_string(file).unwrap(), "abc");
}

#[cfg(unix)]
#[test]
fn the_generated_key_is_private_and_can_be_given_to_another_server() {
    use std::os::unix::fs::PermissionsExt;

    let first = Server::start();
    let file = first.dir.path().join("signing.key");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    let second = Server::custom(&[], |command, _| {
        command.env("TICTACTOE_SECRET_KEY", fs::read_to_string(file).unwrap());
    });

    let mut browser = first.two_players();
    browser.play("b2");
    browser.origin = second.url.clone();
    assert_eq!(browser.play("a1").marks(), "o:a1 x:b2");
}

#[test]
fn a_host_with_a_port_is_told_what_to_write() {
    let dir = tempfile::tempdir().unwrap();
    for (host, advice) in [
        ("0.0.0.0:80", "--host 0.0.0.0 --port 80"),
        ("localhost:3000", "--host localhost --port 3000"),
        ("[::1]:80", "--host ::1 --port 80"),
        ("http://localhost", "--public-url"),
    ] {
        let error =
            String::from_utf8(output_of(binary(dir.path()).args(["--host", host])).stderr).unwrap();
        assert!(error.contains(advice), "{error}");
    }
}
