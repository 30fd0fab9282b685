//! What a record says of how its game ended. It may say so in pieces, and in several places.

use super::parsed::ImportError;
use crate::{
    play::{EndReason, Ending},
    rules::{Mark, Outcome},
};

#[derive(Clone, Copy, Default)]
pub struct StatedResult {
    outcome: Option<Outcome>,
    pub reason: Option<EndReason>,
}

impl StatedResult {
    pub fn set_outcome(&mut self, outcome: Outcome) -> Result<(), ImportError> {
        match *self.outcome.get_or_insert(outcome) == outcome {
            true => Ok(()),
            false => Err(ImportError::TwoResults),
        }
    }

    /// A resignation or a fallen flag that names no side is that of the side to move.
    pub fn ending(self, to_move: Mark) -> Option<Ending> {
        match (self.outcome, self.reason) {
            (Some(outcome), reason) => {
                Some(Ending::stated(outcome, reason.unwrap_or(EndReason::Other)))
            }
            (None, Some(reason @ (EndReason::Resignation | EndReason::Time))) => {
                Some(Ending::lost_by(to_move, reason))
            }
            (None, _) => None,
        }
    }
}

/// The reason that one word gives, in any case.
pub fn reason_named(word: &str) -> Option<EndReason> {
    match word.to_lowercase().as_str() {
        "resign" | "resigns" | "resigned" | "resignation" => Some(EndReason::Resignation),
        "time" | "timeout" => Some(EndReason::Time),
        "forfeit" | "forfeits" | "forfeited" | "abandoned" => Some(EndReason::Forfeit),
        "agreed" | "agreement" => Some(EndReason::Agreement),
        "forbidden" | "foul" => Some(EndReason::Forbidden),
        _ => None,
    }
}

/// The first reason in a phrase, such as `time forfeit`.
pub fn reason_in(phrase: &str) -> Option<EndReason> {
    phrase.split(|c: char| !c.is_alphabetic()).find_map(reason_named)
}

/// Reads a result such as `1-0`, in which X's points come first.
pub fn read_score(text: &str) -> Option<Outcome> {
    let (x, o) = text.split_once(['-', '–', '—', '−', ':'])?;
    match (x.trim(), o.trim()) {
        ("1", "0") => Some(Outcome::Won(Mark::X)),
        ("0", "1") => Some(Outcome::Won(Mark::O)),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some(Outcome::Draw),
        _ => None,
    }
}

pub fn write_score(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(Mark::X) => "1-0",
        Outcome::Won(Mark::O) => "0-1",
        Outcome::Draw => "1/2-1/2",
    }
}
