//! What is stored of a room, and who is in it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Guest;
use crate::play::{
    Badge, Code, Id, Preset, keywords,
    online::{Attendance, first_tournament},
};

pub const MAX_GUESTS: usize = Badge::NAMES;
/// For how long after its last change a room is kept if it has never had a round.
pub const UNUSED_DAYS: u64 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with every change.
    pub version: u64,
    /// That of the next round.
    pub game: Preset,
    /// Who opened it, or last replaced its host link.
    pub(super) host: Id,
    /// Those who have taken that link, the latest last.
    #[serde(default)]
    pub(super) other_hosts: Vec<Id>,
    /// The secret in that link, once it has been replaced.
    pub(super) new_host_key: Option<Id>,
    pub code: Code,
    pub stage: Stage,
    /// The number of the one that is on, from 1. The earlier ones are stored apart, so that they cost nothing here.
    #[serde(default = "first_tournament")]
    pub tournament: usize,
    /// When its first round began.
    pub began_at: Option<u64>,
    /// How many of its rounds have been started.
    pub round: usize,
    /// The same of all the earlier ones.
    #[serde(default)]
    pub(super) earlier_rounds: usize,
    /// Tournaments that have just been replaced, until the store takes them.
    #[serde(skip)]
    pub(super) to_archive: Vec<Room>,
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
            other_hosts: Vec::new(),
            new_host_key: None,
            code,
            stage: Stage::BetweenRounds,
            tournament: 1,
            began_at: None,
            round: 0,
            earlier_rounds: 0,
            to_archive: Vec::new(),
            is_locked: false,
            closed_at: 0,
            removed: Vec::new(),
            next_badge: Badge::default(),
            guests: Vec::new(),
        }
    }

    pub fn is_host(&self, visitor: Id) -> bool {
        self.host == visitor || self.other_hosts.contains(&visitor)
    }

    pub fn guest(&self, visitor: Id) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == visitor)
    }

    pub fn with_badge(&self, badge: Badge) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.badge == badge)
    }

    pub(super) fn with_badge_mut(&mut self, badge: Badge) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.badge == badge)
    }

    /// Those who have come today, and have not left or been removed.
    pub fn attending(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.attendance.takes_place())
    }

    /// A guest who has not left or been removed.
    pub fn member(&self, visitor: Id) -> Option<&Guest> {
        self.guest(visitor).filter(|guest| guest.attendance.is_member())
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
        let used: HashSet<usize> = self.guests.iter().map(|guest| guest.badge.number()).collect();
        let is_unused = |badge: &Badge| !used.contains(&badge.number());
        let in_turn =
            (0..Badge::NAMES).map(|step| (self.next_badge.number() + step) % Badge::NAMES);
        let gone =
            self.guests.iter().filter(|it| !it.attendance.is_member() && it.leaves_no_trace());
        let numbered = (Badge::NAMES..).map_while(Badge::numbered).filter(is_unused);
        let unused = in_turn.filter_map(Badge::numbered).filter(is_unused);
        unused.chain(gone.map(|guest| guest.badge)).chain(numbered).next()
    }
}
