//! Misère on a board too large to solve. A move is its square's index.

use std::rc::Rc;

use fastrand::Rng;

use super::game::{MctsGame, Move};
use crate::{
    engine::value::Value,
    rules::{Position, Rules, Square},
};

#[derive(Clone)]
pub struct Misere {
    rules: Rules,
    /// For each square, the places for a line that it is part of.
    lines_at: Rc<[Vec<u16>]>,
    /// For each such place, how many marks each side has there.
    marks: Vec<[u8; 2]>,
    empty: Vec<Move>,
    turn: usize,
}

impl Misere {
    fn lines(&self, choice: Move) -> impl Iterator<Item = [u8; 2]> {
        self.lines_at[usize::from(choice)].iter().map(|&line| self.marks[usize::from(line)])
    }

    fn loses(&self, choice: Move, side: usize) -> bool {
        self.lines(choice).any(|marks| usize::from(marks[side]) + 1 == self.rules.win())
    }

    fn mark(&mut self, choice: Move, side: usize) {
        for &line in &self.lines_at[usize::from(choice)] {
            self.marks[usize::from(line)][side] += 1;
        }
    }

    /// How much a move adds to the mover's own lines, and spoils those that trouble the opponent.
    fn harm(&self, choice: Move) -> f32 {
        let weight = |marks: u8| -> f32 { 3_f32.powi(i32::from(marks) - self.rules.win() as i32) };
        let harm = |marks: [u8; 2]| -> f32 {
            match (marks[self.turn], marks[self.turn ^ 1]) {
                (mine, 0) => 2.0 * weight(mine),
                (0, theirs) => weight(theirs),
                _ => 0.0,
            }
        };
        if self.loses(choice, self.turn) {
            f32::INFINITY
        } else {
            self.lines(choice).map(harm).sum()
        }
    }

    /// Takes a random square that completes no line, if there is one.
    fn take_safe(&mut self, rng: &mut Rng) -> Option<Move> {
        let start = rng.usize(..self.empty.len().max(1));
        let index = (start..self.empty.len())
            .chain(0..start)
            .find(|&index| !self.loses(self.empty[index], self.turn))?;
        Some(self.empty.swap_remove(index))
    }
}

impl MctsGame for Misere {
    const EXPLORATION: f32 = 0.4;

    fn of(position: &Position) -> Self {
        let (rules, mut marks) = (position.rules(), Vec::new());
        let mut lines_at = vec![Vec::new(); rules.area()];
        for line in rules.lines() {
            line.squares()
                .for_each(|square| lines_at[square.index(rules.size())].push(marks.len() as u16));
            let count = |mark| {
                line.squares().filter(|&at| position.mark_at(at) == Some(mark)).count() as u8
            };
            marks.push([position.turn(), position.turn().other()].map(count));
        }
        let empty =
            position.legal_moves().map(|square| square.index(rules.size()) as Move).collect();
        Self { rules, lines_at: lines_at.into(), marks, empty, turn: 0 }
    }

    fn square(&self, choice: Move) -> Square {
        Square::at(choice.into(), self.rules.size())
    }

    fn moves(&self, rng: &mut Rng) -> Vec<Move> {
        let mut moves = self.empty.clone();
        rng.shuffle(&mut moves);
        // Harm is never negative, so its bits sort as it does.
        moves.sort_by_cached_key(|&choice| self.harm(choice).abs().to_bits());
        moves
    }

    fn breadth(games: u32) -> usize {
        3 + (games + 1).ilog2() as usize / 2
    }

    fn play(&mut self, choice: Move) -> Option<Value> {
        if self.loses(choice, self.turn) {
            return Some(Value::Loss(1));
        }
        self.mark(choice, self.turn);
        self.empty.retain(|&other| other != choice);
        self.turn ^= 1;
        self.empty.is_empty().then_some(Value::Draw)
    }

    fn play_out(mut self, rng: &mut Rng) -> f32 {
        let me = self.turn;
        while let Some(choice) = self.take_safe(rng) {
            self.mark(choice, self.turn);
            self.turn ^= 1;
        }
        if self.empty.is_empty() { 0.5 } else { f32::from(self.turn != me) }
    }

    fn heuristic_move(&self, rng: &mut Rng) -> Option<Move> {
        self.clone().take_safe(rng).or(self.empty.first().copied())
    }
}
