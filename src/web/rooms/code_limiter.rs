//! Slows down the guessing of room codes. Only wrong ones count, so a class that has its code never notices.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

/// Wrong codes that an IP address may try at once, and how long it takes for each to be forgiven.
pub const MAX_WRONG_CODES: u32 = 200;
const FORGIVEN_AFTER: Duration = Duration::from_secs(6);

/// When each IP address will have been forgiven everything.
#[derive(Default)]
pub struct CodeLimiter(Mutex<HashMap<IpAddr, Instant>>);

impl CodeLimiter {
    pub fn is_blocked(&self, ip: IpAddr, now: Instant) -> bool {
        self.debts().get(&ip).is_some_and(|&clear| clear > now + FORGIVEN_AFTER * MAX_WRONG_CODES)
    }

    pub fn count_wrong(&self, ip: IpAddr, now: Instant) {
        let mut debts = self.debts();
        // Forgets now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            debts.retain(|_, clear| *clear > now);
        }
        let clear = debts.entry(ip).or_insert(now);
        *clear = now.max(*clear) + FORGIVEN_AFTER;
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
