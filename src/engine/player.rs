//! Chooses the method that suits a game and a level.

use std::collections::HashMap;

use fastrand::Rng;

use super::{
    bits::{self, Bits},
    budget::Budget,
    casual,
    lines::{self, Board, TranspositionTable},
    sampling::{self, Misere, Sampled, Ultimate},
    solver::Solver,
    tiny, traps,
    value::Value,
};
use crate::rules::{Level, Position, Rules, Square, Variant};

const TABLE_BYTES: usize = 3 << 20;

/// Whether Hard plays these rules perfectly.
pub(crate) fn is_solved(rules: Rules) -> bool {
    rules.area() <= bits::MOST_SQUARES
}

/// Whether Hard is proven never to lose when the other side starts.
pub(crate) fn is_unbeatable_second(rules: Rules) -> bool {
    // Three in a row on 4×4 is a win for whoever starts.
    is_solved(rules) && Some(rules) != Rules::classic(4, 3)
}

/// Whether a move takes long enough to belong on the pool.
pub(crate) fn needs_search(rules: Rules, level: Level) -> bool {
    let looks_ahead =
        level == Level::Hard || (level == Level::Medium && rules.variant() != Variant::Classic);
    looks_ahead && rules.size() > 3
}

/// Solves 3×3 now, so that no request has to.
pub(crate) fn warm_up() {
    tiny::warm_up();
}

/// A player, with what it remembers between searches. Its memory is bounded, and taken on first use.
#[derive(Default)]
pub struct Engine {
    table: Option<TranspositionTable>,
    solvers: HashMap<Rules, Solver>,
}

impl Engine {
    /// The computer's move, or `None` when the game is over. Solved boards ignore the budget.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        budget: Budget,
        seed: u64,
    ) -> Option<Square> {
        let (rules, rng) = (position.rules(), &mut Rng::with_seed(seed));
        match (rules.variant(), level) {
            _ if position.outcome().is_some() => None,
            (_, Level::Hard) if rules.size() == 3 => bits::pick(tiny::moves(position), rules, rng),
            (_, Level::Hard) if is_solved(rules) => {
                bits::pick(traps::trickiest(self.solver(rules), Bits::of(position), 1), rules, rng)
            }
            (Variant::Classic, Level::Easy) => casual::choose(position, &casual::EASY, rng),
            (Variant::Classic, Level::Medium) => casual::choose(position, &casual::MEDIUM, rng),
            (Variant::Classic, Level::Hard) => {
                let choice = lines::best_move(&mut Board::of(position), self.table(), budget, rng)?;
                Some(lines::square(choice.cell))
            }
            (Variant::Misere, _) => sample::<Misere>(position, level, budget, rng),
            (Variant::Ultimate, _) => sample::<Ultimate>(position, level, budget, rng),
        }
    }

    /// Moves with what each gives the side to move, best first: every move on a solved board, and
    /// elsewhere up to `count`, or none if the budget is too small to say anything.
    pub fn analyse(
        &mut self,
        position: &Position,
        count: usize,
        budget: Budget,
    ) -> Vec<(Square, Value)> {
        let (rules, rng) = (position.rules(), &mut Rng::with_seed(0));
        let mut moves: Vec<(Square, Value)> = match rules.variant() {
            _ if position.outcome().is_some() => Vec::new(),
            _ if is_solved(rules) => return self.solver(rules).values(position),
            Variant::Classic => {
                let choices =
                    lines::best_moves(&mut Board::of(position), self.table(), budget, count);
                choices
                    .into_iter()
                    .map(|choice| (lines::square(choice.cell), choice.value()))
                    .collect()
            }
            Variant::Misere => sampling::rank(&Misere::of(position), budget, u32::MAX, rng),
            Variant::Ultimate => sampling::rank(&Ultimate::of(position), budget, u32::MAX, rng),
        };
        moves.truncate(count);
        moves
    }

    fn solver(&mut self, rules: Rules) -> &mut Solver {
        self.solvers.entry(rules).or_insert_with(|| Solver::new(rules))
    }

    fn table(&mut self) -> &mut TranspositionTable {
        self.table.get_or_insert_with(|| TranspositionTable::new(TABLE_BYTES))
    }
}

fn sample<G: Sampled>(
    position: &Position,
    level: Level,
    budget: Budget,
    rng: &mut Rng,
) -> Option<Square> {
    let game = G::of(position);
    let most_games = match level {
        Level::Easy => return game.casual_move(rng).map(|choice| game.square(choice)),
        Level::Medium => 3 * position.rules().area() as u32,
        Level::Hard => u32::MAX,
    };
    sampling::rank(&game, budget, most_games, rng).first().map(|&(square, _)| square)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unbeatable_is_claimed_exactly_where_the_solver_proves_it() {
        for (size, win) in [(3, 3), (4, 3), (4, 4), (5, 5)] {
            for rules in [Rules::classic(size, win), Rules::misere(size, win)].map(Option::unwrap) {
                let proven = is_solved(rules) && Solver::new(rules).margin(Bits::default()) <= 0;
                assert_eq!(is_unbeatable_second(rules), proven);
            }
        }
    }
}
