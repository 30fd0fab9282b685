//! Exact minimax with alpha-beta pruning, for boards of at most 16 squares.

use super::{
    bitboard::{Bitboard, MAX_SQUARES, Squares, each},
    symmetry::Symmetries,
    value::Value,
};
use crate::rules::{LineEffect, Mark, Position, Rules, Square};

/// Positive for a win, 0 for a draw, negative for a loss. Its size is one more than the number of
/// squares left empty at the end, so the best margin is the quickest win or the slowest loss.
pub type Margin = i8;

const UNBOUNDED: Margin = 20;

/// What is known about a position's margin.
#[derive(Clone, Copy)]
struct Bounds {
    of: Bitboard,
    low: Margin,
    high: Margin,
}

#[derive(Clone, Copy)]
struct Line {
    squares: Squares,
    /// Where its owner's mark would make it too long to count.
    spoilers: Squares,
}

pub struct Solver {
    board: Squares,
    lines: Vec<Line>,
    is_misere: bool,
    symmetries: Symmetries,
    known: Vec<Bounds>,
}

impl Solver {
    pub fn new(rules: Rules) -> Self {
        let bit = |square: Square| -> Squares { 1 << square.index(rules.size()) };
        let lines = rules.lines().map(|line| Line {
            squares: line.squares().map(bit).sum(),
            // On a board this small, both sides have the same rules.
            spoilers: rules.spoilers(line, Mark::X).map(bit).sum(),
        });
        Self {
            board: Squares::MAX >> (MAX_SQUARES - rules.area()),
            lines: lines.collect(),
            is_misere: rules.spec().line_effect == LineEffect::Loses,
            symmetries: Symmetries::new(rules),
            known: vec![
                Bounds { of: Bitboard::default(), low: -UNBOUNDED, high: UNBOUNDED };
                1 << (rules.area() + 1)
            ],
        }
    }

    pub fn empty(&self, bits: Bitboard) -> Squares {
        self.board & !(bits.mine | bits.theirs)
    }

    /// The margin of a finished game, for the side that would have moved next.
    pub fn result(&self, bits: Bitboard) -> Option<Margin> {
        let left = self.empty(bits).count_ones() as Margin;
        if self.gaps(bits.theirs).any(|gap| gap == 0) {
            Some(if self.is_misere { left + 1 } else { -(left + 1) })
        } else {
            (left == 0).then_some(0)
        }
    }

    /// The exact margin with best play, for the side to move.
    pub fn margin(&mut self, bits: Bitboard) -> Margin {
        self.result(bits).unwrap_or_else(|| self.search(bits, -UNBOUNDED, UNBOUNDED))
    }

    /// What each legal move gives its player, best first.
    pub fn values(&mut self, position: &Position) -> Vec<(Square, Value)> {
        let bits = Bitboard::of(position);
        let left = self.empty(bits).count_ones() as u16;
        let value = |square: Square| -> (Square, Value) {
            let margin = -self.margin(bits.after(1 << square.index(position.rules().size())));
            let moves = left + 1 - u16::from(margin.unsigned_abs());
            match margin {
                1.. => (square, Value::Win(moves)),
                0 => (square, Value::Draw),
                ..0 => (square, Value::Loss(moves)),
            }
        };
        let mut values: Vec<(Square, Value)> = position.legal_moves().map(value).collect();
        values.sort_by(|a, b| b.1.compare(a.1));
        values
    }

    /// Every move that is as good as the best.
    pub fn best_moves(&mut self, bits: Bitboard) -> Squares {
        let best = self.margin(bits);
        each(self.empty(bits)).filter(|&square| -self.margin(bits.after(square)) == best).sum()
    }

    /// What whoever holds `held` lacks of each line that would count for them.
    fn gaps(&self, held: Squares) -> impl Iterator<Item = Squares> {
        self.lines
            .iter()
            .filter(move |line| line.spoilers & held == 0)
            .map(move |line| line.squares & !held)
    }

    /// The empty squares that would complete a line for whoever holds `held`.
    fn completing(&self, held: Squares, empty: Squares) -> Squares {
        self.gaps(held).filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap) & empty
    }

    /// The moves worth trying, or the margin if the next move settles the game.
    fn candidates(&self, bits: Bitboard, empty: Squares) -> Result<Squares, Margin> {
        let (left, mine) = (empty.count_ones() as Margin, self.completing(bits.mine, empty));
        if self.is_misere {
            return if mine == empty { Err(-left) } else { Ok(empty & !mine) };
        }
        if left == 0 || mine != 0 {
            return Err(left);
        }
        Ok(Some(self.completing(bits.theirs, empty))
            .filter(|&threats| threats != 0)
            .unwrap_or(empty))
    }

    /// Negamax over a position in which nobody has a line yet.
    fn search(&mut self, bits: Bitboard, mut alpha: Margin, mut beta: Margin) -> Margin {
        let left = self.empty(bits).count_ones() as Margin;
        // Turning and mirroring pays only while much of the game is left.
        let bits = if left >= 7 { self.symmetries.canonical(bits) } else { bits };
        let moves = match self.candidates(bits, self.empty(bits)) {
            Ok(moves) => moves,
            Err(margin) => return margin,
        };

        let slot = self.slot(bits);
        let stored = Some(self.known[slot]).filter(|known| known.of == bits);
        let mut known = stored.unwrap_or_else(|| self.first_bounds(bits, left));
        if known.low >= beta || known.low == known.high {
            return known.low;
        }
        if known.high <= alpha {
            return known.high;
        }
        (alpha, beta) = (alpha.max(known.low), beta.min(known.high));

        let mut best = -UNBOUNDED;
        for square in each(moves) {
            best = best.max(-self.search(bits.after(square), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            known.low = best;
        }
        if best < beta {
            known.high = best;
        }
        self.known[slot] = known;
        best
    }

    /// The game cannot end sooner than each side's nearest line allows.
    fn first_bounds(&self, bits: Bitboard, left: Margin) -> Bounds {
        let fewest_missing = |own: Squares, other: Squares| -> Margin {
            let open = self.gaps(own).filter(|gap| gap & other == 0);
            open.map(|gap| gap.count_ones() as Margin).min().unwrap_or(UNBOUNDED)
        };
        let mine = (left + 2 - 2 * fewest_missing(bits.mine, bits.theirs)).max(0);
        let theirs = (left + 1 - 2 * fewest_missing(bits.theirs, bits.mine)).max(0);
        let (low, high) = if self.is_misere { (-mine, theirs) } else { (-theirs, mine) };
        Bounds { of: bits, low, high }
    }

    fn slot(&self, bits: Bitboard) -> usize {
        let key = u64::from(bits.mine) << 16 | u64::from(bits.theirs);
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.known.len() - 1)
    }
}
