//! Absence, stalling, and how a tournament ends.

use std::time::Duration;

use super::{
    host::{Events, Host, MINUTE, take_turns},
    rooms::{at_class, class, go_to_game, open_room, standings},
};
use crate::client::Browser;

on_each_database!(
    a_guest_who_never_plays_gets_no_points_and_sits_out_until_they_are_back,
    stalling_loses_unless_the_host_calls_them_all_draws,
    a_guest_leaves_or_is_removed_and_comes_back_with_their_points,
    ties_are_split_by_opponents_points_and_each_pupil_is_told_their_place,
    a_waiting_pupils_page_hears_when_another_game_ends,
);

pub const X_WINS: &str = "a1 a2 b1 b2 c1";
const O_WINS: &str = "a1 a2 b1 b2 c3 c2";

/// A room whose pupils entered in order, so that the first is X against the second.
pub fn room_of(host: &Host, size: usize) -> (Browser, Vec<Browser>) {
    let teacher = open_room(host, "3x3");
    let enter = |number: usize| {
        let mut pupil =
            if number.is_multiple_of(2) { host.server.browser() } else { host.elsewhere() };
        pupil.go(&teacher.address);
        pupil.press("#enter-room");
        pupil
    };
    let pupils = (0..size).map(enter).collect();
    (teacher, pupils)
}

/// X and O of the game that these two share.
pub fn at_their_game(pupils: &[Browser], indices: [usize; 2]) -> [Browser; 2] {
    let mut players = indices.map(|index| pupils[index].clone());
    players.iter_mut().for_each(go_to_game);
    assert_eq!(players[0].address, players[1].address);
    players.sort_by_key(|player| !player.page.status().contains("You are X"));
    players
}

pub fn points(teacher: &mut Browser) -> Vec<String> {
    standings(teacher).into_iter().map(|(name, points)| format!("{name} {points}")).collect()
}

fn a_guest_who_never_plays_gets_no_points_and_sits_out_until_they_are_back(mut host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    let forfeits = |teacher: &mut Browser| teacher.reload().text("#end-round-step .consequence");
    assert_eq!(forfeits(&mut teacher), "Who would lose now: Red Fox, Blue Owl.");
    let [mut x, mut o] = at_their_game(&pupils, [0, 1]);
    assert_eq!(forfeits(&mut teacher), "Who would lose now: Red Fox.");
    teacher.press("#end-round");
    assert!(x.reload().status().contains("You did not move in time. You are sitting out."));
    assert!(o.reload().status().contains("X did not move in time."));
    host.server.restart();
    for _round in 2..=3 {
        assert!(teacher.press("#start-round").text(".tiles").contains("Computer"));
        assert!(!pupils[0].reload().has("#my-game") && !x.reload().has("#my-game"));
        go_to_game(&mut pupils[1].clone());
        teacher.press("#end-in-draws");
    }
    assert_eq!(points(&mut teacher), ["Blue Owl 4", "Red Fox 0"]);

    assert!(pupils[0].go("/puzzles").text("#room-news").contains("You are sitting out"));
    pupils[0].follow("#room-news");
    assert!(pupils[0].press("#enter-room").status().contains("Wait for the next round"));
    teacher.press("#start-round");
    assert!(pupils[0].reload().has("#my-game"));
}

#[test]
fn a_round_needs_somebody_who_is_not_sitting_out() {
    let host = Host::sqlite();
    let (mut teacher, _) = room_of(&host, 1);
    teacher.press("#start-round");
    teacher.press("#end-round");
    teacher.press("#start-round").assert_refused(422, "Everybody is sitting out");
}

fn stalling_loses_unless_the_host_calls_them_all_draws(mut host: Host) {
    for (wait, button, forfeits, expected) in [
        (61, "#end-round", "Blue Owl", ["Red Fox 2", "Blue Owl 0"]),
        (50, "#end-round", "Nobody", ["Red Fox 1", "Blue Owl 1"]),
        (61, "#end-in-draws", "Blue Owl", ["Red Fox 1", "Blue Owl 1"]),
    ] {
        let (mut teacher, mut pupils) = room_of(&host, 2);
        teacher.press("#start-round");
        host.skip(2 * MINUTE);
        take_turns(&mut at_their_game(&pupils, [0, 1]), "a1 b1 b2 c3 a3");
        host.skip(Duration::from_secs(wait));
        assert!(teacher.reload().text("#end-round-step .consequence").contains(forfeits));
        teacher.press(button);
        assert_eq!(points(&mut teacher), expected);
        assert!(!pupils[1].reload().has("#enter-room"), "one who has moved is not absent");
    }
}

