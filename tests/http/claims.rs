//! A level's tick and a puzzle's share line say only what was earned.

use crate::{client::Browser, puzzles::solve_by_hints, server::Server};

fn ticks(browser: &Browser) -> Vec<String> {
    browser.clone().go("/boards").all(".cards .beaten .spoken", |tick| tick.inner_html())
}

/// Plays what a hint in another browser shows. In Vanishing, that beats Hard.
fn play_best(browser: &mut Browser) {
    let square = browser.clone().press("#hint").attr("[data-hint]", "id");
    browser.play(&square);
}

fn win(browser: &mut Browser) {
    while browser.page.state() == "playing" {
        play_best(browser);
    }
    assert_eq!(browser.page.state(), "x-won");
}

fn after_one_turn(server: &Server) -> Browser {
    let mut browser = server.open("/new?variant=vanishing");
    play_best(&mut browser);
    browser
}

#[test]
fn a_level_is_ticked_for_a_win_without_help() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=vanishing");
    browser.press("#hint");
    browser.follow("#restart");
    win(&mut browser);
    assert_eq!(ticks(&browser), ["You have beaten Hard."]);
    browser.press("#undo");
    assert!(ticks(&browser).is_empty());
    browser.press("#redo");
    browser.press("#easy");
    browser.press("#hint");
    browser.press("#reset-score");
    assert_eq!(ticks(&browser), ["You have beaten Hard."]);
}

#[test]
fn a_board_of_ones_own_has_no_tick() {
    let server = Server::start();
    let mut browser = server.open("/new?size=4&win=3");
    win(&mut browser);
    assert!(ticks(&browser).is_empty());
}

#[test]
fn hint_or_undo_costs_the_tick_however_the_game_goes_on() {
    let server = Server::start();
    let helps: [fn(&mut Browser); 5] = [
        |browser| assert!(browser.press("#hint").has("[data-hint]")),
        |browser| assert_eq!(browser.press("#undo").marks(), ""),
        |browser| {
            browser.press("#undo");
            browser.press("#redo");
        },
        |browser| {
            browser.press("#hint");
            browser.go("/new?size=4");
            browser.play("a1");
            browser.press("#resume");
        },
        |browser| {
            win(browser);
            browser.press("#undo");
        },
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut browser = after_one_turn(&server);
        help(&mut browser);
        win(&mut browser);
        assert!(ticks(&browser).is_empty(), "help {number}");
    }
}

#[test]
fn a_hints_address_gives_no_hint_that_was_not_asked_for() {
    let server = Server::start();
    let mut browser = after_one_turn(&server);
    let mut asker = browser.clone();
    asker.press("#hint");
    assert!(asker.reload().has("[data-hint]") && !browser.go(&asker.address).has("[data-hint]"));
}

fn wrong_squares(solver: &Browser) -> Vec<String> {
    let key = solver.clone().press("#hint").attr("[data-hint]", "id");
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
        let (hints, line) = (solve_by_hints(&mut solver), solver.page.text("#share-line"));
        assert!(line.contains(&format!("Wrong tries: 3. Hints: {hints}.")), "{line}");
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
    let (hints, line) = (1 + solve_by_hints(&mut solver), solver.page.text("#share-line"));
    assert!(line.contains(&format!("Hints: {hints}.")), "{line}");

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
    assert!(solver.page.text("#share-line").contains("Wrong tries: 2."));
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
