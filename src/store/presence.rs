//! Who has a page open. It is kept in memory and never stored. On PostgreSQL the servers tell each other.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use crate::{
    clock::Clock,
    mutex::lock,
    play::{Code, Id},
    rules::Mark,
};

/// Somebody still counts as here for this long after a request, as between one page and the next.
const LINGER_MS: u64 = 20 * 1000;
/// The same after another server has said so. It is more than two of its reports.
const REPORTED_MS: u64 = 12 * 1000;

/// Somebody at a match or in a room. It is only a few bits of their ids, and so leads nobody there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attendee(pub(super) u64);

impl Attendee {
    pub fn in_match(id: Id, side: Mark) -> Self {
        Self(u64::from(id.short()) << 1 | side as u64)
    }

    pub fn in_room(code: Code, guest: Id) -> Self {
        Self(u64::from(code.id().short()) << 32 | u64::from(guest.short()))
    }
}

#[derive(Default)]
struct Signs {
    connections: usize,
    own_until: u64,
    reported_until: u64,
}

#[derive(Default)]
struct Register {
    signs: HashMap<Attendee, Signs>,
    next_sweep: u64,
}

#[derive(Clone)]
pub struct Presence {
    register: Arc<Mutex<Register>>,
    clock: Clock,
}

/// Counts somebody as here until it is dropped, and a little longer.
pub struct Stay(Presence, Attendee);

impl Signs {
    fn are_live(&self, now: u64) -> bool {
        self.connections > 0 || now < self.own_until.max(self.reported_until)
    }
}

impl Presence {
    pub(super) fn new(clock: Clock) -> Self {
        Self { register: Arc::default(), clock }
    }

    pub fn is_here(&self, who: Attendee) -> bool {
        lock(&self.register).signs.get(&who).is_some_and(|signs| signs.are_live(self.clock.now()))
    }

    pub fn stay(&self, who: Attendee) -> Stay {
        self.update(who, |signs, _| signs.connections += 1);
        Stay(self.clone(), who)
    }

    pub fn note_request(&self, who: Attendee) {
        self.update(who, |signs, now| signs.own_until = now + LINGER_MS);
    }

    /// Those whom this server has seen, unless a report would count them as here for longer than it does itself.
    pub(super) fn to_report(&self) -> Vec<Attendee> {
        let (register, horizon) = (lock(&self.register), self.clock.now() + REPORTED_MS);
        let seen = register
            .signs
            .iter()
            .filter(|(_, signs)| signs.connections > 0 || signs.own_until > horizon);
        seen.map(|(&who, _)| who).collect()
    }

    pub(super) fn note_report(&self, who: Attendee) {
        self.update(who, |signs, now| signs.reported_until = now + REPORTED_MS);
    }

    fn update(&self, who: Attendee, change: impl FnOnce(&mut Signs, u64)) {
        let (mut register, now) = (lock(&self.register), self.clock.now());
        change(register.signs.entry(who).or_default(), now);
        if now >= register.next_sweep {
            register.signs.retain(|_, signs| signs.are_live(now));
            register.next_sweep = now + LINGER_MS;
        }
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        self.0.update(self.1, |signs, now| {
            signs.connections -= 1;
            signs.own_until = now + LINGER_MS;
        });
    }
}
