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

    /// That share, and what is left after it.
    pub(crate) fn split(self, parts: u32, whole: u32) -> (Self, Self) {
        let rest = match self {
            Self::Until(_) => self,
            Self::Nodes(_) => self.share(whole - parts, whole),
        };
        (self.share(parts, whole), rest)
    }

    /// Says whether there is room for a search of this length. Time passes by itself, and positions
    /// are taken off at one a microsecond.
    pub(crate) fn spend(&mut self, time: Duration) -> bool {
        match self {
            Self::Until(end) => Instant::now() + time <= *end,
            Self::Nodes(nodes) => {
                nodes.checked_sub(time.as_micros() as u64).map(|left| *nodes = left).is_some()
            }
        }
    }

    pub(crate) fn start(self) -> NodeCounter {
        NodeCounter { budget: self, nodes: 0, spent: false }
    }
}

pub(crate) struct NodeCounter {
    budget: Budget,
    nodes: u64,
    spent: bool,
}

impl Drop for NodeCounter {
    fn drop(&mut self) {
        SEARCHED.set(SEARCHED.get().saturating_add(self.nodes));
    }
}

impl NodeCounter {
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
