use std::{io::Write, process::Stdio};

use crate::server::binary;

/// The answers to a script, without the messages that managers only show.
fn answers(script: &str) -> Vec<String> {
    let dir = tempfile::tempdir().unwrap();
    let mut engine = binary(dir.path())
        .arg("gomocup")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(engine.stdin.take().unwrap(), "INFO timeout_turn 20\r\n{script}").unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success() && dir.path().read_dir().unwrap().next().is_none());
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.filter(|line| !line.starts_with("MESSAGE")).map(str::to_owned).collect()
}

#[test]
fn a_game_is_begun_restarted_and_ended() {
    let said = answers(
        "start 20\r\n\r\nBEGIN\nTURN 19, 19\nRESTART\nBEGIN\nTAKEBACK 10,10\nABOUT\nEND\nABOUT\n",
    );
    assert_eq!(
        [&said[0], &said[1], &said[3], &said[4], &said[5]],
        ["OK", "10,10", "OK", "10,10", "OK"]
    );
    assert!(said[2].contains(',') && said[6].starts_with("name=\"tictactoe\"") && said.len() == 7);
}

#[test]
fn a_board_is_read_with_x_across_and_either_owner() {
    for owner in [1, 2] {
        let stones: String = (16..20).map(|x| format!("{x},3,{owner}\n")).collect();
        assert_eq!(answers(&format!("START 20\nBOARD\n{stones}DONE\n")), ["OK", "15,3"]);
    }
}

#[test]
fn the_time_left_in_the_match_limits_a_long_turn() {
    assert_eq!(
        answers("START 15\nINFO timeout_turn 99999999999\nINFO time_left 100\nTURN 7,7\n").len(),
        2
    );
}

#[test]
fn faults_are_reported_and_play_goes_on() {
    let long = "x".repeat(10_000);
    let said = answers(&format!(
        "BEGIN\nSTART 21\nSTART 4\nSTART 15\nDANCE\nTURN 15,0\nTURN\nBOARD\n1,1,1\n1,1,2\nDONE\n{long}\n\
         INFO rule 8\nBEGIN\nINFO rule 0\nINFO folder /x y\nBEGIN\nTURN 7,7\n"
    ));
    let kinds: Vec<_> = said.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        kinds.join(" "),
        "ERROR ERROR ERROR OK UNKNOWN ERROR ERROR ERROR ERROR ERROR 7,7 ERROR"
    );
}

#[cfg(unix)]
#[test]
fn a_copy_named_pbrain_speaks_gomocup_without_arguments() {
    let dir = tempfile::tempdir().unwrap();
    let (brain, commands) = (dir.path().join("pbrain-tictactoe"), dir.path().join("commands"));
    std::os::unix::fs::symlink(crate::server::program(), &brain).unwrap();
    std::fs::write(&commands, "START 15\nBEGIN\nEND\n").unwrap();
    let mut command = std::process::Command::new(brain);
    let said =
        crate::deadline::output_of(command.stdin(std::fs::File::open(commands).unwrap())).stdout;
    assert_eq!(said, b"OK\n7,7\n");
}

#[test]
fn under_rule_1_a_square_that_makes_six_is_no_win() {
    // Ours would make six at 5,7. Theirs makes five at 4,0.
    let ours: String = [2, 3, 4, 6, 7].map(|x| format!("{x},7,1\n")).concat();
    let theirs: String = (0..4).map(|x| format!("{x},0,2\n")).collect();
    for (rule, answer) in [(0, "5,7"), (1, "4,0")] {
        let script = format!("START 15\nINFO rule {rule}\nBOARD\n{ours}{theirs}DONE\n");
        assert_eq!(answers(&script), ["OK", answer]);
    }
}

#[test]
fn under_rule_4_black_keeps_off_a_forbidden_point_and_white_aims_at_it() {
    let board = |black: u8, last_white: &str| {
        let black_stones =
            ["5,7", "6,7", "7,5", "7,6", "12,12"].map(|at| format!("{at},{black}\n"));
        let white =
            ["8,8", "10,10", "11,11", "0,0"].into_iter().chain(last_white.split_terminator(' '));
        let white_stones: String = white.map(|at| format!("{at},{}\n", 3 - black)).collect();
        format!("BOARD\n{}{white_stones}DONE\n", black_stones.concat())
    };
    assert_eq!(answers(&format!("START 15\nINFO rule 0\n{}", board(1, "9,9")))[1], "7,7");
    assert_ne!(answers(&format!("START 15\nINFO rule 4\n{}", board(1, "9,9")))[1], "7,7");
    assert_eq!(answers(&format!("START 15\nINFO rule 4\n{}", board(2, "")))[1], "9,9");
}

#[test]
fn swap2_is_opened_and_answered() {
    let reply = |stones: &str| {
        answers(&format!("START 15\nSWAP2BOARD\n{stones}DONE\nTURN 14,7\n")).split_off(1)
    };
    assert_eq!(reply("")[0].split(' ').filter(|stone| stone.contains(',')).count(), 3);
    assert_eq!(reply("7,7\n0,0\n8,8\n")[0], "SWAP");
    for stones in ["0,0\n7,7\n14,0\n", "0,0\n7,7\n14,0\n8,8\n0,14\n"] {
        assert!(
            reply(stones)
                .iter()
                .all(|said| said.split(',').all(|number| number.parse::<u8>().is_ok()))
        );
    }
    assert!(reply("7,7\n")[0].starts_with("ERROR SWAP2BOARD takes 0, 3 or 5"));
}
