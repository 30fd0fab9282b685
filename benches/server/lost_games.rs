//! Lost games for the reviews to judge.

#[path = "../../tests/engine/games.rs"]
mod games;

use std::iter::repeat_with;

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Game, Mark, Outcome, Position, Rules, Square},
};

/// About what Hint searches.
const HINT: Budget = Budget::Nodes(300_000);
const GLANCE: Budget = Budget::Nodes(5_000);

pub struct LostGame {
    pub game: Game,
    /// The number of the move that a teacher would blame, where that is known.
    pub blunder: Option<usize>,
}

pub fn between_unequal_levels(rules: Rules, rng: &mut Rng) -> LostGame {
    let mut games = repeat_with(|| games::unequal_game(rules, &mut Engine::default(), rng));
    let game = games.find(|game| matches!(game.position().outcome(), Some(Outcome::Won(_))));
    LostGame { game: game.expect("a game"), blunder: None }
}

/// A game between low levels, until a careless move loses in one, two or three turns: it ignores
/// a four, an open three or a fork. Hint would have found a move that is not proven to lose.
pub fn of_a_beginner(rules: Rules, rng: &mut Rng) -> LostGame {
    let turns = rng.u16(1..=3);
    repeat_with(|| try_to_blunder(rules, turns, rng)).flatten().next().expect("a game")
}

/// X builds a row in the centre, and O plays anywhere near it, until that ignores an open three.
/// Such a game is often lost by a long line before then.
pub fn of_a_child(rules: Rules, rng: &mut Rng) -> LostGame {
    let attempt = || -> Option<LostGame> {
        let row = (5..10).map(|col| Square::new(col, 7));
        let mut game = Game::new(rules, Mark::X);
        for (index, square) in row.enumerate() {
            game.play(square?).ok()?;
            if index < 4 {
                let reply = Square::new(rng.usize(3..12), rng.choice([4, 5, 6, 8, 9, 10])?)?;
                game.play(reply).ok()?;
            }
        }
        Some(LostGame { game, blunder: Some(6) })
    };
    repeat_with(attempt).flatten().next().expect("a game")
}

fn try_to_blunder(rules: Rules, turns: u16, rng: &mut Rng) -> Option<LostGame> {
    let (mut game, engine) = (Game::new(rules, Mark::X), &mut Engine::default());
    loop {
        let careless = rng.choice(game.position().legal_moves().collect::<Vec<Square>>())?;
        let reply = best(engine, &game.position().after(careless).ok()?, GLANCE);
        if reply.is_some_and(|(_, value)| value == Value::Win(2 * turns - 1)) {
            if matches!(best(engine, game.position(), HINT)?.1, Value::Loss(_) | Value::Win(_)) {
                return None;
            }
            game.play(careless).ok()?;
            let blunder = Some(game.cursor());
            while let Some((square, _)) = best(engine, game.position(), HINT) {
                game.play(square).ok()?;
            }
            return Some(LostGame { game, blunder });
        }
        game.play(engine.play(
            game.position(),
            rng.choice([Difficulty::Medium, Difficulty::Tricky])?,
            GLANCE,
            rng.u64(..),
        )?)
        .ok()?;
    }
}

fn best(engine: &mut Engine, position: &Position, budget: Budget) -> Option<(Square, Value)> {
    engine.analyse(position, 1, budget).first().copied()
}
