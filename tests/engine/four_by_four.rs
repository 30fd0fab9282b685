use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Rules},
};

use crate::brute_force::{BruteForce, random_game};

pub fn hard_is_exact_from_the_first_move_with_no_time_at_all(rules: Rules, known_result: i8) {
    let (mut brute, mut engine, mut rng) =
        (BruteForce::default(), Engine::default(), Rng::with_seed(4));
    assert_eq!(brute.value(random_game(rules, 0, &mut rng).position()).signum(), known_result);
    for sample in 0..600 {
        let position = random_game(rules, sample % (rules.area() - 3), &mut rng).position().clone();
        let square =
            engine.play(&position, Difficulty::Hard, Budget::Nodes(0), rng.u64(..)).unwrap();
        assert_eq!(
            -brute.value(&position.after(square).unwrap()),
            brute.value(&position),
            "{position:?}"
        );
    }
}

#[test]
fn hard_is_exact_with_three_in_a_row() {
    hard_is_exact_from_the_first_move_with_no_time_at_all(Rules::classic(4, 3).unwrap(), 1);
}

#[test]
fn hard_is_exact_with_four_in_a_row() {
    hard_is_exact_from_the_first_move_with_no_time_at_all(Rules::classic(4, 4).unwrap(), 0);
}
