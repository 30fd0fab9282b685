//! What an online match holds besides, when the site chose its players.

use serde::{Deserialize, Serialize};

use crate::{
    play::{Badge, Code, keywords},
    rules::Outcome,
};

/// How long a stranger may take over a move before the warning, and after it.
const WARNING_AFTER_MS: u64 = 2 * 60 * 1000;
const GRACE_MS: u64 = 30 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    Strangers {
        paired_at: u64,
        timer: TurnTimer,
    },
    /// It has no timer, since the host can end the round.
    Room(RoomGame),
}

/// How long the side to move has taken. Nothing ticks: whoever asks brings the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnTimer {
    started_at: u64,
    /// Whether more time was asked for in this turn.
    pub is_extended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerState {
    Running,
    Warned,
    /// The other player may claim the win.
    Expired,
}

/// A game's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomGame {
    pub code: Code,
    pub round: usize,
    /// X's, then O's. The computer has none.
    pub badges: [Option<Badge>; 2],
    /// Kept at a rematch, since only the first game counts in the room.
    pub(super) first_result: Option<Outcome>,
    pub notice: RoomNotice,
}

/// What the room has to tell a game's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomNotice {
    RoundIsOn,
    RoundOver,
    NextRound,
    Closed,
}

keywords!(RoomNotice {
    RoundIsOn => "play",
    RoundOver => "over",
    NextRound => "next",
    Closed => "closed",
});

impl RoomGame {
    pub fn new(code: Code, round: usize, badges: [Option<Badge>; 2]) -> Self {
        Self { code, round, badges, first_result: None, notice: RoomNotice::RoundIsOn }
    }
}

impl TurnTimer {
    pub fn started(now: u64) -> Self {
        Self { started_at: now, is_extended: false }
    }

    pub(super) fn extended(now: u64) -> Self {
        Self { started_at: now, is_extended: true }
    }

    pub fn state(self, now: u64) -> TimerState {
        match now.saturating_sub(self.started_at) {
            elapsed if elapsed < WARNING_AFTER_MS => TimerState::Running,
            elapsed if elapsed < WARNING_AFTER_MS + GRACE_MS => TimerState::Warned,
            _ => TimerState::Expired,
        }
    }

    /// The milliseconds until its state next changes.
    pub fn changes_in(self, now: u64) -> Option<u64> {
        let spans = [WARNING_AFTER_MS, WARNING_AFTER_MS + GRACE_MS];
        let mut moments = spans.map(|span| self.started_at.saturating_add(span)).into_iter();
        moments.find(|&moment| moment > now).map(|moment| moment - now)
    }
}
