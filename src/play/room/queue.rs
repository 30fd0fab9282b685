//! The public queue, which pairs any two who are there.

use super::{Gathering, Guest, Room, RoomAction};
use crate::play::{Badge, Id};

/// Those who are paired or away stay listed, so that they can find their game. This bounds them.
const LONGEST_QUEUE: usize = 256;
const FORGOTTEN_AFTER_MS: u64 = 10 * 60 * 1000;
/// From the end of a lease: how long a press is taken for a repeat, and not as giving up on an opponent.
const JUST_PAIRED_MS: u64 = 30_000;

/// Where a visitor stands in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Outside,
    Waiting,
    /// Until that game is over.
    Paired(Id),
}

impl Guest {
    /// Whether they still have their place in the queue.
    fn is_remembered(&self, now: u64) -> bool {
        self.present_until.saturating_add(FORGOTTEN_AFTER_MS) > now
    }
}

impl Room {
    /// Puts a visitor at the end of the queue.
    fn enqueue(&mut self, visitor: Id, now: u64) {
        self.guests.retain(|guest| guest.id != visitor && guest.is_remembered(now));
        self.guests.drain(..self.guests.len().saturating_sub(LONGEST_QUEUE - 1));
        self.guests.push(Guest::new(visitor, Badge::default()));
    }
}

impl Gathering {
    pub fn place_of(&self, visitor: Id, now: u64) -> Place {
        let Some(guest) = self.room.guest(visitor).filter(|guest| guest.is_remembered(now)) else {
            return Place::Outside;
        };
        match self.game_of(guest) {
            Some((id, game)) if game.outcome().is_none() => Place::Paired(*id),
            None if guest.game.is_none() => Place::Waiting,
            _ => Place::Outside,
        }
    }

    pub(super) fn apply_in_queue(&mut self, visitor: Id, action: RoomAction, now: u64) {
        let is_just_paired = self
            .room
            .guest(visitor)
            .is_some_and(|guest| guest.present_until.saturating_add(JUST_PAIRED_MS) > now);
        match (action, self.place_of(visitor, now)) {
            // A second press must not leave the opponent that the first one found.
            (RoomAction::Queue(_), Place::Paired(_)) if is_just_paired => {}
            (RoomAction::Queue(lease), _) => {
                self.room.enqueue(visitor, now);
                self.stay(visitor, now, lease);
            }
            (RoomAction::Stay(lease), Place::Waiting) => self.stay(visitor, now, lease),
            (RoomAction::Leave, Place::Waiting) => {
                self.room.guests.retain(|guest| guest.id != visitor)
            }
            _ => {}
        }
    }

    fn stay(&mut self, visitor: Id, now: u64, lease: u64) {
        let guests = &mut self.room.guests;
        let Some(own) = guests.iter().position(|guest| guest.id == visitor && guest.game.is_none())
        else {
            return;
        };
        guests[own].present_until = now + lease;
        let is_waiting = |guest: &Guest| {
            guest.id != visitor && guest.game.is_none() && guest.present_until > now
        };
        if let Some(other) = guests.iter().position(is_waiting) {
            self.seat((other, Some(own)), now);
        }
    }
}
