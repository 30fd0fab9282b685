//! Easy and Medium: players who look at the lines on the board, and never ahead.

use fastrand::Rng;

use crate::rules::{Position, Square};

pub struct Style {
    /// The chance of noticing a move that wins at once.
    sees_win: f64,
    /// The chance of noticing that the opponent wins next move.
    sees_threat: f64,
    /// How much spoiling the opponent's lines counts, against 1 for building their own.
    defence_weight: f64,
    /// How strongly better-looking squares are favoured on a large board.
    focus: f64,
}

pub const EASY: Style = Style { sees_win: 0.6, sees_threat: 0.12, defence_weight: 0.3, focus: 3.0 };
pub const MEDIUM: Style =
    Style { sees_win: 1.0, sees_threat: 1.0, defence_weight: 0.8, focus: 12.0 };

/// How many times more a line attracts for each mark already in it.
const GROWTH: f64 = 6.0;

pub fn choose(position: &Position, style: &Style, rng: &mut Rng) -> Option<Square> {
    let me = position.turn();
    let (mut moves, forbidden): (Vec<Square>, Vec<Square>) =
        position.legal_moves().partition(|&at| position.foul_at(at, me).is_none());
    if moves.is_empty() {
        moves = forbidden;
    }
    let completing = |mark| moves.iter().copied().find(|&at| position.completes_line(at, mark));
    for (mark, chance) in [(me, style.sees_win), (me.other(), style.sees_threat)] {
        if let Some(urgent) = completing(mark).filter(|_| rng.f64() < chance) {
            return Some(urgent);
        }
    }
    if position.forbidden_points().next().is_some()
        && let Some(&four) = moves.iter().find(|&&at| position.forces_foul(at))
        && rng.f64() < style.sees_win
    {
        return Some(four);
    }

    let size = position.rules().size();
    let appeal = appeal(position, style.defence_weight);
    // On a small board the best-looking square is nearly always right, so focus grows with size.
    let focus = style.focus * (size as f64 / 15.0).min(1.0).powi(2);
    // The largest of these noisy logarithms is a draw in proportion to appeal^focus.
    let noisy = |square: Square| -> (Square, f64) {
        (square, focus * appeal[square.index(size)].ln() - (-rng.f64().ln()).ln())
    };
    moves.into_iter().map(noisy).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}

/// The square that looks best to Medium.
#[cfg(feature = "make-puzzles")]
pub fn most_appealing(position: &Position) -> Option<Square> {
    let appeal = appeal(position, MEDIUM.defence_weight);
    let of = |square: &Square| appeal[square.index(position.rules().size())];
    position.legal_moves().max_by(|a, b| of(a).total_cmp(&of(b)))
}

/// How much each square adds to lines that one side can still complete.
fn appeal(position: &Position, defence_weight: f64) -> Vec<f64> {
    let (rules, me) = (position.rules(), position.turn());
    let central =
        |square: Square| -> f64 { 2.0 / (2.0 + (rules.off_centre(square) as f64).sqrt()) };
    let mut appeal: Vec<f64> = rules.squares().map(central).collect();
    for line in rules.lines() {
        let count = |mark| line.squares().filter(|&at| position.mark_at(at) == Some(mark)).count();
        let worth = match (count(me), count(me.other())) {
            (own, 0) if !position.is_overlong(line, me) => GROWTH.powi(own as i32) - 1.0,
            (0, theirs) if !position.is_overlong(line, me.other()) => {
                defence_weight * GROWTH.powi(theirs as i32)
            }
            _ => 0.0,
        };
        for square in line.squares() {
            appeal[square.index(rules.size())] += worth;
        }
    }
    appeal
}
