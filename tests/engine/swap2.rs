//! The computer's part in Swap2.

use std::collections::HashSet;

use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Game, Mark, Rules},
};

use crate::large_boards::position_after;

#[test]
fn its_openings_vary_and_a_longer_search_finds_them_about_level() {
    let (rules, engine) = (Rules::exact(15, 5).unwrap(), &mut Engine::default());
    let openings: HashSet<_> =
        (0..8).map(|seed| engine.open(rules, Budget::Nodes(40_000), seed)).collect();
    assert_eq!(openings.len(), 8);
    let is_level = |stones: &&[_; 3]| {
        let game = Game::replay(rules, Mark::X, stones.to_vec()).unwrap();
        let (_, value) = Engine::default().analyse(game.position(), 1, Budget::Nodes(40_000))[0];
        matches!(value, Value::Estimate(lead) if lead.abs() < 0.15)
    };
    assert!(openings.iter().filter(is_level).count() >= 7);
}

#[test]
fn every_level_takes_the_colour_that_is_well_ahead() {
    for rules in [Rules::classic(19, 5).unwrap(), Rules::exact(15, 5).unwrap(), Rules::RENJU] {
        for (moves, better) in
            [("h8 a1 i9", Mark::X), ("a1 h8 o1", Mark::O), ("a1 h8 o1 i9 a15", Mark::O)]
        {
            for level in Difficulty::FIVE {
                let position = position_after(rules, moves);
                assert_eq!(
                    Engine::default().better_colour(&position, level, Budget::Nodes(2_000)),
                    better,
                    "{moves} {level:?}"
                );
            }
        }
    }
}
