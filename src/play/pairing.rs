//! What an online match has besides, when the site chose its players.

use super::{Badge, Code};
use crate::rules::Outcome;

/// In milliseconds: how long a stranger may be silent before the warning, and after it.
const SILENCE: u64 = 2 * 60 * 1000;
const GRACE: u64 = 30 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    Strangers(Clock),
    /// It has no clock, since the host can end the round.
    Room(Table),
}

/// How long the side to move has been silent. Nothing runs: whoever asks brings the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) since: u64,
    /// Whether more time was asked for in this turn.
    pub is_extended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Short,
    Warned,
    TooLong,
}

/// A game's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub code: Code,
    pub round: usize,
    /// X's, then O's. The computer has none.
    pub badges: [Option<Badge>; 2],
    /// Kept at a rematch, since only the first game counts in the room.
    pub(super) first_result: Option<Outcome>,
    pub news: RoomNews,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomNews {
    Nothing,
    RoundOver,
    NextRound,
    Closed,
}

impl Clock {
    pub fn started(now: u64) -> Self {
        Self { since: now, is_extended: false }
    }

    pub fn silence(self, now: u64) -> Silence {
        match now.saturating_sub(self.since) {
            elapsed if elapsed < SILENCE => Silence::Short,
            elapsed if elapsed < SILENCE + GRACE => Silence::Warned,
            _ => Silence::TooLong,
        }
    }

    /// The milliseconds until the silence next means something else.
    pub fn changes_in(self, now: u64) -> Option<u64> {
        let moments = [SILENCE, SILENCE + GRACE].map(|span| self.since.saturating_add(span));
        moments.into_iter().find(|&moment| moment > now).map(|moment| moment - now)
    }
}
