//! `tictactoe backup`, and the backups and restores of docs/hosting.md with only their places changed.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    command_line::one_line_error,
    deadline::output_of,
    faults::with_little_room,
    online::{cluster::Postgres, host::Host},
    server::{Server, binary, program},
};

/// Runs the block that begins with these words. `home` stands in for /var/backups.
pub fn run_documented(start: &str, data_dir: &Path, home: &Path, database_url: &str) {
    let mut blocks = include_str!("../../docs/hosting.md").split("```sh\n");
    let script =
        blocks.find(|block| block.starts_with(start)).unwrap().split("```").next().unwrap();
    let script = script
        .replace("/var/lib/tictactoe", data_dir.to_str().unwrap())
        .replace("/var/backups", home.to_str().unwrap());
    // The test stops and starts the server itself.
    let stand_ins = format!("systemctl() {{ :; }}\ntictactoe() {{ '{}' \"$@\"; }}", program());
    let mut shell = Command::new("/bin/sh");
    shell.args(["-ec", &format!("{stand_ins}\n{script}")]).env("DATABASE_URL", database_url);
    let output = output_of(&mut shell);
    assert!(output.status.success(), "{script}{}", String::from_utf8_lossy(&output.stderr));
}

fn back_up(data_dir: &Path, target: &Path) -> String {
    let output = output_of(binary(data_dir).arg("backup").arg(target));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[test]
fn the_documented_backup_restores_games_and_seats_to_the_folders_owner() {
    let (mut host, home) = (Host::sqlite(), tempfile::tempdir().unwrap());
    let folder = host.server.dir.path().to_owned();
    let [mut x, mut o] = host.pair("");
    x.play("b2");
    run_documented("tictactoe --data-dir", &folder, home.path(), "");
    o.reload();
    o.play("a1");
    host.server.kill();
    fs::remove_file(folder.join("signing.key")).unwrap();
    // As under the unit, where root restores into a folder that is the service's.
    if folder.metadata().unwrap().uid() == 0 {
        std::os::unix::fs::chown(&folder, Some(61234), None).unwrap();
    }

    run_documented("systemctl stop", &folder, home.path(), "");
    for file in ["signing.key", "games.sqlite"] {
        assert_eq!(folder.join(file).metadata().unwrap().uid(), folder.metadata().unwrap().uid());
    }
    host.server.restart();
    assert_eq!(o.reload().marks(), "x:b2");
    o.play("c3");
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_documented_dump_restores_over_the_old_database_and_into_a_new_one() {
    let (mut host, home) = (Host::postgres(), tempfile::tempdir().unwrap());
    let (folder, url) = (host.server.dir.path().to_owned(), host.cluster.as_ref().unwrap().url());
    let [mut x, mut o] = host.pair("");
    (host.second, o.origin) = (None, host.server.url.clone());
    x.play("b2");
    run_documented("umask", &folder, home.path(), &url);
    o.reload();
    o.play("a1");
    let empty = Postgres::create();
    for url in [url, empty.url()] {
        host.server.kill();
        run_documented("pg_restore", &folder, home.path(), &url);
        host.server.start_again(binary(&folder).env("DATABASE_URL", url));
        assert_eq!(o.reload().marks(), "x:b2");
        o.play("c3");
    }
}

#[test]
fn a_backup_is_a_private_data_folder_and_can_be_brought_up_to_date_after_it_was_used() {
    let (host, home) = (Host::sqlite(), tempfile::tempdir().unwrap());
    let (source, target) = (host.server.dir.path(), home.path().join("it's here/sauvegarde é"));
    let [mut x, o] = host.pair("");
    for marks in ["", "x:b2"] {
        assert!(back_up(source, &target).contains("the games and the key"));
        crate::privacy::assert_private(&target);
        let restored = Server::with(&["--data-dir", target.to_str().unwrap()]);
        let mut visitor = o.clone();
        visitor.origin = restored.url.clone();
        assert_eq!(visitor.reload().marks(), marks);
        assert!(
            one_line_error(binary(source).arg("backup").arg(&target))
                .contains("another tictactoe is using")
        );
        if marks.is_empty() {
            // This stays in the log of the old backup, since its server is killed.
            let mut mover = x.clone();
            mover.origin = restored.url.clone();
            mover.play("a1");
            x.play("b2");
        }
    }
}

#[test]
fn a_backup_that_fails_leaves_the_last_one_as_it_was() {
    let (mut host, target) = (Host::sqlite(), tempfile::tempdir().unwrap());
    host.pair("");
    let source = host.server.dir.path().to_owned();
    back_up(&source, target.path());
    let good = contents(target.path());
    let fails_with = |mut command: Command, cause: &str| {
        let error = one_line_error(command.arg("backup").arg(target.path()));
        assert!(error.contains(cause), "{error}");
        assert!(contents(target.path()) == good);
    };
    fails_with(with_little_room(&source, 8), "cannot copy");
    let fresh = Server::start();
    fails_with(binary(fresh.dir.path()), "another signing key");
    fs::copy(source.join("signing.key"), fresh.dir.path().join("signing.key")).unwrap();
    fails_with(binary(fresh.dir.path()), "another database");
    fs::remove_file(fresh.dir.path().join("signing.key")).unwrap();
    fails_with(binary(fresh.dir.path()), "another database");
    host.server.terminate();
    let file = source.join("games.sqlite");
    let whole = fs::read(&file).unwrap();
    for damaged in [&[][..], &whole[..5000]] {
        fs::write(&file, damaged).unwrap();
        fails_with(binary(&source), "damaged");
    }
    fs::write(source.join("signing.key"), "half").unwrap();
    fails_with(binary(&source), "signing.key is damaged");
}

#[test]
fn a_backup_says_what_it_cannot_hold() {
    let secret = ("TICTACTOE_SECRET_KEY", "a secret of thirty-two characters");
    let server = Server::custom(&[], |command, _| {
        command.envs([secret]);
    });
    let (source, home) = (server.dir.path(), tempfile::tempdir().unwrap());
    let target = home.path().join("backup");
    let refusal = |command: &mut Command| one_line_error(command.arg("backup").arg(&target));
    assert!(refusal(&mut binary(home.path())).contains("no games.sqlite"));
    assert!(
        refusal(binary(source).env("DATABASE_URL", "postgres://localhost/x")).contains("pg_dump")
    );
    assert!(!target.exists());
    assert!(one_line_error(binary(source).arg("backup").arg(source.join("."))).contains("itself"));
    assert!(back_up(source, &target).contains("Keep TICTACTOE_SECRET_KEY too"));
}
