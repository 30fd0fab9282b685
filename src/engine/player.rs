//! Chooses the method that suits a game and a level.

use std::collections::HashMap;

use fastrand::Rng;

use super::{
    bitboard::{self, Bitboard},
    budget::Budget,
    heuristic,
    lines::{self, Board},
    mcts::{self, MctsGame, Misere},
    shallow,
    solver::Solver,
    table_3x3,
    transposition::TranspositionTable,
    traps, ultimate,
    value::Value,
    vanishing,
};
use crate::rules::{Difficulty, Mark, Position, Rules, SearchMethod, Square, VariantKind};

const TABLE_BYTES: usize = 3 << 20;

/// Whether Hard plays these rules perfectly.
pub(crate) fn is_solved(rules: Rules) -> bool {
    rules.area() <= bitboard::MAX_SQUARES
}

/// Whether Hard is proven never to lose when the other side starts.
pub(crate) fn is_unbeatable_second(rules: Rules) -> bool {
    let is_three_on_four = (rules.size(), rules.win()) == (4, 3);
    match rules.kind() {
        // Whoever starts wins three in a row on 4×4, and Vanishing.
        VariantKind::Classic | VariantKind::Exact => is_solved(rules) && !is_three_on_four,
        VariantKind::Misere => is_solved(rules),
        VariantKind::Renju | VariantKind::Ultimate | VariantKind::Vanishing => false,
    }
}

/// Whether a move takes long enough to belong on the pool.
pub(crate) fn needs_search(rules: Rules, level: Difficulty) -> bool {
    match rules.spec().search {
        SearchMethod::AlphaBeta => rules.size() > 3 && level >= Difficulty::Tricky,
        SearchMethod::MisereMcts | SearchMethod::Ultimate => {
            rules.size() > 3 && level >= Difficulty::Medium
        }
        // The first game has to fill the table.
        SearchMethod::VanishingTable => level == Difficulty::Hard,
    }
}

/// What a search's log-odds are multiplied by, so that its estimates come true in self-play as often
/// as they say. `cargo bench --bench chances` fits these.
fn calibration(search: SearchMethod) -> f32 {
    match search {
        SearchMethod::AlphaBeta => 0.5,
        SearchMethod::MisereMcts => 2.25,
        SearchMethod::Ultimate | SearchMethod::VanishingTable => 1.0,
    }
}

/// Whether the side to move in a game of five in a row very likely wins by a long attack.
pub(crate) fn has_winning_attack(position: &Position, budget: Budget) -> bool {
    position.outcome().is_none() && lines::has_winning_attack(&mut Board::of(position), budget)
}

/// Solves 3×3 now, so that no request has to.
pub(crate) fn warm_up() {
    table_3x3::warm_up();
}

/// A player, with what it remembers between searches. Its memory is bounded, and taken on first use.
#[derive(Default)]
pub struct Engine {
    table: Option<TranspositionTable>,
    solvers: HashMap<Rules, Solver>,
}

impl Engine {
    /// The computer's move, or `None` when the game is over. Only Hard heeds the budget, and not on a solved board.
    pub fn play(
        &mut self,
        position: &Position,
        level: Difficulty,
        budget: Budget,
        seed: u64,
    ) -> Option<Square> {
        let (rules, rng) = (position.rules(), &mut Rng::with_seed(seed));
        if position.outcome().is_some() {
            return None;
        }
        let level = level.on(rules);
        match rules.spec().search {
            SearchMethod::AlphaBeta | SearchMethod::MisereMcts
                if level == Difficulty::Hard && is_solved(rules) =>
            {
                self.play_perfectly(position, rng)
            }
            SearchMethod::AlphaBeta => match level {
                Difficulty::Easy => heuristic::choose(position, &heuristic::EASY, rng),
                Difficulty::Medium => heuristic::choose(position, &heuristic::MEDIUM, rng),
                Difficulty::Tricky => shallow::choose(position, &shallow::TRICKY, rng),
                Difficulty::Tough => shallow::choose(position, &shallow::TOUGH, rng),
                Difficulty::Hard => {
                    let best =
                        lines::best_move(&mut Board::of(position), self.table(), budget, rng);
                    Some(lines::square(best?.cell))
                }
            },
            SearchMethod::MisereMcts => play_by_mcts::<Misere>(position, level, budget, rng),
            SearchMethod::Ultimate if level == Difficulty::Hard => {
                let best =
                    ultimate::best_move(ultimate::Board::of(position), self.table(), budget, rng);
                Some(ultimate::square(best?.choice()))
            }
            SearchMethod::Ultimate => play_by_mcts::<ultimate::Board>(position, level, budget, rng),
            SearchMethod::VanishingTable => match level {
                Difficulty::Easy => heuristic::choose(position, &heuristic::EASY, rng),
                Difficulty::Medium | Difficulty::Tricky | Difficulty::Tough => {
                    heuristic::choose(position, &heuristic::MEDIUM, rng)
                }
                Difficulty::Hard => vanishing::choose(position, rng),
            },
        }
    }

