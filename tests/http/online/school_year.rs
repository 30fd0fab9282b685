//! A room from week to week: what is kept, who is paired, and what a child is told.

use std::time::Duration;

use super::{
    host::{DAY, Host, take_turns},
    rooms::{at_class, class, go_to_game, open_room},
    standings::csv_rows,
    tournaments::{X_WINS, at_their_game, points, room_of},
};
use crate::client::Browser;

on_each_database!(
    play_again_keeps_the_earlier_tournament_with_its_links_and_reviews,
    a_used_room_is_kept_for_a_year_and_an_unused_one_for_30_days,
    next_week_a_round_pairs_only_those_who_have_come,
    deleting_a_room_deletes_its_tournaments_and_its_games,
);

/// A room of two, whose first tournament Red Fox has won. The third is the address of their game.
fn after_one_tournament(host: &Host) -> (Browser, Vec<Browser>, String) {
    let (mut teacher, pupils) = room_of(host, 2);
    teacher.press("#start-round");
    let mut players = at_their_game(&pupils, [0, 1]);
    take_turns(&mut players, X_WINS);
    teacher.press("#close-room");
    (teacher, pupils, players[0].address.clone())
}

fn play_again_keeps_the_earlier_tournament_with_its_links_and_reviews(mut host: Host) {
    let (mut teacher, pupils, _) = after_one_tournament(&host);
    let (first_link, first_rows) = (teacher.page.attr("#results", "href"), csv_rows(&teacher));
    let stale = teacher.page.form("#play-again");
    teacher.press("#play-again");
    teacher.press("#start-round");
    at_their_game(&pupils, [0, 1])[0].press("#resign");
    teacher.press("#close-room");
    assert!(teacher.submit(&stale).has("#play-again"), "an old page starts no third tournament");
    host.server.restart();

    assert_eq!(points(&mut teacher), ["Blue Owl 2", "Red Fox 0"]);
    assert_eq!(csv_rows(&teacher), first_rows);
    let class = at_class(&teacher);
    assert_eq!(class.page.ids("[id^=results-]"), ["results-1", "results-2"]);
    assert_eq!(class.page.attr("#results-1", "href"), first_link);
    assert!(class.clone().follow("#results-2").html().contains("1,Blue Owl,2"));

    let mut pupil = pupils[0].clone();
    pupil.reload();
    pupil.follow("#tournament");
    assert_eq!(pupil.follow("#earlier").text(".standings .own .badge"), "Red Fox");
    assert!(pupil.follow(".listed a").has("#board") && pupil.address.contains("a1"));
    for number in ["0", "3", "x", "99999999999999999999"] {
        assert_eq!(pupil.go(&format!("{}/tournaments/{number}", teacher.address)).code, 404);
    }
}

#[test]
fn a_pupil_who_stays_on_their_last_game_hears_of_the_next_tournament() {
    let host = Host::sqlite();
    let (mut teacher, pupils, game) = after_one_tournament(&host);
    let mut pupil = pupils[0].clone();
    pupil.go(&format!("{game}?called=1"));
    let mut waiting = pupil.clone();
    let wait = std::thread::spawn(move || waiting.follow("#wait").text("#room-news"));
    teacher.press("#play-again");
    assert_eq!(wait.join().unwrap(), "A new tournament is starting.");
    assert!(!pupil.reload().status().contains("new game") && !pupil.go("/").has("#room-news"));
}

fn a_used_room_is_kept_for_a_year_and_an_unused_one_for_30_days(mut host: Host) {
    let (mut teacher, _, game) = after_one_tournament(&host);
    assert!(teacher.page.text("#game").contains("kept for a year"));
    teacher.press("#play-again");
    let unused = open_room(&host, "3x3");
    assert!(unused.page.text("#game").contains("for 30 days if nobody plays"));
    let paths = [unused.address, format!("{}/tournaments/1", teacher.address), game];
    for (days, expected) in
        [(29, [200; 3]), (2, [404, 200, 200]), (334, [404, 200, 200]), (2, [404; 3])]
    {
        host.skip(days * DAY);
        host.server.restart();
        assert_eq!(paths.each_ref().map(|path| host.server.open(path).page.code), expected);
    }
}

fn next_week_a_round_pairs_only_those_who_have_come(mut host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 4);
    teacher.press("#start-round");
    for pair in [[0, 1], [2, 3]] {
        take_turns(&mut at_their_game(&pupils, pair), X_WINS);
    }
    teacher.press("#close-room");
    host.skip(7 * DAY);
    for (index, badge) in [(0, "Red Fox"), (3, "Green Frog")] {
        pupils[index].go("/games");
        pupils[index].follow(".own-room");
        // One comes before the host does, and the other after.
        if index == 0 {
            teacher.reload();
            teacher.press("#play-again");
        }
        assert_eq!(pupils[index].reload().text("#badge"), badge);
    }
    assert!(teacher.reload().status().contains("2 players are here"));
    assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 1);
    take_turns(&mut at_their_game(&pupils, [0, 3]), X_WINS);

    assert_eq!(pupils[1].reload().text("#badge"), "Blue Owl");
    teacher.reload();
    assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 2);
    assert_eq!(at_class(&teacher).page.all(".pupil", |_| ()).len(), 4);
}

