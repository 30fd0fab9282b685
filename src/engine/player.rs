//! Chooses the method that suits a game and a level.

use std::collections::HashMap;

use fastrand::Rng;

use super::{
    bits::{self, Bits},
    budget::Budget,
    casual, fallible,
    lines::{self, Board, TranspositionTable},
    sampling::{self, Misere, Sampled, Ultimate},
    solver::Solver,
    tiny, traps,
    value::Value,
    vanishing,
};
use crate::rules::{Kind, Level, Position, Rules, Rung, Square};

const TABLE_BYTES: usize = 3 << 20;

/// Whether Hard plays these rules perfectly.
pub(crate) fn is_solved(rules: Rules) -> bool {
    rules.area() <= bits::MOST_SQUARES
}

/// Whether Hard is proven never to lose when the other side starts.
pub(crate) fn is_unbeatable_second(rules: Rules) -> bool {
    // These two are wins for whoever starts.
    is_solved(rules) && Some(rules) != Rules::classic(4, 3) && rules != Rules::VANISHING
}

/// Whether a move takes long enough to belong on the pool.
pub(crate) fn needs_search(rules: Rules, level: Rung) -> bool {
    let weakest_to_search = if rules.kind() == Kind::Classic { Rung::Tricky } else { Rung::Medium };
    // The first game of Vanishing has to solve it.
    let is_slow_to_solve = rules == Rules::VANISHING && level == Rung::Hard;
    is_slow_to_solve || (level >= weakest_to_search && rules.size() > 3)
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
        self.play(position, level.into(), budget, seed)
    }

    /// The same at a level from 1 to 5, for the benchmark of the ladder. Others give no move.
    pub fn choose_at(
        &mut self,
        position: &Position,
        level: usize,
        budget: Budget,
        seed: u64,
    ) -> Option<Square> {
        self.play(position, Rung::numbered(level)?, budget, seed)
    }

    /// The same at any of the site's levels. Only Hard heeds the budget.
    pub(crate) fn play(
        &mut self,
        position: &Position,
        level: Rung,
        budget: Budget,
        seed: u64,
    ) -> Option<Square> {
        let (rules, rng) = (position.rules(), &mut Rng::with_seed(seed));
        match (rules.kind(), level.on(rules)) {
            _ if position.outcome().is_some() => None,
            (Kind::Vanishing, Rung::Hard) => vanishing::choose(position, rng),
            (Kind::Vanishing, Rung::Easy) => casual::choose(position, &casual::EASY, rng),
            (Kind::Vanishing, _) => casual::choose(position, &casual::MEDIUM, rng),
            (_, Rung::Hard) if rules.size() == 3 => bits::pick(tiny::moves(position), rules, rng),
            (_, Rung::Hard) if is_solved(rules) => {
                bits::pick(traps::trickiest(self.solver(rules), Bits::of(position), 1), rules, rng)
            }
            (Kind::Classic, Rung::Easy) => casual::choose(position, &casual::EASY, rng),
            (Kind::Classic, Rung::Medium) => casual::choose(position, &casual::MEDIUM, rng),
            (Kind::Classic, Rung::Tricky) => fallible::choose(position, &fallible::TRICKY, rng),
            (Kind::Classic, Rung::Tough) => fallible::choose(position, &fallible::TOUGH, rng),
            (Kind::Classic, Rung::Hard) => {
                let choice = lines::best_move(&mut Board::of(position), self.table(), budget, rng)?;
                Some(lines::square(choice.cell))
            }
            (Kind::Misere, _) => sample::<Misere>(position, level, budget, rng),
            (Kind::Ultimate, _) => sample::<Ultimate>(position, level, budget, rng),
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
        let mut moves: Vec<(Square, Value)> = match rules.kind() {
            _ if position.outcome().is_some() => Vec::new(),
            Kind::Vanishing => return vanishing::values(position),
            _ if is_solved(rules) => return self.solver(rules).values(position),
            Kind::Classic => {
                let choices =
                    lines::best_moves(&mut Board::of(position), self.table(), budget, count);
                choices
                    .into_iter()
                    .map(|choice| (lines::square(choice.cell), choice.value()))
                    .collect()
            }
            Kind::Misere => sampling::rank(&Misere::of(position), budget, u32::MAX, rng),
            Kind::Ultimate => sampling::rank(&Ultimate::of(position), budget, u32::MAX, rng),
        };
        moves.truncate(count);
        moves
    }

    /// Makes the next search depend on nothing that came before it.
    pub(crate) fn forget(&mut self) {
        self.table.iter_mut().for_each(TranspositionTable::clear);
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
    level: Rung,
    budget: Budget,
    rng: &mut Rng,
) -> Option<Square> {
    let (game, area) = (G::of(position), position.rules().area() as u32);
    // On a large board a game is long, so the counts are capped.
    let (budget, most_games) = match level {
        Rung::Easy => return game.casual_move(rng).map(|choice| game.square(choice)),
        Rung::Medium => (Budget::Nodes(u64::MAX), 3 * area),
        Rung::Tricky => (Budget::Nodes(2_500), 14 * area),
        Rung::Tough => (Budget::Nodes(6_000), 70 * area),
        Rung::Hard => (budget, u32::MAX),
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
