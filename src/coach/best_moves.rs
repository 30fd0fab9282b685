//! The few best moves of a position on a board too large to solve.

use super::analyst::{Analyst, Effort, RankedMoves, Unfinished, Variation};
use crate::{
    engine::Value,
    rules::{Position, Square},
};

/// How far a closer look must lower a move's estimate to replace it. Less than that is noise.
const SURPRISE: f32 = 0.15;

pub fn sort(moves: &mut RankedMoves) {
    moves.sort_by(|a, b| b.value.compare(a.value));
}

/// Takes a closer look at the best move other than `except`, and at the next if that falls behind it.
pub fn verify(
    analyst: &mut Analyst<'_>,
    position: &Position,
    moves: &mut RankedMoves,
    except: Option<Square>,
    efforts: &[Effort],
) -> Result<(), Unfinished> {
    let mut verified: Vec<Square> = Vec::new();
    while let Some(best) = moves.iter_mut().find(|it| Some(it.square) != except)
        && !verified.contains(&best.square)
    {
        verified.push(best.square);
        let mut tested = best.clone();
        for &effort in efforts {
            if matches!(tested.value, Value::Estimate(_)) {
                tested = analyst.test(position, best.square, effort)?;
            }
        }
        if !matches!(tested.value, Value::Estimate(_))
            || tested.value.lead() < best.value.lead() - SURPRISE
        {
            take_up(best, tested);
        }
        sort(moves);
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

/// A longer search of the position, and then one of each move that it likes.
pub fn deeper(analyst: &mut Analyst<'_>, position: &Position) -> Result<RankedMoves, Unfinished> {
    let mut moves = analyst.search(position, Effort::Widest)?;
    for listed in moves.iter_mut().filter(|it| matches!(it.value, Value::Estimate(_))) {
        take_up(listed, analyst.test(position, listed.square, Effort::Deepest)?);
    }
    sort(&mut moves);
    Ok(moves)
}
