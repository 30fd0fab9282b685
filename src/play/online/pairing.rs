//! What an online match holds besides, when the site chose its players.

use serde::{Deserialize, Serialize};

use super::RoomGame;

/// How long a stranger may take over a move before the warning, and after it.
const WARNING_AFTER_MS: u64 = 2 * 60 * 1000;
const GRACE_MS: u64 = 30 * 1000;
/// How long they may take over their first move before the game can be called off.
pub const FIRST_MOVE_MS: u64 = 30 * 1000;
/// How long their offer stands.
pub(super) const OFFER_MS: u64 = 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    Strangers {
        paired_at: u64,
        timer: TurnTimer,
    },
    /// No time limit ends it, since the host can end the round.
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

    pub(super) fn first_move_due(self) -> u64 {
        self.started_at.saturating_add(FIRST_MOVE_MS)
    }

    /// The milliseconds until its state next changes.
    pub fn changes_in(self, now: u64) -> Option<u64> {
        let spans = [WARNING_AFTER_MS, WARNING_AFTER_MS + GRACE_MS];
        let mut moments = spans.map(|span| self.started_at.saturating_add(span)).into_iter();
        moments.find(|&moment| moment > now).map(|moment| moment - now)
    }
}
