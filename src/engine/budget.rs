//! How long a search may run.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

thread_local! {
    /// The positions that this thread has searched since it was last taken, for the log.
    pub(super) static SEARCHED: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Until(Instant),
    /// Positions to visit. Unlike time, this gives the same result on every run.
    Nodes(u64),
}

impl Budget {
    pub fn time(allowed: Duration) -> Self {
        Self::Until(Instant::now() + allowed)
    }

    /// `parts` in `whole` of what is left.
    pub(crate) fn share(self, parts: u32, whole: u32) -> Self {
        match self {
            Self::Until(end) => {
                Self::time(end.saturating_duration_since(Instant::now()) * parts / whole)
            }
            Self::Nodes(nodes) => Self::Nodes(nodes / u64::from(whole) * u64::from(parts)),
        }
    }

    /// How many searches of this length what is left has room for.
    pub(crate) fn slices(self, each: Duration) -> usize {
        // A search visits about a position a microsecond.
        let left = match self {
            Self::Until(end) => end.saturating_duration_since(Instant::now()),
            Self::Nodes(nodes) => Duration::from_micros(nodes),
        };
        left.div_duration_f32(each) as usize
    }

    pub(crate) fn start(self) -> Meter {
        Meter { budget: self, nodes: 0, spent: false }
    }
}

pub(crate) struct Meter {
    budget: Budget,
    nodes: u64,
    spent: bool,
}

impl Drop for Meter {
    fn drop(&mut self) {
        SEARCHED.set(SEARCHED.get().saturating_add(self.nodes));
    }
}

impl Meter {
    /// Counts a position, and says whether to stop.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(64) && !self.spent {
            self.spent = match self.budget {
                Budget::Until(end) => Instant::now() >= end,
                Budget::Nodes(limit) => self.nodes >= limit,
            };
        }
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }
}
