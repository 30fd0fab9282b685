//! Searches that give the same result every time, and so are made only once.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::{
    engine::{self, Budget, Engine, Value},
    rules::{Outcome, Position, Rules, SearchMethod, Square},
};

/// In each of the cache's two halves. A search takes about 100 bytes.
const ENTRIES_PER_HALF: usize = 25_000;

/// The best moves of a position, with what each gives its player.
pub type RankedMoves = Vec<(Square, Value)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// For every position of a game.
    Quick,
    /// For the position that is shown, and its few best moves.
    Medium,
    /// For the moves on which the verdict rests.
    Deep,
}

impl Effort {
    /// About how long it takes, and how many moves it ranks.
    fn size(self) -> (Duration, usize) {
        let (ms, count) = match self {
            Self::Quick => (8, 1),
            Self::Medium => (40, 4),
            Self::Deep => (90, 1),
        };
        (Duration::from_millis(ms), count)
    }

    fn positions(self, rules: Rules) -> u64 {
        let each_ms = match rules.spec().search {
            SearchMethod::AlphaBeta if rules.win() <= 5 => 1_000,
            SearchMethod::AlphaBeta | SearchMethod::VanishingTable => 2_000 / rules.win() as u64,
            SearchMethod::UltimateMcts => 500,
            SearchMethod::MisereMcts => 25_000 / rules.area() as u64,
        };
        self.size().0.as_millis() as u64 * each_ms
    }
}

/// Finished searches. When the newer half is full, the older one is dropped.
#[derive(Default)]
pub struct SearchCache {
    hasher: RandomState,
    halves: Mutex<[HashMap<u64, RankedMoves>; 2]>,
}

impl SearchCache {
    fn get(&self, key: u64) -> Option<RankedMoves> {
        let older = {
            let [newer, older] = &mut *self.halves();
            if let Some(moves) = newer.get(&key) {
                return Some(moves.clone());
            }
            older.remove(&key)?
        };
        self.put(key, older.clone());
        Some(older)
    }

    fn put(&self, key: u64, moves: RankedMoves) {
        let [newer, older] = &mut *self.halves();
        if newer.len() >= ENTRIES_PER_HALF {
            *older = std::mem::take(newer);
        }
        newer.insert(key, moves);
    }

    fn halves(&self) -> MutexGuard<'_, [HashMap<u64, RankedMoves>; 2]> {
        self.halves.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Searches for one request.
pub struct Analyst<'a> {
    engine: &'a mut Engine,
    search_cache: &'a SearchCache,
    budget: Budget,
    has_searched: bool,
}

impl<'a> Analyst<'a> {
    pub fn new(engine: &'a mut Engine, search_cache: &'a SearchCache, budget: Budget) -> Self {
        Self { engine, search_cache, budget, has_searched: false }
    }

    /// None if the budget has no room for it. The first is always made, so that asking again gets
    /// further, and a solved board has no limit.
    pub fn search(&mut self, position: &Position, effort: Effort) -> Option<RankedMoves> {
        let (rules, (time, count)) = (position.rules(), effort.size());
        let key = self.search_cache.hasher.hash_one((position, effort));
        if let Some(moves) = self.search_cache.get(key) {
            return Some(moves);
        }
        if !engine::is_solved(rules) {
            // A slower machine must still end in time.
            if self.has_searched && !self.budget.spend(time * 3 / 2) {
                return None;
            }
            self.has_searched = true;
            self.engine.forget();
        }
        let mut moves =
            self.engine.analyse(position, count, Budget::Nodes(effort.positions(rules)));
        moves.shrink_to_fit();
        self.search_cache.put(key, moves.clone());
        Some(moves)
    }

    /// What a move gives its player, by a search of the position that it leads to.
    pub fn test(&mut self, position: &Position, square: Square, effort: Effort) -> Option<Value> {
        let next = position.after(square).ok()?;
        let best = match result(&next) {
            Some(result) => result,
            None => self
                .search(&next, effort)?
                .first()
                .map_or(Value::Estimate(0.0), |&(_, value)| value),
        };
        Some(best.before())
    }
}

/// A finished game's worth to the side that would have moved next.
pub fn result(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Draw => Value::Draw,
        Outcome::Won(winner) if winner == position.turn() => Value::Win(0),
        Outcome::Won(_) => Value::Loss(0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_is_bounded_and_keeps_what_is_in_use() {
        let search_cache = SearchCache::default();
        for key in 0..5 * ENTRIES_PER_HALF as u64 {
            search_cache.put(key, Vec::new());
            assert!(search_cache.get(0).is_some());
        }
        assert!(search_cache.get(1).is_none());
        assert!(search_cache.halves().iter().all(|half| half.len() <= ENTRIES_PER_HALF));
    }
}
