//! A room's private links: one that makes a browser a host, and one for each badge that moves it to another browser.

use super::{Guest, Room, RoomRefusal};
use crate::play::{Badge, Id, matchmaking::Matches, online::Attendance};

/// A school's computers may forget their cookies every day, so the earliest of these makes way.
const MAX_OTHER_HOSTS: usize = 32;

impl Guest {
    /// Whether this is the key by which their badge last moved.
    pub fn came_by(&self, key: Id) -> bool {
        self.link_seed == Some(key)
    }
}

impl Room {
    pub fn host_key(&self) -> Id {
        self.new_host_key
            .unwrap_or_else(|| Id::derived(&["host", self.code.as_str(), self.host.as_str()]))
    }

    /// It works once. It rests on the host link, and so is replaced with it. One who was removed has none.
    pub fn badge_key(&self, guest: &Guest) -> Option<Id> {
        let (host_key, seed) = (self.host_key(), guest.link_seed.unwrap_or(guest.id));
        (guest.attendance != Attendance::Removed)
            .then(|| Id::derived(&["badge", host_key.as_str(), seed.as_str()]))
    }

    pub fn check_host_key(&self, key: Id) -> Result<(), RoomRefusal> {
        (key == self.host_key()).then_some(()).ok_or(RoomRefusal::ReplacedLink)
    }

    /// The badge that this visitor can take with a key.
    pub fn check_badge_key(&self, visitor: Id, key: Id) -> Result<Badge, RoomRefusal> {
        let guest = self.guests.iter().find(|guest| self.badge_key(guest) == Some(key));
        let guest = guest.ok_or(RoomRefusal::UsedLink)?;
        if self.is_host(visitor) {
            return Err(RoomRefusal::HostCannotEnter);
        }
        // They bring a place with them if they give up a spare badge.
        self.check_place(Some(guest)).or_else(|_| self.check_place(self.guest(visitor)))?;
        Ok(guest.badge)
    }

    pub(super) fn add_host(&mut self, matches: &mut Matches, visitor: Id) {
        if self.is_host(visitor) {
            return;
        }
        self.give_up_badge(matches, visitor);
        self.other_hosts.push(visitor);
        self.other_hosts.drain(..self.other_hosts.len().saturating_sub(MAX_OTHER_HOSTS));
    }

    pub(super) fn replace_host_link(&mut self, visitor: Id) {
        (self.host, self.other_hosts, self.new_host_key) =
            (visitor, Vec::new(), Some(Id::random()));
    }

    pub(super) fn take_badge(&mut self, matches: &mut Matches, badge: Badge, visitor: Id, key: Id) {
        if self.guest(visitor).is_none_or(|own| own.badge != badge) {
            self.give_up_badge(matches, visitor);
            self.move_badge(matches, badge, visitor);
        }
        if let Some(guest) = self.with_badge_mut(badge) {
            guest.link_seed = Some(key);
        }
        self.removed.retain(|&other| other != visitor);
        self.set_attendance(matches, badge, Attendance::Here);
    }

    /// A badge with results stays, and belongs to no browser. On a shared tablet it is another pupil's.
    fn give_up_badge(&mut self, matches: &mut Matches, visitor: Id) {
        let Some(spare) = self.guest(visitor) else { return };
        let (badge, is_member) = (spare.badge, spare.attendance.is_member());
        if spare.leaves_no_trace() {
            return self.guests.retain(|guest| guest.badge != badge);
        }
        self.move_badge(matches, badge, Id::random());
        if is_member {
            self.set_attendance(matches, badge, Attendance::Left);
        }
    }

    fn move_badge(&mut self, matches: &mut Matches, badge: Badge, to: Id) {
        let Some(guest) = self.with_badge_mut(badge) else { return };
        guest.id = to;
        if let Some(online) = guest.match_id.and_then(|id| matches.get_mut(id)) {
            online.follow_badge(badge, to);
        }
    }
}
