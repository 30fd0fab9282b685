//! Finds the move that lost a game on a board too large to solve.

use super::{
    analyst::{Analyst, Effort},
    mistake::{Mistake, MistakeKind},
};
use crate::{
    engine::Value,
    rules::{Mark, Position, Square},
};

/// The least that a move's estimate may be for it to be advised, since a longer search often proves
/// a worse one lost. The second is tried only if no move can be blamed by the first.
const FLOORS: [f32; 2] = [-0.7, -0.93];
/// How much worse than the other a move must look to be blamed without proof.
const SLIP: f32 = 0.14;
/// These bound the work: the positions searched deeply, and the moves tried in each.
const SUSPECTS: usize = 4;
const TRIES: usize = 2;

/// The budget ran out, and the search is to be asked for again.
pub struct Unfinished;

/// Walks back through the loser's moves while the game is already lost. `values` are the worth of
/// each position to the side to move.
pub fn find(
    analyst: &mut Analyst<'_>,
    positions: &[Position],
    moves: &[Square],
    values: &[Value],
) -> Result<Option<(usize, Mistake)>, Unfinished> {
    let (end, last) = (&positions[moves.len()], values[moves.len()]);
    let loser = match last.lead() {
        lead if lead < FLOORS[0] => end.turn(),
        lead if -lead < FLOORS[0] => end.turn().other(),
        _ => return Ok(None),
    };
    let attempt =
        |floor: f32| walk_back(analyst, positions, moves, values, loser, floor).transpose();
    FLOORS.into_iter().find_map(attempt).transpose()
}

fn walk_back(
    analyst: &mut Analyst<'_>,
    positions: &[Position],
    moves: &[Square],
    values: &[Value],
    loser: Mark,
    floor: f32,
) -> Result<Option<(usize, Mistake)>, Unfinished> {
    let could_hold =
        |&index: &usize| positions[index].turn() == loser && values[index].lead() > floor;
    let (mut suspects, mut is_lost_later) = (0, true);
    for index in (0..moves.len()).rev().filter(could_hold) {
        let fall = gap(values[index], values[index + 1].before());
        if suspects == SUSPECTS || (!is_lost_later && fall < SLIP / 3.0) {
            continue;
        }
        suspects += 1;
        let (position, played) = (&positions[index], moves[index]);
        let found = alternative(analyst, position, played, floor)?;
        is_lost_later = found.is_none();
        let Some((better, had)) = found else { continue };
        let got = match values[index + 1].before() {
            proven @ Value::Loss(_) => proven,
            // What the game went on to show is evidence too.
            shown => {
                let searched = analyst.test(position, played, Effort::Deep).ok_or(Unfinished)?;
                std::cmp::min_by(shown, searched, |a, b| a.compare(*b))
            }
        };
        let kind = MistakeKind::between(had, got)
            .or((gap(had, got) > SLIP).then_some(MistakeKind::Slipped));
        if let Some(kind) = kind {
            return Ok(Some((index, Mistake { kind, better })));
        }
    }
    Ok(None)
}

/// On a scale of odds, so that a step from bad to worse counts as much as one from even to bad.
fn gap(higher: Value, lower: Value) -> f32 {
    let odds = |value: Value| value.lead().clamp(-0.999, 0.999).atanh();
    odds(higher) - odds(lower)
}

/// Another move that holds, by every search that a page of the review would make of it.
fn alternative(
    analyst: &mut Analyst<'_>,
    position: &Position,
    played: Square,
    floor: f32,
) -> Result<Option<(Square, Value)>, Unfinished> {
    let options = analyst.search(position, Effort::Medium).ok_or(Unfinished)?;
    let others =
        options.into_iter().filter(|&(square, value)| square != played && value.lead() > floor);
    'others: for (square, value) in others.take(TRIES) {
        if !matches!(value, Value::Estimate(_)) {
            return Ok(Some((square, value)));
        }
        let mut tested = value;
        for effort in [Effort::Quick, Effort::Medium, Effort::Deep] {
            tested = analyst.test(position, square, effort).ok_or(Unfinished)?;
            if matches!(tested, Value::Loss(_)) {
                continue 'others;
            }
        }
        if tested.lead() > floor {
            return Ok(Some((square, tested)));
        }
    }
    Ok(None)
}
