//! A puzzle's share line says only what was earned.

use crate::{
    client::Browser,
    puzzles::{key, solve_by_hints},
    server::Server,
};

fn wrong_squares(solver: &Browser) -> Vec<String> {
    let key = key(solver);
    let is_wrong = |square: &String| solver.clone().play(square).status().starts_with("Not ");
    solver
        .page
        .playable()
        .into_iter()
        .filter(|square| *square != key)
        .filter(is_wrong)
        .take(2)
        .collect()
}

#[test]
fn every_try_counts_wherever_the_solver_goes_meanwhile() {
    let server = Server::start();
    for puzzle in ["/puzzle", "/puzzle/2024-01-01", "/puzzles/4x4/30"] {
        let mut solver = server.open(puzzle);
        let wrong = wrong_squares(&solver);
        solver.play(&wrong.join(" "));
        solver.follow("#all-puzzles");
        for number in 1..=10 {
            solver.go(&format!("/puzzles/3x3/{number}"));
            solve_by_hints(&mut solver);
        }
        solver.go(puzzle);
        solver.play(&wrong[1]);
        let (hints, line) = (solve_by_hints(&mut solver).hints, solver.page.text("#share-line"));
        assert!(line.contains(&format!("3 wrong tries. {hints} hints.")), "{line}");
        solver.go(puzzle);
        solve_by_hints(&mut solver);
        assert_eq!(solver.page.text("#share-line"), line);
    }
}

#[test]
fn todays_tries_outlast_any_number_of_others_and_a_count_that_is_lost_earns_no_line() {
    let server = Server::start();
    let mut solver = server.open("/puzzle");
    solver.press("#hint");
    for number in 1..=12 {
        solver.go(&format!("/puzzles/3x3/{number}"));
        solver.press("#hint");
    }
    solver.go("/puzzle");
    let (hints, line) = (1 + solve_by_hints(&mut solver).hints, solver.page.text("#share-line"));
    assert!(line.contains(&format!("{hints} hints.")), "{line}");

    solver.go("/puzzles/3x3/1");
    solve_by_hints(&mut solver);
    assert!(!solver.page.has("#share-line") && solver.page.has("[data-solved-before]"));
}

#[test]
fn a_try_that_is_sent_twice_counts_once() {
    let server = Server::start();
    let mut solver = server.open("/puzzles/4x4/30");
    let wrong = wrong_squares(&solver);
    let form = solver.page.form(&format!("#{}", wrong[0]));
    solver.submit(&form);
    solver.submit(&form);
    solver.play(&wrong[0]);
    // Another square from the same old page is another try.
    solver.submit(&form.set("cell", &wrong[1]));
    solve_by_hints(&mut solver);
    assert!(solver.page.text("#share-line").contains("2 wrong tries."));
}

#[test]
fn somebody_elses_solution_earns_neither_a_line_nor_a_tick() {
    let server = Server::start();
    let mut solver = server.open("/puzzle");
    solve_by_hints(&mut solver);
    assert!(solver.page.has("#share-line"));

    let mut other = server.open(&solver.address);
    assert!(other.page.has("#puzzle[data-state=solved]") && !other.page.has("#share-line"));
    assert!(!other.press("#a1").has("#share-line, [data-solved-before]"));
    assert_eq!(other.clone().go("/puzzles").attr("#streak", "data-days"), "0");
    assert!(other.follow("#start-again").has("#puzzle[data-state=open]"));
}
