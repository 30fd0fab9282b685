//! Minimax straight from the rules, with no pruning and nothing shared with the engine.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe::rules::{Game, Mark, Outcome, Position, Rules, Square};

/// Remembers the positions of games with one set of rules and one starter.
#[derive(Default)]
pub struct BruteForce(HashMap<u64, i8>);

/// What a mark on a square adds to a position's key.
fn bit(position: &Position, at: Square, mark: Mark) -> u64 {
    1 << (2 * (at.row() * position.rules().size() + at.col()) + mark as usize)
}

impl BruteForce {
    /// For the side to move: 0 for a draw, or else ±(100 - the marks on the final board).
    pub fn value(&mut self, position: &Position) -> i8 {
        let marks = position
            .rules()
            .squares()
            .filter_map(|at| Some(bit(position, at, position.mark_at(at)?)));
        self.search(position, marks.sum())
    }

    fn search(&mut self, position: &Position, key: u64) -> i8 {
        let speed = 100 - position.filled() as i8;
        let after = |at| {
            let key = key | bit(position, at, position.turn());
            -self
                .0
                .get(&key)
                .copied()
                .unwrap_or_else(|| self.search(&position.after(at).unwrap(), key))
        };
        let value = match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(mark)) if mark == position.turn() => speed,
            Some(Outcome::Won(_)) => -speed,
            None => position.legal_moves().map(after).max().unwrap(),
        };
        self.0.insert(key, value);
        value
    }
}

/// The moves of a random game that is unfinished after `marks` of them.
pub fn random_game(rules: Rules, marks: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules, Mark::X);
    while game.cursor() < marks {
        game.play(rng.choice(game.position().legal_moves().collect::<Vec<_>>()).unwrap()).unwrap();
        if game.position().outcome().is_some() {
            game = Game::new(rules, Mark::X);
        }
    }
    game
}