fn deleting_a_room_deletes_its_tournaments_and_its_games(host: Host) {
    let (mut teacher, mut pupils, game) = after_one_tournament(&host);
    teacher.press("#play-again");
    let delete = at_class(&teacher).page.form("#delete-room");
    pupils[0].submit(&delete).assert_refused(403, "Only the host");
    let room = teacher.address.clone();
    assert!(!teacher.submit(&delete).has(".own-room"));
    for path in [format!("{room}/results.csv"), room, game] {
        assert_eq!(pupils[0].go(&path).code, 404, "{path}");
    }
}

#[test]
fn last_weeks_guests_take_none_of_the_64_places() {
    let mut host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 64);
    teacher.press("#start-round");
    teacher.press("#close-room");
    host.skip(7 * DAY);
    teacher.press("#play-again");
    assert_eq!(class(&host, &teacher, 1)[0].page.text("#badge"), "Red Fox 2");
    assert_eq!(pupils[0].reload().text("#badge"), "Red Fox");
}

#[test]
fn a_room_that_has_all_its_tournaments_refuses_another_and_keeps_them() {
    let host = Host::sqlite();
    let (mut teacher, _, _) = after_one_tournament(&host);
    host.execute(
        r#"UPDATE rooms SET record = replace(record, '"tournament":1,', '"tournament":500,')"#,
    );
    teacher.reload();
    teacher.press("#play-again").assert_refused(422, "A room keeps 500 tournaments");
    assert!(teacher.follow("#results").html().contains("1,Red Fox,2"));
}

#[test]
fn a_pupil_far_down_is_told_points_and_not_a_place_and_brackets_wait_for_the_end() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 14);
    teacher.press("#start-round");
    for first in (0..12).step_by(2) {
        take_turns(&mut at_their_game(&pupils, [first, first + 1]), X_WINS);
    }
    take_turns(&mut at_their_game(&pupils, [12, 13]), "b2 a1 c1 a3 a2 c2 b1 b3 c3");
    assert!(!teacher.reload().has(".standings small[data-figure]"));
    teacher.press("#close-room");
    assert_eq!(pupils[0].reload().text("#status strong"), "Your place: 1 of 14.");
    let page = pupils[12].reload();
    assert_eq!(page.text("#status strong"), "You have 1 point. Thanks for playing!");
    assert_eq!(page.all(".standings li", |_| ()).len(), 7);
    assert_eq!(page.text(".standings .own > small"), "");
}

#[test]
fn joint_winners_are_named() {
    let host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 4);
    teacher.press("#start-round");
    for pair in [[0, 1], [2, 3]] {
        take_turns(&mut at_their_game(&pupils, pair), X_WINS);
    }
    let headline = teacher.press("#close-room").text("#status strong");
    assert_eq!(headline, "Red Fox, Orange Cat share first place!");
}

#[test]
fn a_slow_pupil_is_warned_before_it_can_cost_the_game() {
    let mut host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    let mut players = at_their_game(&pupils, [0, 1]);
    assert!(players[0].page.text("#game").contains("first move before the round ends"));
    take_turns(&mut players, "a1 b1 b2");
    let warns_in: u64 = players[1].page.attr("#game", "data-refresh-in").parse().unwrap();
    assert!(!players[1].page.status().contains("Move soon"));
    host.skip(Duration::from_millis(warns_in + 1));
    assert!(players[1].reload().status().contains("Move soon"));
    assert!(!players[0].reload().status().contains("Move soon"));
    assert!(teacher.reload().text("#end-round-step .consequence").contains("Nobody"));
}

#[test]
fn one_who_plays_the_computer_is_warned_too_and_a_draw_names_its_absentee() {
    let mut host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 3);
    teacher.press("#start-round");
    go_to_game(&mut pupils[0]);
    go_to_game(&mut pupils[2]);
    assert!(pupils[2].play_any().has("[data-refresh-in]"));
    host.skip(Duration::from_secs(41));
    assert!(pupils[2].reload().status().contains("Move soon"));
    teacher.press("#end-in-draws");
    let games = teacher.follow("#tournament").text(".listed");
    assert!(games.contains("Blue Owl did not come, and scores nothing."), "{games}");
}

#[test]
fn a_locked_room_says_so_in_place_of_how_to_enter() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 1);
    let door = teacher.press("#lock-room").text(".door");
    assert!(door.contains("Locked") && !door.contains("Scan"), "{door}");
    teacher.press("#start-round");
    go_to_game(&mut pupils[0]);
    assert!(pupils[0].page.has("#board"));
}
