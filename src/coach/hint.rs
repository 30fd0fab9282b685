//! The best square, and the plainest true reason for it.

use crate::{
    engine::{Budget, Engine, Value},
    rules::{Mark, Position, Square, Variant},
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
    Forks,
    StopsFork,
    WinsBoard,
    SavesBoard,
    AvoidsLine,
    /// Nothing on the board says it better than the move's value.
    Value,
}

pub fn hint(engine: &mut Engine, position: &Position, budget: Budget) -> Option<Hint> {
    let moves = super::best_moves(engine, position, 1, budget);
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
    match position.rules().variant() {
        _ if value == Value::Win(1) => Reason::WinsNow,
        Variant::Classic if position.completes_line(square, them) => Reason::Blocks,
        Variant::Classic if forks(position, me).contains(&square) => Reason::Forks,
        Variant::Classic if is_open && stops_fork(position, square, value) => Reason::StopsFork,
        Variant::Ultimate if is_open && position.completes_line(square, me) => Reason::WinsBoard,
        Variant::Ultimate if is_open && position.completes_line(square, them) => Reason::SavesBoard,
        Variant::Misere if matches!(value, Value::Estimate(_)) => Reason::AvoidsLine,
        _ => Reason::Value,
    }
}

/// The squares on which a side would threaten to complete a line in two places.
fn forks(position: &Position, side: Mark) -> Vec<Square> {
    let mut threats: Vec<(Square, Square)> = Vec::new();
    for line in position.rules().lines() {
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
        .filter(|same| same.len() > 1)
        .map(|same| same[0].0)
        .collect()
}

/// Whether the opponent has a fork to play now, and none that they are free to play afterwards.
fn stops_fork(position: &Position, square: Square, value: Value) -> bool {
    let (me, them) = (position.turn(), position.turn().other());
    let Ok(next) = position.after(square) else { return false };
    // A threat may only put the fork off, unless the draw is proven.
    let must_block =
        next.legal_moves().find(|&at| value == Value::Draw && next.completes_line(at, me));
    !forks(position, them).is_empty()
        && forks(&next, them).iter().all(|&fork| must_block.is_some_and(|at| at != fork))
}
