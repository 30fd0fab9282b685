//! What can be asked of a room, and by whom.

use super::{Guest, Host, MOST_GUESTS, Room, Stage};
use crate::play::{Badge, Id, Match};

/// A room with the games that `Room::games_for` names. A change may alter them, and add new ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub room: Room,
    pub games: Vec<(Id, Match)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    Enter,
    /// Each names the latest round of its page, so that a second press does nothing.
    StartRound(usize),
    EndRound(usize),
    Remove(Badge),
    Lock,
    Unlock,
    Close,
    /// Joins the queue, and counts as there for this many milliseconds.
    Queue(u64),
    Stay(u64),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    Closed,
    Locked,
    Full,
    Removed,
    HostCannotEnter,
    OnlyHost,
    NoGuests,
    RoundIsOn,
    NoRound,
}

impl RoomAction {
    /// A class enters all at once, and that need not hold up the games of a round.
    pub fn needs_games(self) -> bool {
        !matches!(self, Self::Enter | Self::Lock | Self::Unlock)
    }
}

impl Gathering {
    pub fn game_of(&self, guest: &Guest) -> Option<&(Id, Match)> {
        self.games.iter().find(|(id, _)| guest.game == Some(*id))
    }

    /// Grows with each change to a game of this round.
    pub fn progress(&self) -> u64 {
        self.games.iter().map(|(_, game)| game.version()).sum()
    }

    /// Differs whenever there is news for a visitor. For a guest, another's move or arrival is none.
    pub fn cue_for(&self, visitor: Id) -> u64 {
        match &self.room.host {
            Some(host) if host.id != visitor && self.room.guest(visitor).is_some() => {
                (host.round as u64) << 2 | host.stage as u64
            }
            _ => self.room.version << 32 | self.progress(),
        }
    }

    /// The one place that decides who may do what in a room. The queue is open to all.
    pub fn check(&self, visitor: Id, action: RoomAction) -> Result<(), RoomRefusal> {
        let Some(host) = &self.room.host else { return Ok(()) };
        let unless =
            |is_refused: bool, why: RoomRefusal| if is_refused { Err(why) } else { Ok(()) };
        match action {
            _ if host.stage == Stage::Closed => {
                unless(action != RoomAction::Close, RoomRefusal::Closed)
            }
            RoomAction::Enter if self.room.guest(visitor).is_some() => Ok(()),
            RoomAction::Enter if host.id == visitor => Err(RoomRefusal::HostCannotEnter),
            RoomAction::Enter if host.removed.contains(&visitor) => Err(RoomRefusal::Removed),
            RoomAction::Enter if host.is_locked => Err(RoomRefusal::Locked),
            RoomAction::Enter => unless(self.room.guests.len() >= MOST_GUESTS, RoomRefusal::Full),
            _ if host.id != visitor => Err(RoomRefusal::OnlyHost),
            RoomAction::StartRound(seen) if seen != host.round => Ok(()),
            RoomAction::StartRound(_) if self.room.guests.is_empty() => Err(RoomRefusal::NoGuests),
            RoomAction::StartRound(_) => unless(self.unfinished() > 0, RoomRefusal::RoundIsOn),
            RoomAction::EndRound(_) => unless(host.round == 0, RoomRefusal::NoRound),
            _ => Ok(()),
        }
    }

    /// Carries out an action at a time in milliseconds, or changes nothing.
    pub fn apply(&mut self, visitor: Id, action: RoomAction, now: u64) -> Result<(), RoomRefusal> {
        self.check(visitor, action)?;
        let before = self.room.clone();
        match before.host.as_ref() {
            Some(host) => self.apply_in_room(host, visitor, action),
            None => self.apply_in_queue(visitor, action, now),
        }
        // Nobody is woken only because somebody is still there.
        let places =
            |room: &Room| Vec::from_iter(room.guests.iter().map(|guest| (guest.id, guest.game)));
        if before.host != self.room.host || places(&before) != places(&self.room) {
            self.room.version += 1;
        }
        Ok(())
    }

    fn apply_in_room(&mut self, host: &Host, visitor: Id, action: RoomAction) {
        match action {
            RoomAction::Enter if self.room.guest(visitor).is_none() => self.room.admit(visitor),
            RoomAction::StartRound(seen) if seen == host.round => self.start_round(),
            RoomAction::EndRound(seen) if seen == host.round => self.end_round(),
            RoomAction::Remove(badge) => self.remove(badge),
            RoomAction::Lock | RoomAction::Unlock => {
                self.room.host =
                    Some(Host { is_locked: action == RoomAction::Lock, ..host.clone() });
            }
            RoomAction::Close => self.close(),
            _ => {}
        }
    }
}
