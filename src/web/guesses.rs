//! Slows down the guessing of room codes. Only wrong ones count, so a class that has its code never notices.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// Wrong codes that an address may try at once, and how long it takes for each to be forgiven.
pub const WRONG_CODES: u32 = 200;
const FORGIVEN_AFTER: Duration = Duration::from_secs(6);

/// When each address will have been forgiven everything.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Instant>>);

impl Guesses {
    pub fn are_used_up(&self, address: IpAddr, now: Instant) -> bool {
        self.debts().get(&address).is_some_and(|&clear| clear > now + FORGIVEN_AFTER * WRONG_CODES)
    }

    pub fn count_wrong(&self, address: IpAddr, now: Instant) {
        let mut debts = self.debts();
        // Forgets now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            debts.retain(|_, clear| *clear > now);
        }
        let clear = debts.entry(address).or_insert(now);
        *clear = now.max(*clear) + FORGIVEN_AFTER;
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
