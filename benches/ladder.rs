//! Each level against the one below: `cargo bench --bench ladder`. Every run gives the same scores.

use std::thread;

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Mark, Outcome, Position, Rules},
};

/// A fifth or less of what Hard searches in the default think time.
const HARD: Budget = Budget::Nodes(30_000);
const GAMES: usize = 100;

/// The share of the points that a level takes from the one below. Each starts half the games.
fn score(rules: Rules, level: usize) -> f64 {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::default());
    let points = |starter: Mark| -> f64 {
        let mut position = Position::new(rules, starter);
        let level_of = |side: Mark| {
            Difficulty::numbered(if side == Mark::X { level } else { level - 1 }).expect("a level")
        };
        while let Some(square) =
            engine.play(&position, level_of(position.turn()), HARD, rng.u64(..))
        {
            position.play(square).expect("a legal move");
        }
        match position.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == Mark::X),
            _ => 0.5,
        }
    };
    [Mark::X, Mark::O].into_iter().cycle().take(GAMES).map(points).sum::<f64>() / GAMES as f64
}

fn main() {
    let games = [("15×15", Rules::classic(15, 5).expect("gomoku")), ("Ultimate", Rules::ULTIMATE)];
    thread::scope(|scope| {
        for (name, rules) in games {
            for level in 2..=5 {
                scope.spawn(move || {
                    println!(
                        "{name}, {level} against {}: {:.1}%",
                        level - 1,
                        100.0 * score(rules, level)
                    )
                });
            }
        }
    });
}
