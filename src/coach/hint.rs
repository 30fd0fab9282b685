//! The best square, and the plainest true reason for it.

use crate::{
    engine::{Budget, Engine, Value},
    rules::{LineEffect, Mark, Position, Square},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub square: Square,
    pub reason: Reason,
    pub value: Value,
}

/// From the most telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    WinsNow,
    Blocks,
    /// It makes a four whose block is forbidden.
    ForcesFoul,
    Forks,
    /// The opponent has a fork to play, but must answer this threat instead.
    ForcesBlock,
    StopsFork,
    WinsBoard,
    SavesBoard,
    AvoidsLine,
    /// Nothing on the board says it better than the move's value.
    Value,
}

pub fn hint(engine: &mut Engine, position: &Position, budget: Budget) -> Option<Hint> {
    let mut moves = engine.analyse(position, 1, budget);
    // A busy server can leave no time at all, and a tiny search is still better than silence.
    if moves.is_empty() {
        moves = engine.analyse(position, 1, Budget::Nodes(2_000));
    }
    let &(_, best) = moves.first()?;
    let equals = moves.into_iter().filter(|&(_, value)| value == best);
    let hints = equals.map(|(square, value)| Hint {
        square,
        value,
        reason: reason(position, square, value),
    });
    hints.min_by_key(|hint| (hint.reason, position.rules().off_centre(hint.square)))
}

fn reason(position: &Position, square: Square, value: Value) -> Reason {
    let (me, them) = (position.turn(), position.turn().other());
    let is_open = !matches!(value, Value::Win(_) | Value::Loss(_));
    let spec = position.rules().spec();
    match spec.line_effect {
        _ if value == Value::Win(1) => Reason::WinsNow,
        LineEffect::Wins if position.completes_line(square, them) => Reason::Blocks,
        LineEffect::Wins if position.forces_foul(square) => Reason::ForcesFoul,
        // One of a fork's marks may be gone before it is used.
        LineEffect::Wins if spec.marks_vanish => Reason::Value,
        LineEffect::Wins if forks(position, me).contains(&square) => Reason::Forks,
        LineEffect::Wins if is_open => {
            against_fork(position, square, value).unwrap_or(Reason::Value)
        }
        LineEffect::WinsSmallBoard if is_open && position.completes_line(square, me) => {
            Reason::WinsBoard
        }
        LineEffect::WinsSmallBoard if is_open && position.completes_line(square, them) => {
            Reason::SavesBoard
        }
        LineEffect::Loses if matches!(value, Value::Estimate(_)) => Reason::AvoidsLine,
        LineEffect::Wins | LineEffect::WinsSmallBoard | LineEffect::Loses => Reason::Value,
    }
}

/// The squares on which a side would threaten to complete a line in two places.
fn forks(position: &Position, side: Mark) -> Vec<Square> {
    let mut threats: Vec<(Square, Square)> = Vec::new();
    for line in position.rules().lines().filter(|&line| !position.is_overlong(line, side)) {
        let missing: Vec<Square> =
            line.squares().filter(|&at| position.mark_at(at) != Some(side)).take(3).collect();
        if let [a, b] = missing[..]
            && position.mark_at(a).or(position.mark_at(b)).is_none()
        {
            threats.extend([(a, b), (b, a)]);
        }
    }
    threats.sort_unstable();
    threats.dedup();
    threats
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|same| same.len() > 1 && position.foul_at(same[0].0, side).is_none())
        .map(|same| same[0].0)
        .collect()
}

/// What a move does about a fork that the opponent has ready, if anything.
fn against_fork(position: &Position, square: Square, value: Value) -> Option<Reason> {
    let (me, them) = (position.turn(), position.turn().other());
    let next = position.after(square).ok().filter(|_| !forks(position, them).is_empty())?;
    let left = forks(&next, them);
    if left.is_empty() {
        return Some(Reason::StopsFork);
    }
    // A threat may only put the fork off, unless the draw is proven.
    let block = next.legal_moves().find(|&at| next.completes_line(at, me))?;
    (value == Value::Draw && !left.contains(&block)).then_some(Reason::ForcesBlock)
}
