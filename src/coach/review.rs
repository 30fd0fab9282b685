//! What each position of a game was worth, and the moves that changed it.

use std::time::Duration;

use crate::{
    engine::{self, Budget, Engine, Value},
    rules::{Game, Outcome, Position, Square},
};

/// How many moves are ranked where not every square can be.
const BEST_FEW: usize = 4;
/// A position is left out rather than given less time than this.
const GLANCE: Duration = Duration::from_millis(3);
/// How far an estimate must fall, of the 2 between won and lost, to be worth a mention.
const SLIP: f32 = 0.6;

pub struct Review {
    /// The moves at the game's cursor, best first.
    pub options: Vec<(Square, Value)>,
    /// For the start and after each move: the worth to the side to move, if there was time.
    pub values: Vec<Option<Value>>,
    /// One for each move.
    pub faults: Vec<Option<Fault>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub flaw: Flaw,
    pub better: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    ThrewWin,
    ThrewDraw,
    /// It loses by force, though nothing proves that the better move holds.
    AllowedWin,
    /// There was a forced win, though nothing proves that it has gone.
    MissedWin,
    /// Both sides of the comparison are estimates.
    Slipped,
}

impl Review {
    /// Analyses a game within one budget, starting from the moves round its cursor.
    pub fn of(engine: &mut Engine, game: &Game, budget: Budget) -> Self {
        let (cursor, count) = (game.cursor(), game.moves().len() + 1);
        let is_solved = engine::is_solved(game.position().rules());
        let (mut values, mut bests) = (vec![None; count], vec![None; count]);

        let sweep = budget.share(3, 5);
        let width = if is_solved { count } else { sweep.slices(GLANCE).clamp(1, count) };
        let start = cursor.saturating_sub(width / 2).min(count - width);
        // Backwards, so that what is proven late in the game is known when looking earlier.
        for (index, position) in game
            .positions()
            .enumerate()
            .skip(start)
            .take(width)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            if position.outcome().is_some() {
                values[index] = result(&position);
            } else if is_solved || sweep.slices(GLANCE / 4) > 0 {
                let share = sweep.share(1, (index + 1 - start) as u32);
                (bests[index], values[index]) =
                    engine.analyse(&position, 1, share).first().copied().unzip();
            }
        }

        let options = super::best_moves(engine, game.position(), BEST_FEW, budget);
        let is_estimate = |value: Option<Value>| matches!(value, None | Some(Value::Estimate(_)));
        if let Some(&(best, value)) = options.first().filter(|_| is_estimate(values[cursor])) {
            (bests[cursor], values[cursor]) = (Some(best), Some(value));
        }
        // Where not every move is settled, a drawn one shows only that things are no worse.
        let at_least = |value: Value| {
            if value == Value::Draw && !is_solved { Value::Estimate(0.0) } else { value }
        };
        for (value, _) in values.iter_mut().zip(&bests).filter(|(_, best)| best.is_some()) {
            *value = value.map(at_least);
        }
        // The move that was played is evidence too, and was often looked at more deeply.
        for (index, &played) in game.moves().iter().enumerate().rev() {
            if let (Some(value), Some(got)) = (values[index], values[index + 1].map(Value::before))
                && is_estimate(Some(value))
                && (got.compare(value).is_gt()
                    || (bests[index] == Some(played) && is_estimate(Some(got))))
            {
                (bests[index], values[index]) = (Some(played), Some(at_least(got)));
            }
        }

        let fault = |(index, &played): (usize, &Square)| -> Option<Fault> {
            let better = bests[index].filter(|&best| best != played)?;
            Some(Fault { flaw: flaw(values[index]?, values[index + 1]?.before())?, better })
        };
        let faults = game.moves().iter().enumerate().map(fault).collect();
        Self { options, values, faults }
    }

    /// The index of the move that settled the game: the last fault, a proven one if there is any.
    pub fn turning_point(&self) -> Option<(usize, Fault)> {
        let faults =
            self.faults.iter().enumerate().filter_map(|(index, fault)| Some((index, (*fault)?)));
        faults.max_by_key(|&(index, fault)| {
            (!matches!(fault.flaw, Flaw::MissedWin | Flaw::Slipped), index)
        })
    }
}

fn result(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Draw => Value::Draw,
        Outcome::Won(winner) if winner == position.turn() => Value::Win(0),
        Outcome::Won(_) => Value::Loss(0),
    })
}

/// Compares what the mover had with what their move got.
fn flaw(had: Value, got: Value) -> Option<Flaw> {
    match (had, got) {
        (Value::Win(_), Value::Draw | Value::Loss(_)) => Some(Flaw::ThrewWin),
        (Value::Draw, Value::Loss(_)) => Some(Flaw::ThrewDraw),
        (Value::Estimate(_), Value::Loss(_)) => Some(Flaw::AllowedWin),
        (Value::Win(_), Value::Estimate(_)) => Some(Flaw::MissedWin),
        (Value::Estimate(before), Value::Estimate(after)) if before - after > SLIP => {
            Some(Flaw::Slipped)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Rules, read_moves};

    #[test]
    fn a_long_game_is_analysed_round_its_cursor_as_far_as_the_budget_goes() {
        let rules = Rules::classic(19, 19).unwrap();
        let mut squares: Vec<Square> = rules.squares().collect();
        fastrand::Rng::with_seed(1).shuffle(&mut squares);
        let mut game = Game::replay(rules, Mark::X, squares).unwrap();
        game.seek(100);
        let review = Review::of(&mut Engine::default(), &game, Budget::Nodes(100_000));
        assert!(review.values[95..105].iter().all(Option::is_some));
        assert!(review.values[..50].iter().chain(&review.values[150..]).all(Option::is_none));
    }

    #[test]
    fn the_move_that_lets_an_open_three_stand_is_the_turning_point() {
        let (game, _) =
            read_moves(Rules::classic(15, 5).unwrap(), Mark::X, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
        let review = Review::of(&mut Engine::default(), &game, Budget::Nodes(30_000));
        assert_eq!(review.values[6], Some(Value::Win(3)));
        assert!(
            review
                .turning_point()
                .is_some_and(|(index, fault)| index <= 5 && fault.flaw == Flaw::AllowedWin)
        );
    }
}
