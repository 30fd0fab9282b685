//! Games between the site's levels, for the tests and the benchmarks to study.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Game, Mark, Rules, Square},
};

/// One move in this many is a blunder: any legal square.
const MOVES_PER_BLUNDER: u32 = 16;

/// A game between two different levels from 2 to 5, with blunders.
pub fn unequal_game(rules: Rules, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut levels = [Difficulty::Medium, Difficulty::Tricky, Difficulty::Tough, Difficulty::Hard];
    rng.shuffle(&mut levels);
    let mut game = Game::new(rules, Mark::X);
    while let Some(chosen) =
        engine.play(game.position(), levels[game.cursor() % 2], Budget::Nodes(5_000), rng.u64(..))
    {
        let moves: Vec<Square> = game.position().legal_moves().collect();
        let blunder = rng.choice(moves).filter(|_| rng.u32(..MOVES_PER_BLUNDER) == 0);
        game.play(blunder.unwrap_or(chosen)).expect("a legal move");
    }
    game
}
