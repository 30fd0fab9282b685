//! Slows down the guessing of room codes. Only wrong ones count, so a class that has its code never notices.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

/// How long it takes for an IP address to be forgiven as many wrong codes as it may try at once.
const ALL_FORGIVEN_AFTER: Duration = Duration::from_secs(20 * 60);

pub struct CodeLimiter {
    /// How long it takes for one to be forgiven.
    penalty: Duration,
    /// When each IP address will have been forgiven everything.
    debts: Mutex<HashMap<IpAddr, Instant>>,
}

impl CodeLimiter {
    pub fn allowing(wrong_codes: u32) -> Self {
        Self { penalty: ALL_FORGIVEN_AFTER / wrong_codes, debts: Mutex::default() }
    }

    pub fn is_blocked(&self, ip: IpAddr, now: Instant) -> bool {
        self.debts().get(&ip).is_some_and(|&clear| clear > now + ALL_FORGIVEN_AFTER)
    }

    pub fn count_wrong(&self, ip: IpAddr, now: Instant) {
        let mut debts = self.debts();
        // Forgets now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            debts.retain(|_, clear| *clear > now);
        }
        let clear = debts.entry(ip).or_insert(now);
        *clear = now.max(*clear) + self.penalty;
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.debts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
