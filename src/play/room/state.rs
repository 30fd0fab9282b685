//! What is stored of a room, and who is in it.

use serde::{Deserialize, Serialize};

use crate::play::{Badge, Code, Id, Preset, keywords};

pub const MAX_GUESTS: usize = Badge::COUNT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with every change.
    pub version: u64,
    pub game: Preset,
    pub host: Id,
    pub code: Code,
    pub stage: Stage,
    /// How many rounds have been started.
    pub round: usize,
    pub is_locked: bool,
    /// The latest to have been removed, who may not come back.
    pub removed: Vec<Id>,
    /// Badges are given in turn, so that a removed guest's is the last to be given again.
    pub next_badge: Badge,
    /// In the order in which they came.
    pub guests: Vec<Guest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    BetweenRounds,
    Playing,
    Closed,
}

keywords!(Stage { BetweenRounds => "rest", Playing => "play", Closed => "closed" });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub id: Id,
    pub badge: Badge,
    /// Their match of the latest round.
    pub match_id: Option<Id>,
    /// From the rounds that have ended: two for a win, and one for a draw.
    pub points: usize,
    /// Games as X, less games as O.
    pub side_balance: i64,
    /// The badges that they have played against, a bit each.
    pub opponents: u64,
    /// Their games against the computer.
    pub byes: usize,
}

impl Guest {
    fn new(id: Id, badge: Badge) -> Self {
        Self { id, badge, match_id: None, points: 0, side_balance: 0, opponents: 0, byes: 0 }
    }
}

impl Room {
    pub fn new(host: Id, code: Code, game: Preset) -> Self {
        Self {
            version: 1,
            game,
            host,
            code,
            stage: Stage::BetweenRounds,
            round: 0,
            is_locked: false,
            removed: Vec::new(),
            next_badge: Badge::default(),
            guests: Vec::new(),
        }
    }

    pub fn guest(&self, visitor: Id) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == visitor)
    }

    /// A guest's match of the round that is on.
    pub fn match_in_round(&self, visitor: Id) -> Option<Id> {
        self.guest(visitor)?.match_id.filter(|_| self.stage == Stage::Playing)
    }

    /// The matches of the latest round, in the order of the guests.
    pub fn match_ids(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = Vec::new();
        for id in self.guests.iter().filter_map(|guest| guest.match_id) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    pub(super) fn admit(&mut self, visitor: Id) {
        let in_turn =
            (0..Badge::COUNT).map(|step| (self.next_badge.number() + step) % Badge::COUNT);
        let is_free = |badge: &Badge| self.guests.iter().all(|guest| guest.badge != *badge);
        if let Some(badge) = in_turn.filter_map(Badge::numbered).find(is_free) {
            self.next_badge = Badge::numbered(badge.number() + 1).unwrap_or_default();
            self.guests.push(Guest::new(visitor, badge));
        }
    }

    pub(super) fn expel(&mut self, badge: Badge) {
        let expelled = self.guests.extract_if(.., |guest| guest.badge == badge);
        self.removed.extend(expelled.map(|guest| guest.id));
        self.removed.drain(..self.removed.len().saturating_sub(MAX_GUESTS));
        self.guests.iter_mut().for_each(|guest| guest.opponents &= !badge.bit());
    }
}
