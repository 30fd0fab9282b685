//! Times the solver and the search: `cargo bench --bench engine`.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Mark, Position, Rules},
};

const RUNS: u64 = 9;
const NODES: u64 = 200_000;

/// The median time of Hard's move, each run with an engine that remembers nothing.
fn time_move(position: &Position) -> Duration {
    let time = |seed: u64| -> Duration {
        let started = Instant::now();
        black_box(Engine::default().play(position, Difficulty::Hard, Budget::Nodes(NODES), seed));
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

fn position(rules: Option<Rules>, moves: &str) -> Position {
    let mut position = Position::new(rules.expect("possible rules"), Mark::X);
    for square in moves.split_whitespace() {
        position.play(square.parse().expect("a square")).expect("a legal move");
    }
    position
}

fn main() {
    let gomoku = time_move(&position(Rules::classic(15, 5), "h8 i9 j8 i8"));
    println!("{:<44} {:>8} {:>8}", "Hard's move", "ms", "ratio");
    let report = |name: &str, time: Duration| {
        println!(
            "{name:<44} {:>8.2} {:>8.2}",
            time.as_secs_f64() * 1e3,
            time.div_duration_f64(gomoku)
        );
    };
    report("search 200,000 positions, 15×15, 5 in a row", gomoku);
    for (name, rules, moves) in [
        ("search 200,000 positions, 15×15, exactly 5", Rules::exact(15, 5), "h8 i9 j8 i8"),
        ("search 200,000 positions, 19×19, 5 in a row", Rules::classic(19, 5), "j10 k11 l10 k10"),
        ("search 200,000 positions, 19×19, 7 in a row", Rules::classic(19, 7), "j10 k11 l10 k10"),
        ("search 200,000 positions, 5×5, 4 in a row", Rules::classic(5, 4), "c3"),
        ("solve 4×4, 3 in a row, empty", Rules::classic(4, 3), ""),
        ("solve 4×4, 4 in a row, empty", Rules::classic(4, 4), ""),
        ("solve 4×4, 4 in a row, after a1", Rules::classic(4, 4), "a1"),
        ("solve misère 4×4, 3 in a row, empty", Rules::misere(4, 3), ""),
        ("solve misère 4×4, 4 in a row, empty", Rules::misere(4, 4), ""),
        ("search 200,000 positions, Ultimate", Some(Rules::ULTIMATE), "e5"),
    ] {
        report(name, time_move(&position(rules, moves)));
    }
}
