//! A bounded cache for results that are slow to compute and never change.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

/// Entries are found by a keyed 64-bit hash, which no visitor can make collide.
pub struct Cache<V> {
    hasher: RandomState,
    entries_per_half: usize,
    /// When the newer half is full, the older one is dropped.
    halves: Mutex<[HashMap<u64, Arc<OnceLock<V>>>; 2]>,
}

impl<V: Clone> Cache<V> {
    pub fn holding(entries: usize) -> Self {
        Self { hasher: RandomState::new(), entries_per_half: entries / 2, halves: Mutex::default() }
    }

    /// None also while it is being computed.
    pub fn get(&self, key: impl Hash) -> Option<V> {
        self.entry(key).get().cloned()
    }

    /// Threads that ask for the same key at once wait for one computation.
    pub fn get_or_compute(&self, key: impl Hash, compute: impl FnOnce() -> V) -> V {
        self.entry(key).get_or_init(compute).clone()
    }

    fn entry(&self, key: impl Hash) -> Arc<OnceLock<V>> {
        let key = self.hasher.hash_one(key);
        let [newer, older] = &mut *self.halves();
        if let Some(entry) = newer.get(&key) {
            return Arc::clone(entry);
        }
        let entry = older.remove(&key).unwrap_or_default();
        if newer.len() >= self.entries_per_half {
            *older = std::mem::take(newer);
        }
        newer.insert(key, Arc::clone(&entry));
        entry
    }

    fn halves(&self) -> MutexGuard<'_, [HashMap<u64, Arc<OnceLock<V>>>; 2]> {
        self.halves.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::{
        sync::{
            Barrier,
            atomic::{AtomicUsize, Ordering},
        },
        thread,
    };

    use super::*;

    #[test]
    fn it_is_bounded_and_keeps_what_is_in_use() {
        let cache = Cache::holding(100);
        for key in 0..500 {
            cache.get_or_compute(key, || key);
            assert_eq!(cache.get(0), Some(0));
        }
        assert_eq!(cache.get(1), None);
        assert!(cache.halves().iter().all(|half| half.len() <= 50));
    }

    #[test]
    fn those_who_ask_at_once_share_one_computation() {
        let (cache, start, runs) = (Cache::holding(10), Barrier::new(30), AtomicUsize::new(0));
        let compute = || {
            thread::yield_now();
            runs.fetch_add(1, Ordering::Relaxed)
        };
        thread::scope(|scope| {
            for _ in 0..30 {
                scope.spawn(|| {
                    start.wait();
                    assert_eq!(cache.get_or_compute("hint", compute), 0);
                });
            }
        });
        assert_eq!(runs.into_inner(), 1);
    }
}
