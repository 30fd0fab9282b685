//! Searches that give the same result every time, and so are made only once.

use std::time::Duration;

use crate::{
    cache::Cache,
    engine::{self, Budget, Engine, Value},
    rules::{Outcome, Position, Rules, SearchMethod, Square},
};

/// Each takes about 150 bytes.
const CACHED_SEARCHES: usize = 50_000;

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
            SearchMethod::Ultimate => 4_000,
            SearchMethod::MisereMcts => 25_000 / rules.area() as u64,
        };
        self.size().0.as_millis() as u64 * each_ms
    }
}

/// Finished searches.
pub struct SearchCache(Cache<RankedMoves>);

impl Default for SearchCache {
    fn default() -> Self {
        Self(Cache::holding(CACHED_SEARCHES))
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
        let (cache, key) = (&self.search_cache.0, (position, effort));
        if let Some(moves) = cache.get(key) {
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
        Some(cache.get_or_compute(key, || {
            let budget = Budget::Nodes(effort.positions(rules));
            let mut moves = self.engine.analyse(position, count, budget);
            moves.shrink_to_fit();
            moves
        }))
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
