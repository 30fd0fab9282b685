//! An exact search for a win in a few turns of the classic game. Only the lines that can still be
//! completed in time matter, so they are all that it keeps of the board.

use crate::rules::{Line, Mark, Position, Square};

/// No puzzle needs a longer line.
const LONGEST: usize = 5;

/// The squares that a side lacks of one line.
#[derive(Clone, Copy)]
struct Gap {
    squares: [Square; LONGEST],
    count: usize,
}

impl Gap {
    fn squares(&self) -> &[Square] {
        &self.squares[..self.count]
    }

    fn without(mut self, square: Square) -> Self {
        if let Some(index) = self.squares().iter().position(|&at| at == square) {
            self.count -= 1;
            self.squares[index] = self.squares[self.count];
        }
        self
    }
}

/// The lines that one side can complete in the turns that it has.
#[derive(Clone)]
struct Chances {
    gaps: Vec<Gap>,
    turns: usize,
}

impl Chances {
    fn of(position: &Position, side: Mark, turns: usize) -> Self {
        let gap = |line: Line| -> Option<Gap> {
            let mut gap = Gap { squares: [line.from; LONGEST], count: 0 };
            for square in line.squares().filter(|&at| position.mark_at(at) != Some(side)) {
                if position.mark_at(square).is_some() {
                    return None;
                }
                *gap.squares.get_mut(gap.count)? = square;
                gap.count += 1;
            }
            (gap.count <= turns).then_some(gap)
        };
        Self { gaps: position.rules().lines().filter_map(gap).collect(), turns }
    }

    /// After a turn of its own, which may be a pass.
    fn taking(&self, square: Option<Square>) -> Self {
        let turns = self.turns.saturating_sub(1);
        let gaps = self.gaps.iter().map(|&gap| square.map_or(gap, |at| gap.without(at)));
        Self { gaps: gaps.filter(|gap| gap.count <= turns).collect(), turns }
    }

    fn losing(&self, square: Square) -> Self {
        let gaps = self.gaps.iter().filter(|gap| !gap.squares().contains(&square));
        Self { gaps: gaps.copied().collect(), turns: self.turns }
    }

    fn winning_square(&self) -> Option<Square> {
        self.gaps.iter().find(|gap| gap.count == 1).map(|gap| gap.squares[0])
    }
}

/// Whether the side that has just moved would win in this many more turns, if the other passed now.
pub fn threatens_within(position: &Position, turns: usize) -> bool {
    wins_moving_first(position, position.turn().other(), turns)
}

/// Whether the side to move wins in this many of its turns.
pub fn wins_within(position: &Position, turns: usize) -> bool {
    wins_moving_first(position, position.turn(), turns)
}

fn wins_moving_first(position: &Position, attacker: Mark, turns: usize) -> bool {
    let defence = Chances::of(position, attacker.other(), turns.saturating_sub(1));
    attack_wins(&Chances::of(position, attacker, turns), &defence)
}

fn attack_wins(attack: &Chances, defence: &Chances) -> bool {
    if attack.winning_square().is_some() {
        return true;
    }
    let wins = |at: Square| defence_fails(&attack.taking(Some(at)), &defence.losing(at));
    !attack.gaps.is_empty() && useful_moves(attack, defence).into_iter().any(wins)
}

fn defence_fails(attack: &Chances, defence: &Chances) -> bool {
    if defence.winning_square().is_some() {
        return false;
    }
    // A mark never harms its owner, so if a pass would hold, any move does.
    let fails = |at: Square| attack_wins(&attack.losing(at), &defence.taking(Some(at)));
    attack_wins(attack, &defence.taking(None))
        && useful_moves(defence, attack).into_iter().all(fails)
}

/// A forced block, or else every square of a line that matters, those of the nearest lines first.
fn useful_moves(mover: &Chances, other: &Chances) -> Vec<Square> {
    if let Some(block) = other.winning_square() {
        return vec![block];
    }
    let gaps = mover.gaps.iter().chain(&other.gaps);
    let mut squares: Vec<(Square, usize)> =
        gaps.flat_map(|gap| gap.squares().iter().map(|&at| (at, gap.count))).collect();
    squares.sort_unstable();
    squares.dedup_by_key(|&mut (square, _)| square);
    squares.sort_by_key(|&(_, missing)| missing);
    squares.into_iter().map(|(square, _)| square).collect()
}