fn a_guest_leaves_or_is_removed_and_comes_back_with_their_points(host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 4);
    teacher.press("#start-round");
    let [mut finished, mut unfinished] = [[0, 1], [2, 3]].map(|pair| at_their_game(&pupils, pair));
    take_turns(&mut finished, X_WINS);
    finished[0].press("#rematch");
    at_class(&teacher).press("#remove-0");
    assert!(finished[0].reload().status().contains("The host has removed you."));
    finished[1].reload();
    finished[1].press("#rematch").assert_refused(422, "The host removed X");

    pupils[3].reload();
    let leave = pupils[3].page.form("#leave-room");
    for _twice in 0..2 {
        assert!(pupils[3].submit(&leave).has("#enter-room"));
    }
    assert!(unfinished[0].reload().status().contains("O left the room. You win!"));
    assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 1);
    assert!(!finished[0].reload().has("#my-game") && !finished[0].clone().go("/").has("#my-game"));

    teacher.press("#lock-room");
    at_class(&teacher).press("#readmit-0");
    assert_eq!(pupils[0].reload().text("#badge"), "Red Fox");
    assert_eq!(pupils[3].press("#enter-room").text("#badge"), "Green Frog");
    assert!(points(&mut teacher).contains(&"Red Fox 2".to_owned()));
}

#[test]
fn a_full_room_gives_a_newcomer_the_badge_of_one_who_has_gone_without_a_game() {
    let host = Host::sqlite();
    let (teacher, mut pupils) = room_of(&host, 64);
    at_class(&teacher).press("#remove-0");
    assert_eq!(class(&host, &teacher, 1)[0].page.text("#badge"), "Red Fox");
    assert!(pupils[0].reload().status().contains("The host has removed you"));
}

#[test]
fn the_projector_shows_the_game_that_counted_and_the_game_changes_between_rounds() {
    let host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    teacher.press("#game-gomoku").assert_refused(422, "End the round first");
    let mut players = at_their_game(&pupils, [0, 1]);
    take_turns(&mut players, X_WINS);
    let tile = |teacher: &mut Browser| teacher.reload().all(".tiles a", |tile| tile.inner_html());
    let counted = tile(&mut teacher);
    players.iter_mut().for_each(|player| assert_eq!(player.press("#rematch").code, 200));
    players.reverse();
    take_turns(&mut players, "a3 a1 b3 b1 c3");
    assert_eq!((players[0].page.state().as_str(), tile(&mut teacher)), ("o-won", counted));

    teacher.press("#game-gomoku");
    teacher.press("#start-round");
    go_to_game(&mut pupils[0]);
    assert!(pupils[0].page.has("#o15"));
}

