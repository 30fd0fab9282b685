//! Who scores what in a room, when guests are absent, late, slow or leave.

use super::{
    host::{Host, MINUTE, take_turns},
    rooms::{class, go_to_game},
    strangers::look_for,
    tournaments::{X_WINS, at_their_game, points, room_of},
};
use crate::{
    client::Browser,
    results::{download, result},
};

on_each_database!(
    those_who_never_come_score_nothing_and_sit_out_however_the_round_ends,
    a_late_move_passes_no_blame_to_the_other,
);

/// The first tournament's, as anybody but a host gets them.
pub fn csv_rows(teacher: &Browser) -> Vec<String> {
    let mut visitor = Browser::new(&teacher.origin);
    let file = visitor.go(&format!("{}/results.csv", teacher.address)).html().to_owned();
    file.lines().skip(1).map(str::to_owned).collect()
}

fn those_who_never_come_score_nothing_and_sit_out_however_the_round_ends(host: Host) {
    for button in ["#end-round", "#end-in-draws", "#close-room"] {
        let (mut teacher, mut pupils) = room_of(&host, 4);
        teacher.press("#start-round");
        take_turns(&mut at_their_game(&pupils, [0, 1]), "b2 a1 c1 a3 a2 c2 b1 b3 c3");
        let missed = pupils[3].reload().attr("#my-game", "href");
        pupils[3].send("HEAD", &missed, "");
        teacher.clone().go(&missed);
        teacher.press(button);
        let status = pupils[3].go(&missed).status();
        assert!(
            status.contains("Neither player played.") && pupils[3].page.score() == [0; 3],
            "{status}"
        );
        assert_eq!(
            csv_rows(&teacher)[2..],
            ["3,Orange Cat,0,0,Green Frog,absent", "3,Green Frog,0,0,Orange Cat,absent"]
        );
        if button != "#close-room" {
            assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 1);
            assert!(pupils[2].reload().status().contains("You are sitting out"));
        }
    }
}

#[test]
fn one_who_came_never_loses_to_one_who_did_not() {
    let host = Host::sqlite();
    for present in [0, 1] {
        for (button, won) in [("#end-round", 2), ("#end-in-draws", 1)] {
            let (mut teacher, mut pupils) = room_of(&host, 2);
            teacher.press("#start-round");
            go_to_game(&mut pupils[present]);
            teacher.press(button);
            let names = ["Red Fox", "Blue Owl"];
            let expected =
                [format!("{} {won}", names[present]), format!("{} 0", names[1 - present])];
            assert_eq!(points(&mut teacher), expected);
            assert_eq!(pupils[present].reload().status().contains("gets no point"), won == 1);
            assert!(teacher.press("#start-round").text(".tiles").contains(names[present]));
            assert!(!teacher.page.text(".tiles").contains(names[1 - present]));
        }
    }
}

#[test]
fn a_game_that_is_won_unseen_calls_its_winner_and_scores_once_it_is_opened() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    pupils[0].reload();
    pupils[0].press("#leave-room");
    assert_eq!(points(&mut teacher)[0], "Blue Owl 0");
    teacher.press("#start-round").assert_refused(422, "Everybody is sitting out");
    assert!(pupils[1].reload().has("#my-game.primary") && pupils[1].go("/help").has("#my-game"));
    assert!(pupils[1].follow("#my-game").status().contains("You win!"));
    assert_eq!(points(&mut teacher)[0], "Blue Owl 2");
}

fn a_late_move_passes_no_blame_to_the_other(mut host: Host) {
    for (before, late) in [("", "b2"), ("a1 b1", "b2")] {
        let (mut teacher, pupils) = room_of(&host, 2);
        teacher.press("#start-round");
        let mut players = at_their_game(&pupils, [0, 1]);
        take_turns(&mut players, before);
        host.skip(5 * MINUTE);
        assert_eq!(
            teacher.reload().text("#end-round-step .consequence"),
            "Who would lose now: Red Fox."
        );
        players[0].reload();
        players[0].play(late);
        teacher.press("#end-round");
        assert_eq!(points(&mut teacher), ["Blue Owl 2", "Red Fox 0"]);
        assert!(!teacher.press("#start-round").text(".tiles").contains("Computer"));
    }
}

#[test]
fn opponents_points_count_only_finished_games() {
    let host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 6);
    teacher.press("#start-round");
    for pair in [[0, 1], [2, 3], [4, 5]] {
        take_turns(&mut at_their_game(&pupils, pair), X_WINS);
    }
    let after_round = csv_rows(&teacher);
    teacher.press("#start-round");
    assert_eq!(csv_rows(&teacher), after_round);
}

#[test]
fn a_newcomer_to_a_full_room_erases_no_result() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 64);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    pupils[0].reload();
    pupils[0].press("#leave-room");
    let mut newcomer = class(&host, &teacher, 1).remove(0);
    assert_eq!(newcomer.page.text("#badge"), "Red Fox 2");
    pupils[0].press("#enter-room").assert_refused(422, "The room is full");
    teacher.press("#end-round");
    let rows = csv_rows(&teacher);
    assert_eq!(
        rows[..3],
        ["1,Red Fox,2,0,Blue Owl,win", "2,Blue Owl,0,2,Red Fox,loss", "3,Red Fox 2,0,0,,"]
    );

    newcomer.press("#leave-room");
    assert_eq!(pupils[0].press("#enter-room").text("#badge"), "Red Fox");
}

#[test]
fn every_round_is_listed_up_to_the_limit() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 1);
    for _ in 0..200 {
        teacher.press("#start-round");
        pupils[0].go(&format!("{}/game", teacher.address));
        teacher.press("#end-in-draws");
    }
    assert_eq!(csv_rows(&teacher), [format!("1,Red Fox,200,0{}", ",Computer,draw".repeat(200))]);
    teacher.press("#start-round").assert_refused(422, "can have 200 rounds");
}

#[test]
fn a_game_that_ended_off_the_board_has_that_ending_in_its_review_and_its_file() {
    let mut host = Host::sqlite();
    let mut strangers = [(); 2].map(|()| look_for(host.server.browser(), "gomoku"));
    strangers.iter_mut().for_each(go_to_game);
    take_turns(&mut strangers, "h8 h9 i8");
    host.skip(3 * MINUTE);
    strangers[0].reload();
    strangers[0].press("#claim-win");
    assert_eq!(result(strangers[0].follow("#review")), "x time");
    assert!(download(&strangers[0]).contains("RE[B+T]"));

    for (moves, button, ending, score) in [
        ("b2", "#end-round", "x forfeit", "1-0"),
        ("", "#end-round", "o forfeit", "0-1"),
        ("b2", "#end-in-draws", "none other", "1/2-1/2"),
    ] {
        let (mut teacher, pupils) = room_of(&host, 2);
        teacher.press("#start-round");
        let mut players = at_their_game(&pupils, [0, 1]);
        take_turns(&mut players, moves);
        host.skip(2 * MINUTE);
        teacher.press(button);
        players[0].reload();
        assert_eq!(result(players[0].follow("#review")), ending);
        assert!(download(&players[0]).contains(&format!("[Result \"{score}\"]")));
    }
}
