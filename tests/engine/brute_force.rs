//! Minimax straight from the rules, with no pruning and nothing shared with the engine.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe::rules::{Game, Mark, Outcome, Position, Rules, Square};

/// Remembers the positions of games with one set of rules and one starter.
#[derive(Default)]
pub struct BruteForce(HashMap<u64, i8>);

/// A position's marks as a number, in each of its eight turns and mirrors.
type Keys = [u64; 8];

fn with_mark(keys: Keys, size: usize, at: Square, mark: Mark) -> Keys {
    let (col, row, last) = (at.col(), at.row(), size - 1);
    let mirrors = [(col, row), (last - col, row), (col, last - row), (last - col, last - row)];
    std::array::from_fn(|way| {
        let (a, b) = mirrors[way / 2];
        let index = if way % 2 == 0 { a * size + b } else { b * size + a };
        keys[way] | 1 << (2 * index + mark as usize)
    })
}

fn least(keys: Keys) -> u64 {
    keys.into_iter().min().unwrap()
}

fn keys_of(position: &Position) -> Keys {
    let rules = position.rules();
    let marks = rules.squares().filter_map(|at| Some((at, position.mark_at(at)?)));
    marks.fold([0; 8], |keys, (at, mark)| with_mark(keys, rules.size(), at, mark))
}

/// The same for positions that are alike under turns and mirrors.
pub fn key_of(position: &Position) -> u64 {
    least(keys_of(position))
}

impl BruteForce {
    /// For the side to move: 0 for a draw, or else ±(100 - the marks on the final board).
    pub fn value(&mut self, position: &Position) -> i8 {
        self.search(position, keys_of(position))
    }

    fn search(&mut self, position: &Position, keys: Keys) -> i8 {
        let speed = 100 - position.filled() as i8;
        let after = |at| {
            let keys = with_mark(keys, position.rules().size(), at, position.turn());
            let known = self.0.get(&least(keys)).copied();
            -known.unwrap_or_else(|| self.search(&position.after(at).unwrap(), keys))
        };
        let value = match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(mark)) if mark == position.turn() => speed,
            Some(Outcome::Won(_)) => -speed,
            None => position.legal_moves().map(after).max().unwrap(),
        };
        self.0.insert(least(keys), value);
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
