//! Searches that give the same result every time, and so are made only once.

use std::time::Duration;

use crate::{
    cache::Cache,
    engine::{self, Budget, Engine, Value},
    rules::{Outcome, Position, Rules, SearchMethod, Square},
};

/// Each takes about 200 bytes.
const CACHED_SEARCHES: usize = 50_000;
/// The moves that a page lists, and the replies that it shows after each.
pub const LISTED_MOVES: usize = 3;
const REPLIES: usize = 5;
/// The size of a search for an attack, and about how long it takes.
const ATTACK_POSITIONS: u64 = 75_000;
const ATTACK_TIME: Duration = Duration::from_millis(180);

/// A move, what it gives its player, and how the game would go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub square: Square,
    pub value: Value,
    pub replies: Vec<Square>,
}

/// The best moves of a position, best first.
pub type RankedMoves = Vec<Variation>;

/// The budget ran out, and the search is to be asked for again.
pub struct Unfinished;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// For every position of a game.
    Quick,
    /// For the position that is shown, and its few best moves.
    Medium,
    /// For a position that is searched deeper: at a visitor's wish, or because the verdict rests on it.
    Widest,
    /// For each of that position's best moves.
    Deepest,
}

impl Effort {
    /// About how long it takes, and how many moves it ranks.
    fn size(self) -> (Duration, usize) {
        let (ms, count) = match self {
            Self::Quick => (8, 1),
            Self::Medium => (40, LISTED_MOVES),
            Self::Widest => (180, LISTED_MOVES),
            Self::Deepest => (180, 1),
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
pub struct SearchCache {
    rankings: Cache<RankedMoves>,
    attacks: Cache<bool>,
}

impl Default for SearchCache {
    fn default() -> Self {
        Self {
            rankings: Cache::holding(CACHED_SEARCHES),
            attacks: Cache::holding(CACHED_SEARCHES / 10),
        }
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

    /// The first search is always made, so that asking again gets further.
    fn reserve(&mut self, time: Duration) -> Result<(), Unfinished> {
        // A slower machine must still end in time.
        if self.has_searched && !self.budget.spend(time * 3 / 2) {
            return Err(Unfinished);
        }
        self.has_searched = true;
        Ok(())
    }

    /// A solved board has no limit.
    pub fn search(
        &mut self,
        position: &Position,
        effort: Effort,
    ) -> Result<RankedMoves, Unfinished> {
        let (rules, (time, count)) = (position.rules(), effort.size());
        let (cache, key) = (&self.search_cache.rankings, (position, effort));
        if let Some(moves) = cache.get(key) {
            return Ok(moves);
        }
        if !engine::is_solved(rules) {
            self.reserve(time)?;
            self.engine.forget();
        }
        Ok(cache.get_or_compute(key, || {
            let positions = effort.positions(rules);
            let moves = self.engine.analyse(position, count, Budget::Nodes(positions));
            let variation = |(rank, (square, value)): (usize, (Square, Value))| -> Variation {
                let replies = match position.after(square) {
                    Ok(next) if effort != Effort::Quick && rank < LISTED_MOVES => {
                        play_on(self.engine, next, Budget::Nodes(positions / 80))
                    }
                    _ => Vec::new(),
                };
                Variation { square, value, replies }
            };
            moves.into_iter().enumerate().map(variation).collect()
        }))
    }

    /// A move as a search of the position that it leads to sees it.
    pub fn test(
        &mut self,
        position: &Position,
        square: Square,
        effort: Effort,
    ) -> Result<Variation, Unfinished> {
        let next = position.after(square).expect("a search finds only legal moves");
        let (value, mut replies) =
            match (result(&next), self.search(&next, effort)?.into_iter().next()) {
                (Some(result), _) => (result, Vec::new()),
                (None, Some(reply)) => {
                    (reply.assured(position.rules()), [vec![reply.square], reply.replies].concat())
                }
                (None, None) => (Value::Estimate(0.0), Vec::new()),
            };
        replies.truncate(REPLIES);
        Ok(Variation { square, value: value.before(), replies })
    }

    /// Whether a move very likely loses to a long attack. The search is tuned for five in a row, and made only there.
    pub fn allows_attack(
        &mut self,
        position: &Position,
        square: Square,
    ) -> Result<bool, Unfinished> {
        if position.rules().win() != 5 {
            return Ok(false);
        }
        let next = position.after(square).expect("a search finds only legal moves");
        let cache = &self.search_cache.attacks;
        if let Some(is_found) = cache.get(&next) {
            return Ok(is_found);
        }
        self.reserve(ATTACK_TIME)?;
        let budget = Budget::Nodes(ATTACK_POSITIONS);
        Ok(cache.get_or_compute(&next, || engine::has_winning_attack(&next, budget)))
    }
}

impl Variation {
    pub fn is_estimate(&self) -> bool {
        matches!(self.value, Value::Estimate(_))
    }

    /// The worth of a position in which this is the best move found. Where not every move is
    /// settled, a drawn one shows only that things are no worse.
    pub fn assured(&self, rules: Rules) -> Value {
        if self.value == Value::Draw && !engine::is_solved(rules) {
            Value::Estimate(0.0)
        } else {
            self.value
        }
    }
}

/// The next few moves of both sides. Short searches find them, since the engine still remembers the long one.
fn play_on(engine: &mut Engine, mut position: Position, budget: Budget) -> Vec<Square> {
    let next = || -> Option<Square> {
        let &(square, _) = engine.analyse(&position, 1, budget).first()?;
        position.play(square).ok().map(|()| square)
    };
    std::iter::from_fn(next).take(REPLIES).collect()
}

/// A finished game's worth to the side that would have moved next.
pub fn result(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Draw => Value::Draw,
        Outcome::Won(winner) if winner == position.turn() => Value::Win(0),
        Outcome::Won(_) => Value::Loss(0),
    })
}
