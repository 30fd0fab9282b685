//! A rate limit by IP address: so many at once, and then one for each share of the time that restores them all.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use tokio::time::Instant;

pub struct Allowance {
    all_restored_in: Duration,
    one_restored_in: Duration,
    /// When each IP address will have its whole allowance again.
    debts: Mutex<HashMap<IpAddr, Instant>>,
}

impl Allowance {
    pub fn new(at_once: u32, all_restored_in: Duration) -> Self {
        Self {
            all_restored_in,
            one_restored_in: all_restored_in / at_once,
            debts: Mutex::default(),
        }
    }

    pub fn is_spent(&self, ip: IpAddr, now: Instant) -> bool {
        let is_too_much =
            |&clear: &Instant| clear + self.one_restored_in > now + self.all_restored_in;
        self.debts().get(&ip).is_some_and(is_too_much)
    }

    pub fn spend(&self, ip: IpAddr, now: Instant) {
        let mut debts = self.debts();
        // Forgets now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            debts.retain(|_, clear| *clear > now);
        }
        let clear = debts.entry(ip).or_insert(now);
        *clear = now.max(*clear) + self.one_restored_in;
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        crate::mutex::lock(&self.debts)
    }
}
