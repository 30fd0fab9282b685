//! Levels 3 and 4. `cargo bench --bench ladder` plays the longer matches.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Mark, Outcome, Position, Rules},
};

#[test]
fn at_gomoku_each_beats_the_one_below_in_most_games_but_not_all() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::default());
    for level in [3, 4] {
        let is_won = |&starter: &Mark| {
            let mut position = Position::new(Rules::classic(15, 5).unwrap(), starter);
            while position.outcome().is_none() {
                let level = Difficulty::numbered(level - position.turn() as usize).unwrap();
                position
                    .play(engine.play(&position, level, Budget::Nodes(0), rng.u64(..)).unwrap())
                    .unwrap();
            }
            position.outcome() == Some(Outcome::Won(Mark::X))
        };
        let won = [Mark::X, Mark::O].repeat(50).into_iter().filter(is_won).count();
        assert!((75..=95).contains(&won), "level {level} won {won} of 100");
    }
}

#[test]
fn below_hard_neither_the_clock_nor_an_earlier_search_changes_a_move() {
    for rules in [Rules::classic(15, 5).unwrap(), Rules::ULTIMATE, Rules::misere(7, 4).unwrap()] {
        let position = Position::new(rules, Mark::X).after("e5".parse().unwrap()).unwrap();
        let (mut seasoned, plenty) = (Engine::default(), Budget::Nodes(10_000));
        seasoned.play(&position, Difficulty::Hard, plenty, 0);
        for (seed, level) in (0..9).zip(Difficulty::FIVE[1..4].iter().copied().cycle()) {
            let hurried = Engine::default().play(&position, level, Budget::Nodes(0), seed);
            assert_eq!(seasoned.play(&position, level, plenty, seed), hurried);
        }
    }
}
