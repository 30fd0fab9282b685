//! Runs the backup and the restore of docs/hosting.md, changing only the folder.

use std::{fs, os::unix::fs::MetadataExt, path::Path, process::Command};

use crate::online::host::Host;

fn run_documented(first_word: &str, data_dir: &Path, from: &Path) {
    let blocks = include_str!("../../docs/hosting.md").split("```sh\n");
    let block = blocks.into_iter().find(|block| block.starts_with(first_word)).unwrap();
    let script = block.split("```").next().unwrap();
    let script = script.replace("/var/lib/tictactoe", data_dir.to_str().unwrap());
    let mut shell = Command::new("/bin/sh");
    // The test stops and starts the server itself.
    shell.args(["-ec", &format!("systemctl() {{ :; }}\n{script}")]).current_dir(from);
    assert!(shell.status().unwrap().success(), "{script}");
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_documented_backup_restores_games_and_seats_to_the_folders_owner() {
    let (mut host, home) = (Host::sqlite(), tempfile::tempdir().unwrap());
    let folder = host.server.dir.path().to_owned();
    let [mut x, mut o] = host.pair("");
    x.play("b2");
    run_documented("mkdir", &folder, home.path());
    o.reload();
    o.play("a1");
    host.server.kill();
    fs::remove_file(folder.join("signing.key")).unwrap();
    // As under the unit, where root restores into a folder that is the service's.
    if folder.metadata().unwrap().uid() == 0 {
        std::os::unix::fs::chown(&folder, Some(61234), None).unwrap();
    }

    run_documented("systemctl stop", &folder, home.path());
    for file in ["signing.key", "games.sqlite"] {
        assert_eq!(folder.join(file).metadata().unwrap().uid(), folder.metadata().unwrap().uid());
    }
    host.server.restart();
    assert_eq!(o.reload().marks(), "x:b2");
    o.play("c3");
}
