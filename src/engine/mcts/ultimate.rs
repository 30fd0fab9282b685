//! Ultimate for the tree search, which plays it below Hard.

use fastrand::Rng;

use super::game::{MctsGame, Move};
use crate::{
    engine::{
        ultimate::{self, Board, Places, members},
        value::Value,
    },
    rules::{Position, Square},
};

/// A move that wins one of these boards.
fn capture(game: &Board, boards: Places) -> Option<Move> {
    members(boards).find_map(|board| {
        members(game.captures(game.turn(), board)).next().map(|place| (board * 9 + place) as Move)
    })
}

fn winning_move(game: &Board) -> Option<Move> {
    capture(game, game.winning_boards())
}

fn random_move(game: &Board, rng: &mut Rng) -> Move {
    let mut pick = |set: Places| -> usize {
        members(set).nth(rng.u32(..set.count_ones()) as usize).unwrap_or_default()
    };
    let board = game.required().unwrap_or_else(|| pick(game.allowed()));
    (board * 9 + pick(game.empty(board))) as Move
}

impl MctsGame for Board {
    const EXPLORATION: f32 = 0.6;

    fn of(position: &Position) -> Self {
        Self::of(position)
    }

    fn square(&self, choice: Move) -> Square {
        ultimate::square(choice.into())
    }

    fn moves(&self, rng: &mut Rng) -> Vec<Move> {
        let mut moves: Vec<Move> = self.moves().map(|choice| choice as Move).collect();
        rng.shuffle(&mut moves);
        if let Some(win) = winning_move(self) {
            moves.sort_by_key(|&choice| choice != win);
        }
        moves
    }

    fn breadth(_: u32) -> usize {
        usize::MAX
    }

    #[inline]
    fn play(&mut self, choice: Move) -> Option<Value> {
        let mover = self.turn();
        self.play(choice.into());
        if self.has_won(mover) {
            Some(Value::Win(1))
        } else {
            (self.open() == 0).then_some(Value::Draw)
        }
    }

    fn play_out(mut self, rng: &mut Rng) -> f32 {
        let me = self.turn();
        while self.winning_boards() == 0 {
            self.play(random_move(&self, rng).into());
            if self.open() == 0 {
                return 0.5;
            }
        }
        f32::from(self.turn() == me)
    }

    fn heuristic_move(&self, rng: &mut Rng) -> Option<Move> {
        winning_move(self)
            .or_else(|| capture(self, self.allowed()))
            .or_else(|| Some(random_move(self, rng)))
    }
}
