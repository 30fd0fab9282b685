//! A bounded cache for results that are slow to compute and never change.

use std::{
    convert::Infallible,
    hash::{BuildHasher, Hash, RandomState},
};

/// Entries are found by a keyed 64-bit hash, which no visitor can make collide. So a key may be borrowed.
pub struct Cache<V> {
    hasher: RandomState,
    entries: quick_cache::sync::Cache<u64, V>,
}

impl<V: Clone> Cache<V> {
    pub fn holding(entries: usize) -> Self {
        Self { hasher: RandomState::new(), entries: quick_cache::sync::Cache::new(entries) }
    }

    /// None also while it is being computed.
    pub fn get(&self, key: impl Hash) -> Option<V> {
        self.entries.get(&self.hasher.hash_one(key))
    }

    /// Threads that ask for the same key at once wait for one computation.
    pub fn get_or_compute(&self, key: impl Hash, compute: impl FnOnce() -> V) -> V {
        let key = self.hasher.hash_one(key);
        let Ok(value) = self.entries.get_or_insert_with(&key, || Ok::<V, Infallible>(compute()));
        value
    }
}
