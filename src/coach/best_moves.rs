//! The best moves of a position, as a page lists them and as the verdict weighs them.

use super::analyst::{Analyst, Effort, LISTED_MOVES, RankedMoves, Unfinished, Variation};
use crate::{
    engine::{self, Value},
    rules::{Position, Square},
};

/// How far a closer look must lower a move's estimate to replace it. Less than that is noise.
const SURPRISE: f32 = 0.15;
/// The lead of a move that allows a long attack, which nearly always wins but is no proof.
const ATTACKED: f32 = -0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Usual,
    /// What "Search deeper" shows.
    Deeper,
}

/// What the rest of a game has shown of one of its positions.
#[derive(Default)]
pub struct Evidence {
    /// Moves that are proven to win or to lose.
    pub proven: Vec<(Square, Value)>,
    /// The move that is in question, if one is. The closer look goes to the best of the others.
    pub suspect: Option<Square>,
}

pub fn list(
    analyst: &mut Analyst<'_>,
    position: &Position,
    depth: Depth,
    evidence: &Evidence,
) -> Result<RankedMoves, Unfinished> {
    if engine::is_solved(position.rules()) {
        return analyst.search(position, Effort::Medium);
    }
    let effort = if depth == Depth::Usual { Effort::Medium } else { Effort::Widest };
    let mut moves = with_proofs(analyst.search(position, effort)?, evidence);
    if depth == Depth::Deeper {
        for listed in moves.iter_mut().filter(|it| it.is_estimate()) {
            take_up(listed, analyst.test(position, listed.square, Effort::Deepest)?);
        }
        sort(&mut moves);
    }
    // If the best move falls behind the next, that one is checked too.
    let mut checked: Vec<Square> = Vec::new();
    while let Some(best) = moves.iter_mut().find(|it| Some(it.square) != evidence.suspect)
        && best.is_estimate()
        && !checked.contains(&best.square)
    {
        checked.push(best.square);
        match depth {
            Depth::Usual => check_replies(analyst, position, best)?,
            Depth::Deeper => check_attack(analyst, position, best)?,
        }
        sort(&mut moves);
    }
    Ok(moves)
}

pub fn sort(moves: &mut RankedMoves) {
    moves.sort_by(|a, b| b.value.compare(a.value));
}

pub fn with_proofs(mut moves: RankedMoves, evidence: &Evidence) -> RankedMoves {
    for &(square, value) in &evidence.proven {
        match moves.iter_mut().find(|it| it.square == square) {
            Some(listed) if listed.is_estimate() => listed.value = value,
            None if matches!(value, Value::Win(_)) => {
                moves.truncate(LISTED_MOVES - 1);
                moves.insert(0, Variation { square, value, replies: Vec::new() });
            }
            _ => {}
        }
    }
    sort(&mut moves);
    moves
}

/// Corrects a move's worth by what the page of the position after it would show.
fn check_replies(
    analyst: &mut Analyst<'_>,
    position: &Position,
    listed: &mut Variation,
) -> Result<(), Unfinished> {
    let mut tested = analyst.test(position, listed.square, Effort::Quick)?;
    if tested.is_estimate() {
        tested = analyst.test(position, listed.square, Effort::Medium)?;
    }
    if !tested.is_estimate() || tested.value.lead() < listed.value.lead() - SURPRISE {
        take_up(listed, tested);
    }
    Ok(())
}

fn check_attack(
    analyst: &mut Analyst<'_>,
    position: &Position,
    listed: &mut Variation,
) -> Result<(), Unfinished> {
    if listed.value.lead() > ATTACKED && analyst.allows_attack(position, listed.square)? {
        listed.value = Value::Estimate(ATTACKED);
    }
    Ok(())
}

/// Replaces what is known of a move, but keeps its line if the newer search has none.
fn take_up(known: &mut Variation, newer: Variation) {
    known.value = newer.value;
    if !newer.replies.is_empty() {
        known.replies = newer.replies;
    }
}
