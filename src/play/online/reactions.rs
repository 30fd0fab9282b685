//! The four fixed things that friends can say to each other.

use serde::{Deserialize, Serialize};

use crate::{play::keywords, rules::Mark};

/// A player can send this many at once, and then one in each `SPACING_MS`.
const BURST: u64 = 4;
const SPACING_MS: u64 = 10 * 1000;
const SHOWN_MS: u64 = 8 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    WellPlayed,
    Wow,
    Laugh,
    Thinking,
}

keywords!(Reaction { WellPlayed => "well-played", Wow => "wow", Laugh => "laugh", Thinking => "thinking" });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentReaction {
    pub reaction: Reaction,
    pub side: Mark,
    /// The version that first showed it.
    pub version: u64,
    at: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reactions {
    last: Option<SentReaction>,
    /// For X and O: when they will have their whole burst again.
    rested_at: [u64; 2],
    /// Whether each has muted the other's.
    has_muted: [bool; 2],
}

impl Reactions {
    /// What this player is shown now.
    pub fn shown_to(self, side: Mark, now: u64) -> Option<SentReaction> {
        let is_wanted = |sent: &SentReaction| sent.side == side || !self.has_muted(side);
        self.last.filter(|sent| now < sent.at.saturating_add(SHOWN_MS)).filter(is_wanted)
    }

    pub fn has_muted(self, side: Mark) -> bool {
        self.has_muted[side as usize]
    }

    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn is_too_soon(self, side: Mark, now: u64) -> bool {
        self.rested_at[side as usize].saturating_sub(now) > (BURST - 1) * SPACING_MS
    }

    pub(super) fn send(&mut self, reaction: Reaction, side: Mark, version: u64, now: u64) {
        let rested_at = &mut self.rested_at[side as usize];
        *rested_at = now.max(*rested_at).saturating_add(SPACING_MS);
        self.last = Some(SentReaction { reaction, side, version, at: now });
    }

    pub(super) fn exchange_colours(&mut self) {
        self.last.iter_mut().for_each(|sent| sent.side = sent.side.other());
        self.rested_at.reverse();
        self.has_muted.reverse();
    }

    pub(super) fn set_muted(&mut self, side: Mark, is_muted: bool) {
        self.has_muted[side as usize] = is_muted;
    }
}
