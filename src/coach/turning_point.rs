//! Finds the move that decided a game.
//!
//! On a board too large to solve, the likeliest suspect gets a closer look, which may clear it. A move
//! is blamed only after the deepest, so "Search deeper" has nothing to add to the verdict.

use super::{
    analyst::{Analyst, Unfinished},
    best_moves::Depth,
    choice::Choice,
    mistake::{Mistake, MistakeKind},
};
use crate::engine::{self, Value};

/// The leads between which a game is still open. Below the first it is often lost by a line too long
/// to prove. Above the second, a player only lets a win slip, which is not what loses a game.
const OPEN_GAME: (f32, f32) = (-0.55, 0.1);

/// How many moves an opening has.
const OPENING: usize = 8;

/// A move's index, and what was wrong with it.
pub type Blame = (usize, Mistake);

/// The latest of these moves that the list marks.
pub fn last_mistake(
    analyst: &mut Analyst<'_>,
    choices: &mut [&mut Choice<'_>],
) -> Result<Option<Blame>, Unfinished> {
    for choice in choices.iter_mut().rev().filter(|choice| choice.mistake().is_some()) {
        if !engine::is_solved(choice.position.rules()) {
            choice.examine(analyst, Depth::Deeper)?;
        }
        if let Some(mistake) = choice.mistake() {
            return Ok(Some((choice.index, mistake)));
        }
    }
    Ok(None)
}

/// The move that lost the game, among the loser's. `last` is their lead at its end.
/// None if they were lost from the start.
pub fn losing_move(
    analyst: &mut Analyst<'_>,
    choices: &mut [&mut Choice<'_>],
    last: f32,
) -> Result<Option<Blame>, Unfinished> {
    loop {
        let later = best_later_leads(choices, last);
        let Some(place) = last_proven_loss(choices).or(greatest_fall(choices, &later)) else {
            return Ok(None);
        };
        let suspect = &mut choices[place];
        match (suspect.depth(), suspect.alternative()) {
            (None, _) => suspect.examine(analyst, Depth::Usual)?,
            (Some(Depth::Usual), _) => suspect.examine(analyst, Depth::Deeper)?,
            (Some(Depth::Deeper), alternative) => {
                suspect.apply_hindsight(later[place]);
                return Ok(alternative.map(|(better, value)| {
                    let kind = MistakeKind::between(value, suspect.got);
                    (suspect.index, Mistake { kind: kind.unwrap_or(MistakeKind::Slipped), better })
                }));
            }
        }
    }
}

/// Nobody is taught anything by hearing that an opening move loses by a long line. So a later move
/// that turned such a loss into a plain one takes the blame.
pub fn past_the_opening(
    analyst: &mut Analyst<'_>,
    choices: &mut [&mut Choice<'_>],
    blame: Option<Blame>,
) -> Result<Option<Blame>, Unfinished> {
    let from = match blame {
        None => 0,
        Some((index, _)) if index >= OPENING => return Ok(blame),
        Some((index, _)) => choices.partition_point(|choice| choice.index < index),
    };
    Ok(last_mistake(analyst, &mut choices[from..])?.or(blame))
}

/// A proof outranks any estimate, unless its line is long and the game looked lost anyway.
fn last_proven_loss(choices: &[&mut Choice<'_>]) -> Option<usize> {
    choices.iter().rposition(|choice| {
        choice.is_blunder() || (choice.allows_win() && choice.missed().lead() > OPEN_GAME.0)
    })
}

/// For each move, the best that its player stood at any later turn.
fn best_later_leads(choices: &[&mut Choice<'_>], last: f32) -> Vec<f32> {
    let mut later = vec![last; choices.len()];
    for place in (1..choices.len()).rev() {
        later[place - 1] = later[place].max(choices[place].missed().lead());
    }
    later
}

/// The move that gave up most of a chance that never came back.
fn greatest_fall(choices: &[&mut Choice<'_>], later: &[f32]) -> Option<usize> {
    let while_open = |lead: f32| lead.clamp(OPEN_GAME.0, OPEN_GAME.1);
    let falls = choices.iter().zip(later).map(|(choice, &later)| {
        let missed = choice.missed().lead();
        (while_open(missed) - while_open(later), missed - later)
    });
    let falls = falls.enumerate().filter(|(_, (_, whole_fall))| *whole_fall > 0.0);
    let greatest = falls.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    greatest.map(|(place, _)| place)
}

/// In a game that was lost from its start: the move, among the loser's, that shortened it most.
pub fn most_hasty(
    analyst: &mut Analyst<'_>,
    choices: &mut [&mut Choice<'_>],
) -> Result<Option<Blame>, Unfinished> {
    let length = |value: Value| value.turns() as isize;
    choices.sort_by_key(|choice| length(choice.got) - length(choice.had.value));
    for choice in choices {
        choice.examine(analyst, Depth::Deeper)?;
        let any_other = choice.position.legal_moves().find(|&square| square != choice.played);
        if let Some(better) = choice.alternative().map(|(square, _)| square).or(any_other) {
            return Ok(Some((choice.index, Mistake { kind: MistakeKind::Hopeless, better })));
        }
    }
    Ok(None)
}
