//! What is stored of a room, and who is in it.

use serde::{Deserialize, Serialize};

use super::Guest;
use crate::play::{Badge, Code, Id, Preset, keywords, online::Attendance};

pub const MAX_GUESTS: usize = Badge::NAMES;
/// Every result is kept, so this bounds the size of a room's row.
pub const MAX_ROUNDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with every change.
    pub version: u64,
    /// That of the next round.
    pub game: Preset,
    pub host: Id,
    pub code: Code,
    pub stage: Stage,
    /// How many rounds have been started.
    pub round: usize,
    pub is_locked: bool,
    /// When it was last closed.
    #[serde(default)]
    pub closed_at: u64,
    /// Those who were removed and no longer have a badge, so that they cannot be readmitted.
    pub removed: Vec<Id>,
    /// Badges are given in turn, so that a removed guest's is the last to be given again.
    pub next_badge: Badge,
    /// In the order in which they came. Those who have gone stay, unless they never had a game and their badge is needed.
    pub guests: Vec<Guest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    BetweenRounds,
    Playing,
    Closed,
}

keywords!(Stage { BetweenRounds => "rest", Playing => "play", Closed => "closed" });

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
            closed_at: 0,
            removed: Vec::new(),
            next_badge: Badge::default(),
            guests: Vec::new(),
        }
    }

    pub fn guest(&self, visitor: Id) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == visitor)
    }

    pub(super) fn with_badge(&self, badge: Badge) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.badge == badge)
    }

    /// Those who have not left or been removed.
    pub fn members(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.attendance.is_member())
    }

    pub fn member(&self, visitor: Id) -> Option<&Guest> {
        self.members().find(|guest| guest.id == visitor)
    }

    pub fn is_removed(&self, visitor: Id) -> bool {
        self.removed.contains(&visitor)
            || self.guest(visitor).is_some_and(|guest| guest.attendance == Attendance::Removed)
    }

    /// A guest's match of the round that is on.
    pub fn match_in_round(&self, visitor: Id) -> Option<Id> {
        self.member(visitor)?.match_id.filter(|_| self.stage == Stage::Playing)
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
        let Some(badge) = self.free_badge() else { return };
        if let Some(gone) = self.with_badge(badge).filter(|it| it.attendance == Attendance::Removed)
        {
            self.removed.push(gone.id);
            self.removed.drain(..self.removed.len().saturating_sub(MAX_GUESTS));
        }
        self.guests.retain(|guest| guest.badge != badge);
        self.guests.push(Guest::new(visitor, badge));
        self.next_badge = Badge::numbered((badge.number() + 1) % Badge::NAMES).unwrap_or_default();
    }

    /// An unused name, or else the badge of one who has gone without a game, or else a name with a number.
    pub(super) fn free_badge(&self) -> Option<Badge> {
        let is_unused = |badge: &Badge| self.with_badge(*badge).is_none();
        let in_turn =
            (0..Badge::NAMES).map(|step| (self.next_badge.number() + step) % Badge::NAMES);
        let gone =
            self.guests.iter().filter(|it| !it.attendance.is_member() && !it.was_ever_paired());
        let numbered = (Badge::NAMES..).map_while(Badge::numbered).filter(is_unused);
        let unused = in_turn.filter_map(Badge::numbered).filter(is_unused);
        unused.chain(gone.map(|guest| guest.badge)).chain(numbered).next()
    }

    /// Begins another tournament with the same code, guests and badges. Nobody sits it out.
    pub(super) fn start_afresh(&mut self) {
        (self.round, self.stage) = (0, Stage::BetweenRounds);
        for guest in &mut self.guests {
            let attendance =
                if guest.attendance.is_member() { Attendance::Here } else { guest.attendance };
            *guest = Guest { attendance, ..Guest::new(guest.id, guest.badge) };
        }
    }
}
