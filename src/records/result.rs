//! What a record says of how its game ended. It may say so in pieces, and in several places.

use super::parsed::ImportError;
use crate::{
    play::{EndReason, Ending, Keyword},
    rules::{Mark, Outcome, excerpt},
};

const WINS: [&str; 4] = ["win", "wins", "won", "winner"];
/// The last begins `ran out of time`.
const LOSES: [&str; 3] = ["loses", "lost", "ran"];
const DRAWS: [&str; 5] = ["draw", "drawn", "tie", "jigo", "1/2"];
/// What a field holds for a game that has no result.
const NO_RESULTS: [&str; 7] = ["", "*", "?", "-", "void", "unknown", "unfinished"];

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

    /// Takes a field that holds nothing but the result: a score, SGF's `B+R`, or words. `black` is the side of that name.
    pub fn read_field(&mut self, value: &str, black: Mark) -> Result<(), ImportError> {
        let text = value.trim().to_lowercase();
        let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
        self.reason = self.reason.or(match how.trim() {
            "r" => Some(EndReason::Resignation),
            "t" => Some(EndReason::Time),
            "f" => Some(EndReason::Forfeit),
            words => reason_named(words),
        });
        match winner.trim() {
            _ if NO_RESULTS.contains(&text.as_str()) => Ok(()),
            "0" | "d" | "=" => self.set_outcome(Outcome::Draw),
            // Chinese programs write the winner's colour first, or else the character for a draw.
            name if name == "b" || name.starts_with('黑') => self.set_outcome(Outcome::Won(black)),
            name if name == "w" || name.starts_with('白') => {
                self.set_outcome(Outcome::Won(black.other()))
            }
            name if name.starts_with('和') => self.set_outcome(Outcome::Draw),
            name if let Some(side) = side_named(name, black) => {
                self.set_outcome(Outcome::Won(side))
            }
            score if let Some(outcome) = read_score(score) => self.set_outcome(outcome),
            _ => {
                self.read_phrase(&text, black)?;
                self.ending(black).map(drop).ok_or_else(|| ImportError::Result(excerpt(value)))
            }
        }
    }

    /// Takes whatever a phrase such as `O won on time` says, and passes over its other words.
    pub fn read_phrase(&mut self, phrase: &str, black: Mark) -> Result<(), ImportError> {
        let phrase = phrase.to_lowercase();
        let words = phrase.split(|c: char| !c.is_alphanumeric() && c != '/');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        for (index, word) in words.iter().enumerate() {
            self.read_words(word, words.get(index + 1).copied(), black)?;
        }
        Ok(())
    }

    /// Takes what a word says of the result, alone or with the next. Gives how many of the two it has used.
    pub fn read_words(
        &mut self,
        word: &str,
        next: Option<&str>,
        black: Mark,
    ) -> Result<usize, ImportError> {
        let next = next.unwrap_or_default();
        let (outcome, used) = match (side_named(word, black), side_named(next, black)) {
            (Some(side), _) if WINS.contains(&next) => (Outcome::Won(side), 2),
            (_, Some(side)) if word == "winner" => (Outcome::Won(side), 2),
            (Some(side), _) if tells_the_end(next) && !DRAWS.contains(&next) => {
                self.reason = self.reason.or(reason_named(next));
                (Outcome::Won(side.other()), 2)
            }
            _ if DRAWS.contains(&word) => (Outcome::Draw, 1),
            _ => {
                self.reason = self.reason.or(reason_named(word));
                return Ok(reason_named(word).is_some().into());
            }
        };
        self.set_outcome(outcome).map(|()| used)
    }
}

fn side_named(word: &str, black: Mark) -> Option<Mark> {
    match word {
        "black" => Some(black),
        "white" => Some(black.other()),
        letter => Mark::from_word(letter),
    }
}

/// `time` alone does not, since lists also give the time that a move took.
pub fn tells_the_end(word: &str) -> bool {
    [&WINS[..], &LOSES, &DRAWS].iter().any(|words| words.contains(&word))
        || (reason_named(word).is_some() && word != "time")
}

/// The reason that one word gives, in any case.
pub fn reason_named(word: &str) -> Option<EndReason> {
    match word.to_lowercase().as_str() {
        "resign" | "resigns" | "resigned" | "resignation" | "gave" | "gives" => {
            Some(EndReason::Resignation)
        }
        "time" | "timeout" => Some(EndReason::Time),
        "forfeit" | "forfeits" | "forfeited" | "abandoned" => Some(EndReason::Forfeit),
        "agreed" | "agreement" => Some(EndReason::Agreement),
        "forbidden" | "foul" => Some(EndReason::Forbidden),
        _ => None,
    }
}

/// Reads a result such as `1-0`, in which X's points come first.
pub fn read_score(text: &str) -> Option<Outcome> {
    let (x, o) = text.split_once(['-', '–', '—', '−', ':'])?;
    match (x.trim(), o.trim()) {
        ("1" | "2", "0") => Some(Outcome::Won(Mark::X)),
        ("0", "1" | "2") => Some(Outcome::Won(Mark::O)),
        (x @ ("1/2" | "½" | "0.5" | "0,5" | "1"), o) if x == o => Some(Outcome::Draw),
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
