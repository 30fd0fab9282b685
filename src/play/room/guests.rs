//! Who is in a room.

use crate::{
    play::{Badge, Code, Id, Keyword, Preset},
    rules::Rules,
};

pub const MOST_GUESTS: usize = Badge::COUNT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Grows with every change that a page shows.
    pub version: u64,
    pub game: Preset,
    /// The public queue has none.
    pub host: Option<Host>,
    /// In the order in which they came.
    pub guests: Vec<Guest>,
}

/// The host, and what they have decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub id: Id,
    pub code: Code,
    pub stage: Stage,
    /// How many rounds have been started.
    pub round: usize,
    pub is_locked: bool,
    /// The latest to have been removed, who may not come back.
    pub removed: Vec<Id>,
    /// Badges go round, so that a removed guest's is the last to be given again.
    pub next_badge: Badge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Resting,
    Playing,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: Id,
    pub badge: Badge,
    /// Their game of the latest round.
    pub game: Option<Id>,
    /// From the rounds that have ended: two for a win, and one for a draw.
    pub points: usize,
    /// Games as X, less games as O.
    pub balance: i64,
    /// The badges that they have played, a bit each, and their games against the computer.
    pub met: u64,
    pub byes: usize,
    /// In the queue: until when they count as being there, in milliseconds since 1970.
    pub present_until: u64,
}

impl Guest {
    pub(super) fn new(id: Id, badge: Badge) -> Self {
        Self { id, badge, game: None, points: 0, balance: 0, met: 0, byes: 0, present_until: 0 }
    }
}

impl Room {
    /// The games that have a public queue.
    pub const QUEUES: [Preset; 3] = [Preset::Three, Preset::Ultimate, Preset::Gomoku];

    pub fn hosted(id: Id, code: Code, game: Preset) -> Self {
        let host = Host {
            id,
            code,
            stage: Stage::Resting,
            round: 0,
            is_locked: false,
            removed: Vec::new(),
            next_badge: Badge::default(),
        };
        Self { host: Some(host), ..Self::queue(game) }
    }

    pub fn queue(game: Preset) -> Self {
        Self { version: 1, game, host: None, guests: Vec::new() }
    }

    pub fn id(&self) -> Id {
        self.host
            .as_ref()
            .map_or_else(|| Id::derived(&["queue", self.game.word()]), |host| host.code.id())
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn guest(&self, visitor: Id) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == visitor)
    }

    /// A guest's game of the round that is on.
    pub fn game_in_round(&self, visitor: Id) -> Option<Id> {
        let is_playing = self.host.as_ref().is_some_and(|host| host.stage == Stage::Playing);
        self.guest(visitor)?.game.filter(|_| is_playing)
    }

    pub fn is_hosted_by(&self, visitor: Id) -> bool {
        self.host.as_ref().is_some_and(|host| host.id == visitor)
    }

    /// The games that matter to a visitor's page or press: all of a round, but in the queue only theirs.
    pub fn games_for(&self, visitor: Id) -> Vec<Id> {
        let guests = self.guests.iter().filter(|guest| self.host.is_some() || guest.id == visitor);
        let mut games: Vec<Id> = guests.filter_map(|guest| guest.game).collect();
        games.sort_unstable_by(|one, other| one.as_str().cmp(other.as_str()));
        games.dedup();
        games
    }

    pub(super) fn admit(&mut self, visitor: Id) {
        let Some(host) = &mut self.host else { return };
        let in_turn =
            (0..Badge::COUNT).map(|step| (host.next_badge.number() + step) % Badge::COUNT);
        let is_free = |badge: &Badge| self.guests.iter().all(|guest| guest.badge != *badge);
        if let Some(badge) = in_turn.filter_map(Badge::numbered).find(is_free) {
            host.next_badge = Badge::numbered(badge.number() + 1).unwrap_or_default();
            self.guests.push(Guest::new(visitor, badge));
        }
    }

    pub(super) fn expel(&mut self, badge: Badge) {
        let Some(host) = &mut self.host else { return };
        host.removed
            .extend(self.guests.extract_if(.., |guest| guest.badge == badge).map(|guest| guest.id));
        host.removed.drain(..host.removed.len().saturating_sub(MOST_GUESTS));
        self.guests.iter_mut().for_each(|guest| guest.met &= !badge.bit());
    }
}
