//! The search for a long attack that wins: a series of threats, and of moves that prepare them.
//!
//! It is a depth-first proof-number search, which follows whichever line has the least left to show. So it finds
//! wins of 30 plies and more in positions that alpha-beta takes for level. A quiet move is met only by the likeliest
//! defences, so what it finds is no proof.

use std::collections::HashMap;

use super::{
    board::{Board, Side},
    cells::{Cell, Cells},
    forced,
    shape::Threat,
};
use crate::engine::{
    budget::{Budget, NodeCounter},
    score::{MAX_PLY, SCORE_UNIT},
};

/// How far a move's policy may trail the top, for an attack and for a defence against a quiet move.
const ATTACK_GAP: i32 = 25;
const DEFENCE_GAP: i32 = 12;
const QUIET_DEFENCES: usize = 4;
/// How much each point of that gap, and the estimate of the position, count in a first guess at the numbers.
const ATTACK_GAP_WEIGHT: f32 = 0.09;
const DEFENCE_GAP_WEIGHT: f32 = 0.125;
const ESTIMATE_WEIGHT: f32 = 0.6;
/// A line is followed until it is this many times as hard as the next best, so that the search seldom switches.
const PATIENCE: f32 = 1.5;

/// The work that seems to be left to show that the side to move gets its way, and that it does not.
#[derive(Clone, Copy)]
struct Numbers {
    proof: f32,
    disproof: f32,
}

impl Numbers {
    fn settled(succeeds: bool) -> Self {
        let (proof, disproof) = if succeeds { (0.0, f32::INFINITY) } else { (f32::INFINITY, 0.0) };
        Self { proof, disproof }
    }
}

/// Whether a winning attack for the side to move is found within the budget.
pub fn has_winning_attack(board: &mut Board, budget: Budget) -> bool {
    let attacker = board.turn();
    let mut attack = Attack { board, attacker, counter: budget.start(), known: HashMap::new() };
    attack.search(0, Numbers { proof: f32::MAX, disproof: f32::MAX }).proof == 0.0
}

struct Attack<'a> {
    board: &'a mut Board,
    attacker: Side,
    counter: NodeCounter,
    known: HashMap<u64, Numbers>,
}

impl Attack<'_> {
    fn is_attacking(&self) -> bool {
        self.board.turn() == self.attacker
    }

    /// Works on the board's position until one of its numbers reaches its limit.
    fn search(&mut self, ply: i32, limit: Numbers) -> Numbers {
        self.counter.tick();
        match forced::verdict(self.board, ply) {
            None if ply < MAX_PLY => {}
            // A draw is what the defender wants.
            None | Some(0) => return Numbers::settled(!self.is_attacking()),
            Some(score) => return Numbers::settled(score > 0),
        }
        let mut children = self.children();
        loop {
            // One move that the opponent cannot meet is a proof. A disproof must meet them all.
            children.sort_by(|(_, a), (_, b)| a.disproof.total_cmp(&b.disproof));
            let Some(&(cell, best)) = children.first() else { return Numbers::settled(false) };
            let disproof: f32 = children.iter().map(|(_, child)| child.proof).sum();
            if best.disproof >= limit.proof || disproof >= limit.disproof || self.counter.is_spent()
            {
                return Numbers { proof: best.disproof, disproof };
            }
            let next_best = children.get(1).map_or(f32::MAX, |(_, child)| child.disproof);
            let child_limit = Numbers {
                proof: limit.disproof - disproof + best.proof,
                disproof: limit.proof.min(next_best * PATIENCE),
            };
            self.board.play(cell);
            children[0].1 = self.search(ply + 1, child_limit);
            self.known.insert(self.board.key(), children[0].1);
            self.board.undo();
        }
    }

    /// Each move, with the numbers of the position that it leads to, which are a guess until it is searched.
    fn children(&self) -> Vec<(Cell, Numbers)> {
        let weight = if self.is_attacking() { ATTACK_GAP_WEIGHT } else { DEFENCE_GAP_WEIGHT };
        let lead = (self.board.evaluate() as f32 * ESTIMATE_WEIGHT / SCORE_UNIT).clamp(-4.0, 4.0);
        let child = |(cell, gap): (Cell, i32)| -> (Cell, Numbers) {
            let difficulty = (gap as f32 * weight - lead).exp();
            let guess = Numbers { proof: difficulty.recip(), disproof: difficulty };
            (cell, self.known.get(&self.board.key_after(cell)).copied().unwrap_or(guess))
        };
        self.moves().into_iter().map(child).collect()
    }

    /// The moves to try, each with how far its policy trails the top.
    fn moves(&self) -> Vec<(Cell, i32)> {
        let (policy, defences) = (self.board.policy(), forced::defences(self.board));
        let cells = defences.unwrap_or_else(|| self.board.near());
        let cells: Cells = cells
            .iter()
            .filter(|&cell| !self.board.is_forbidden(cell, self.board.turn()))
            .collect();
        let top = cells.iter().map(&policy).max().unwrap_or(0);
        let moves = cells.iter().map(|cell| (cell, top - policy(cell)));
        if self.is_attacking() && forced::block(self.board).is_none() {
            let is_active = |cell: Cell| self.board.threat(cell, self.attacker) >= Threat::Build;
            moves.filter(|&(cell, gap)| gap <= ATTACK_GAP && is_active(cell)).collect()
        } else if defences.is_none() {
            let mut likely: Vec<(Cell, i32)> =
                moves.filter(|&(_, gap)| gap <= DEFENCE_GAP).collect();
            likely.sort_by_key(|&(_, gap)| gap);
            likely.truncate(QUIET_DEFENCES);
            likely
        } else {
            moves.collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Position, Rules};

    fn is_found_after(moves: &str) -> bool {
        let mut position = Position::new(Rules::classic(15, 5).unwrap(), Mark::X);
        moves.split(' ').for_each(|square| position.play(square.parse().unwrap()).unwrap());
        has_winning_attack(&mut Board::of(&position), Budget::Nodes(75_000))
    }

    /// Alpha-beta needs about a million positions or more to prove each of these.
    #[test]
    fn long_wins_are_found() {
        assert!(is_found_after("h8 h7 i6 j8 i7 j6 i5 i4 i9 i8 j9 k9 m6 k8 j4"));
        assert!(is_found_after("h8 h3 h5 h7 g7 f6 d3 f5 e6"));
    }

    #[test]
    fn the_side_that_is_behind_has_none() {
        assert!(!is_found_after("h8 a1 i9"));
        assert!(!is_found_after("h8 a1 i8 b1 j8 o15 k8"));
    }
}
