//! The puzzle of the day as a habit: its streak, its kept result, and whose day it is.

use time::{Duration, UtcDateTime};

use crate::{
    puzzles::{key, solve_by_hints},
    server::Server,
};

fn date(offset: i64) -> String {
    (UtcDateTime::now().date() + Duration::days(offset)).to_string()
}

#[test]
fn the_streak_counts_days_in_a_row_and_waits_for_today() {
    let server = Server::start();
    let mut solver = server.open("/puzzles");
    assert_eq!(
        (solver.page.attr("#streak", "data-days"), solver.page.all(".days li", |_| ()).len()),
        ("0".into(), 7)
    );
    for (offset, streak) in [(-3, "0"), (-1, "1"), (-2, "3"), (0, "4")] {
        solver.go(&format!("/puzzle/{}", date(offset)));
        solve_by_hints(&mut solver);
        assert_eq!(solver.go("/puzzles").attr("#streak", "data-days"), streak);
    }
    assert_eq!(solver.page.text("#streak"), "4 days in a row");
    assert!(
        solver.page.has(".days .solved[aria-current]")
            && solver.page.text(".utc").contains("midnight UTC")
    );
}

#[test]
fn restart_keeps_the_counts_and_a_solved_puzzle_keeps_its_first_result() {
    let server = Server::start();
    let mut solver = server.open("/puzzle");
    assert!(!solver.page.has("[data-solved-before], #share-line"));
    let key = key(&solver);
    for wrong in solver.page.playable().into_iter().filter(|square| *square != key).take(2) {
        solver.play(&wrong);
    }
    solver.press("#hint");
    solver.follow("#start-again");
    let (hints, line) = (1 + solve_by_hints(&mut solver).hints, solver.page.text("#share-line"));
    assert!(line.contains(&format!("2 wrong tries. {hints} hints.")), "{line}");

    let page = solver.go("/puzzle");
    assert!(
        page.has("#puzzle[data-solved-before][data-state=open]")
            && page.status().contains("You have solved this one")
    );
    assert_eq!(page.text("#share-line"), line);
    solve_by_hints(&mut solver);
    assert_eq!(solver.page.text("#share-line"), line);
}

#[test]
fn the_puzzle_of_the_day_ends_with_the_streak_the_week_tomorrow_and_squares_and_takes_the_tabs_dot()
{
    let mut server = Server::start();
    // Tuesday 5 January 2100, at six in the evening.
    server.skip(
        (UtcDateTime::from_unix_timestamp(4_102_855_200).unwrap() - UtcDateTime::now())
            .unsigned_abs(),
    );
    let mut solver = server.open("/puzzle/2100-01-04").with_htmx();
    solve_by_hints(&mut solver);
    assert!(
        solver.page.has("#puzzle-due:not([hidden])")
            && !solver.page.text("#share-line").contains('🔥')
    );

    solver.go("/puzzle");
    while solver.page.has("#puzzle[data-state=open]") {
        solver.play(&key(&solver));
    }
    let page = solver.page.clone();
    let line = format!(
        "tictactoe #27764 🟩🟩🟩 🔥2 Solved at the first try! {}/puzzle/2100-01-05",
        server.url
    );
    assert_eq!(page.text("#share-line"), line);
    assert!(page.status().ends_with("2 days in a row") && page.has("#puzzle-due[hidden]"));
    assert_eq!(
        (page.text("#streak"), page.all(".days .solved", |_| ()).len()),
        ("2 days in a row".into(), 2)
    );

    server.skip(std::time::Duration::from_secs(24 * 60 * 60));
    let list = solver.go("/puzzles");
    let game = list.text(".today .note").split(',').next().unwrap().to_owned();
    assert_eq!(page.text("#tomorrow"), format!("Tomorrow: {game}"));
    assert!(list.has("#puzzle-due:not([hidden])"));
}

#[test]
fn a_date_opens_once_it_has_begun_anywhere_and_can_be_the_visitors_today() {
    let mut server = Server::start();
    let now = UtcDateTime::now();
    let next_noon = (now.date() + Duration::days(1)).with_hms(12, 0, 0).unwrap().as_utc();
    server.skip((next_noon - now).unsigned_abs());
    let link = |own: i64| {
        server.open(&format!("/puzzles?today={}", date(own))).page.attr("#today", "href")
    };
    assert_eq!(
        [-1, 0, 1, 2, 3].map(link),
        [1, 0, 1, 2, 1].map(|offset| format!("/puzzle/{}", date(offset)))
    );
    assert_eq!(
        [2, 3].map(|offset| server.open(&format!("/puzzle/{}", date(offset))).page.code),
        [200, 404]
    );
    let name = format!("Puzzle of {} {} {}.", next_noon.day(), next_noon.month(), next_noon.year());
    assert!(server.open("/puzzle").page.status().contains(&name));
}

#[test]
fn a_far_off_move_in_gomoku_is_told_that_it_threatens_nothing() {
    let server = Server::start();
    let mut solver = server.open("/puzzles/gomoku/1");
    let page = solver.play("a1");
    assert!(page.status().starts_with("Not a1: that is too slow") && !page.has(".ghost.o"));
}

#[test]
fn the_moves_that_set_a_puzzle_up_are_not_the_solvers() {
    let server = Server::start();
    let answer = server.open("/puzzles/gomoku/1").type_move("last").text(".answer");
    assert!(answer.starts_with("Black played") && answer.contains("White played"), "{answer}");
}

#[test]
fn against_the_computer_both_sides_next_marks_fade() {
    let server = Server::start();
    let mut player = server.open("/new?variant=vanishing");
    for _ in 0..3 {
        let hinted = player.press("#hint").attr("[data-hint]", "id");
        player.play(&hinted);
    }
    assert!(
        player.page.has("[data-mark=x][data-fading]") && player.page.has("[data-mark=o].fading")
    );
}