    /// Swap2's three stones. They are as level as it can make them, at every level.
    pub fn open(&mut self, rules: Rules, budget: Budget, seed: u64) -> [Square; 3] {
        let mut board = Board::of(&Position::new(rules, Mark::X));
        lines::level_opening(&mut board, self.table(), budget, &mut Rng::with_seed(seed))
            .map(lines::square)
    }

    /// The colour to take in Swap2. Below Hard it looks no further than it does for a move.
    pub fn better_colour(
        &mut self,
        position: &Position,
        level: Difficulty,
        budget: Budget,
    ) -> Mark {
        let budget = match level {
            Difficulty::Hard => budget,
            Difficulty::Tough => shallow::TOUGH.budget(),
            Difficulty::Easy | Difficulty::Medium | Difficulty::Tricky => shallow::TRICKY.budget(),
        };
        [Mark::X, Mark::O][lines::better_side(&mut Board::of(position), self.table(), budget)]
    }

    fn play_perfectly(&mut self, position: &Position, rng: &mut Rng) -> Option<Square> {
        let rules = position.rules();
        let best = match rules.size() {
            3 => table_3x3::moves(position),
            _ => traps::trickiest(self.solver(rules), Bitboard::of(position), 1),
        };
        bitboard::pick(best, rules, rng)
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
        let mut moves: Vec<(Square, Value)> = match rules.spec().search {
            _ if position.outcome().is_some() => Vec::new(),
            SearchMethod::VanishingTable => return vanishing::values(position),
            _ if is_solved(rules) => return self.solver(rules).values(position),
            SearchMethod::AlphaBeta => {
                let choices =
                    lines::best_moves(&mut Board::of(position), self.table(), budget, count);
                choices
                    .into_iter()
                    .map(|choice| (lines::square(choice.cell), choice.value()))
                    .collect()
            }
            SearchMethod::MisereMcts => mcts::rank(&Misere::of(position), budget, u32::MAX, rng),
            SearchMethod::Ultimate => {
                let moves = ultimate::best_moves(
                    ultimate::Board::of(position),
                    self.table(),
                    budget,
                    count,
                );
                moves
                    .into_iter()
                    .map(|scored| (ultimate::square(scored.choice()), scored.value()))
                    .collect()
            }
        };
        moves.truncate(count);
        let slope = calibration(rules.spec().search);
        moves.into_iter().map(|(square, value)| (square, value.scaled(slope))).collect()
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

fn play_by_mcts<G: MctsGame>(
    position: &Position,
    level: Difficulty,
    budget: Budget,
    rng: &mut Rng,
) -> Option<Square> {
    let (game, area) = (G::of(position), position.rules().area() as u32);
    // On a large board a game is long, so the counts are capped.
    let (budget, most_games) = match level {
        Difficulty::Easy => return game.heuristic_move(rng).map(|choice| game.square(choice)),
        Difficulty::Medium => (Budget::Nodes(u64::MAX), 3 * area),
        Difficulty::Tricky => (Budget::Nodes(2_500), 14 * area),
        Difficulty::Tough => (Budget::Nodes(6_000), 70 * area),
        Difficulty::Hard => (budget, u32::MAX),
    };
    mcts::rank(&game, budget, most_games, rng).first().map(|&(square, _)| square)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unbeatable_is_claimed_exactly_where_the_solver_proves_it() {
        for (size, win) in [(3, 3), (4, 3), (4, 4), (5, 5)] {
            for rules in
                [Rules::classic, Rules::exact, Rules::misere].map(|of| of(size, win).unwrap())
            {
                let proven =
                    is_solved(rules) && Solver::new(rules).margin(Bitboard::default()) <= 0;
                assert_eq!(is_unbeatable_second(rules), proven);
            }
        }
    }
}
