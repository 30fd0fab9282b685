//! Asks the engine for the computer's move, or for a hint.

use crate::{
    coach::{self, Hint},
    engine::{self, Budget, Engine, Priority},
    play::Match,
    rules::{Choice, Square, Task},
    web::http::{Engines, Problem},
};

/// Does whatever falls to the computer: its move, and before that its part in Swap2.
pub async fn answer(engines: &Engines, current: &mut Match) -> Result<(), Problem> {
    while let Some(level) = current.computer_to_move() {
        let (position, seed) = (current.game().position().clone(), fastrand::u64(..));
        match current.game().task() {
            Task::Place => {
                let open = move |engine: &mut Engine, budget: Budget| {
                    engine.open(position.rules(), budget, seed)
                };
                for stone in engines.run(Priority::Move, open).await? {
                    play(current, Some(stone))?;
                }
            }
            Task::Choose => {
                let weigh = move |engine: &mut Engine, budget: Budget| {
                    engine.better_colour(&position, level, budget)
                };
                let choice = Choice::Take(engines.run(Priority::Move, weigh).await?);
                current.computer_chooses(choice).map_err(|_| no_move(current))?;
            }
            Task::Move => {
                let is_slow = engine::needs_search(position.rules(), level);
                let choose = move |engine: &mut Engine, budget: Budget| {
                    engine.play(&position, level, budget, seed)
                };
                let choice = match is_slow {
                    true => engines.run(Priority::Move, choose).await?,
                    false => choose(&mut Engine::default(), Budget::Nodes(0)),
                };
                play(current, choice)?;
            }
        }
    }
    Ok(())
}

fn play(current: &mut Match, choice: Option<Square>) -> Result<(), Problem> {
    choice.and_then(|square| current.computer_plays(square).ok()).ok_or_else(|| no_move(current))
}

fn no_move(current: &Match) -> Problem {
    let (settings, moves) = (current.settings(), current.game().cursor());
    tracing::error!(?settings, moves, "the computer has no move in an unfinished game");
    Problem::NoMove
}

pub async fn hint(engines: &Engines, current: &Match) -> Result<Option<Hint>, Problem> {
    let position = current.game().position().clone();
    engines.run(Priority::Hint, move |engine, budget| coach::hint(engine, &position, budget)).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::local::{LocalAction, LocalPlay};

    #[test]
    fn no_move_or_an_illegal_one_is_an_error() {
        let (mut local, taken) = (LocalPlay::default(), "b2".parse().unwrap());
        local.apply(LocalAction::Play(taken), 0).unwrap();
        let mut current = local.current;
        for choice in [None, Some(taken)] {
            assert_eq!(play(&mut current, choice), Err(Problem::NoMove));
        }
        assert_eq!(play(&mut current, "a1".parse().ok()), Ok(()));
    }
}