fn ties_are_split_by_opponents_points_and_each_pupil_is_told_their_place(mut host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 4);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    take_turns(&mut at_their_game(&pupils, [2, 3]), "b2 a1 c1 a3 a2 c2 b1 b3 c3");
    teacher.reload();
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 3]), O_WINS);
    let mut last = at_their_game(&pupils, [1, 2]);
    take_turns(&mut last, "b2 a1 c1 a3 a2 c2 b1 b3 c3");
    last[0].press("#rematch");
    teacher.press("#close-room");
    host.server.restart();

    let file = pupils[0].clone().go(&teacher.page.attr("#results", "href")).clone();
    assert_eq!(file.header("content-type"), Some("text/csv; charset=utf-8"));
    let expected = [
        "\u{feff}place,player,points,buchholz,round_1_opponent,round_1_result,round_2_opponent,round_2_result",
        "1,Red Fox,4,2,Blue Owl,win,Green Frog,win",
        "2,Orange Cat,2,2,Green Frog,draw,Blue Owl,draw",
        "3,Blue Owl,1,6,Red Fox,loss,Orange Cat,draw",
        "3,Green Frog,1,6,Orange Cat,draw,Red Fox,loss",
    ];
    assert_eq!(Vec::from_iter(file.html().lines()), expected);
    assert_eq!(teacher.reload().text("#status strong"), "Red Fox wins!");
    assert_eq!(teacher.page.text(".podium .place-1 .badge"), "Red Fox");
    assert_eq!(pupils[2].reload().text("#status strong"), "Your place: 2 of 4.");
    assert!(last[1].reload().text("#status strong").contains("Your place:"));
    last[1].press("#rematch").assert_refused(422, "This room is closed");

    let afresh = teacher.page.form("#play-again");
    pupils[0].clone().submit(&afresh).assert_refused(403, "Only the host");
    for _twice in 0..2 {
        assert!(teacher.submit(&afresh).status().contains("4 players are here"));
    }
    teacher.press("#start-round");
    assert!(last[1].reload().has("#my-game"));
    assert!(standings(&mut teacher).iter().all(|row| row.1 == 0));
}

#[test]
fn of_two_with_the_same_points_the_one_with_stronger_opponents_is_higher() {
    let host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 6);
    let mut random = fastrand::Rng::with_seed(1);
    for _round in 0..3 {
        teacher.reload();
        teacher.press("#start-round");
        for mut pupil in pupils.clone() {
            go_to_game(&mut pupil);
            if pupil.page.state() == "playing" && random.u8(..3) > 0 {
                pupil.press("#resign");
            }
        }
        teacher.press("#end-in-draws");
    }
    teacher.press("#close-room");
    let mut in_arabic = pupils[0].clone().with_header("accept-language", "ar");
    in_arabic.reload();
    let file = in_arabic.follow("#results").html().to_owned();
    let rows: Vec<Vec<&str>> = file.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let number = |row: &[&str], column: usize| row[column].parse::<usize>().unwrap();
    let points_of = |name: &str| number(rows.iter().find(|row| row[1] == name).unwrap(), 2);
    let rank = |row: &[&str]| {
        (number(row, 2), [4, 6, 8].map(|column| points_of(row[column])).iter().sum::<usize>())
    };
    for row in &rows {
        assert_eq!(number(row, 0), 1 + rows.iter().filter(|other| rank(other) > rank(row)).count());
        assert!(
            row[4..].iter().all(|cell| cell.starts_with(char::is_alphabetic) && !cell.is_ascii())
        );
    }
    assert!(
        rows.windows(2).any(|pair| pair[0][2] == pair[1][2] && pair[0][0] != pair[1][0]),
        "{file}"
    );
}

fn a_waiting_pupils_page_hears_when_another_game_ends(host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 4);
    teacher.press("#start-round");
    let version = |pupil: &mut Browser| pupil.reload().attr("#game", "data-stamp");
    let (before, mut events) = (version(&mut pupils[1]), Events::open(&pupils[1]).unwrap());
    let mut waiting = pupils[1].clone();
    let wait = std::thread::spawn(move || waiting.follow("#wait").text(".standings li"));
    take_turns(&mut at_their_game(&pupils, [2, 3]), X_WINS);
    events.until(|_| version(&mut pupils[1]) != before);
    assert!(wait.join().unwrap().contains("Orange Cat"));
}

#[test]
fn online_lists_every_room_and_the_short_address_takes_a_code() {
    let host = Host::sqlite();
    let mut teacher = open_room(&host, "3x3");
    let (first, code) = (teacher.address.clone(), teacher.page.text("#room-code"));
    assert!(teacher.page.text(".entry-url").ends_with("/r"));
    let mut pupil = host.server.open("/r");
    assert!(pupil.submit(&pupil.page.form("#code").set("code", &code)).has("#enter-room"));

    teacher.press("#close-room");
    teacher.go("/games");
    teacher.press("#open-room");
    let second = teacher.address.clone();
    let listed =
        teacher.go("/games").all(".own-room", |link| link.attr("href").unwrap().to_owned());
    assert_eq!(listed, [second, first]);
}
