//! What the tree search needs of a game.

use fastrand::Rng;

use crate::{
    engine::value::Value,
    rules::{Position, Square},
};

pub type Move = u16;

/// A game in a form that is quick to copy and to play out.
pub trait MctsGame: Clone {
    /// The weight given to trying moves that have had few games.
    const EXPLORATION: f32;

    fn of(position: &Position) -> Self;

    fn square(&self, choice: Move) -> Square;

    /// Every legal move, the most promising first.
    fn moves(&self, rng: &mut Rng) -> Vec<Move>;

    /// How many of a position's moves deserve a look once it has had this many games.
    fn breadth(games: u32) -> usize;

    /// Plays a move. If that ends the game, gives its worth to the mover.
    fn play(&mut self, choice: Move) -> Option<Value>;

    /// Finishes the game quickly, and gives the side to move its 1, ½ or 0 points.
    fn play_out(self, rng: &mut Rng) -> f32;

    /// The move of someone who does not look ahead.
    fn heuristic_move(&self, rng: &mut Rng) -> Option<Move>;
}
