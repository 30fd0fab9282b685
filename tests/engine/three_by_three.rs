use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules, Square},
};

use crate::brute_force::{BruteForce, key_of};

fn reply(position: &Position, level: Difficulty, seed: u64) -> Square {
    Engine::default().play(position, level, Budget::Nodes(0), seed).unwrap()
}

/// Every move that the level makes here, over many seeds.
fn replies(position: &Position, level: Difficulty) -> HashSet<Square> {
    (0..64).map(|seed| reply(position, level, seed)).collect()
}

/// Calls `check` on every position in which the computer, as O, can come to move.
fn walk(position: &Position, level: Difficulty, check: &mut impl FnMut(&Position, Option<Square>)) {
    if position.outcome().is_some() {
        check(position, None);
    } else if position.turn() == Mark::X {
        position.legal_moves().for_each(|at| walk(&position.after(at).unwrap(), level, check));
    } else {
        for square in replies(position, level) {
            check(position, Some(square));
            walk(&position.after(square).unwrap(), level, check);
        }
    }
}

#[test]
fn hard_never_loses_and_takes_the_quickest_win_in_every_line_from_both_sides() {
    for starter in [Mark::X, Mark::O] {
        let (mut brute, mut games) = (BruteForce::default(), 0);
        walk(
            &Position::new(Rules::default(), starter),
            Difficulty::Hard,
            &mut |position, square| {
                assert_ne!(position.outcome(), Some(Outcome::Won(Mark::X)));
                match square {
                    Some(at) => {
                        assert_eq!(
                            -brute.value(&position.after(at).unwrap()),
                            brute.value(position)
                        )
                    }
                    None => games += 1,
                }
            },
        );
        assert!(games > 500, "{games}");
    }
}

#[test]
fn hard_puts_off_a_loss_that_it_cannot_stop() {
    let mut position = Position::new(Rules::default(), Mark::X);
    for square in ["a1", "b1", "b2"] {
        position.play(square.parse().unwrap()).unwrap();
    }
    assert_eq!(replies(&position, Difficulty::Hard), HashSet::from(["c3".parse().unwrap()]));
}

/// How often random play as X wins and loses, in percent, and how many different games it took.
fn against_random(level: Difficulty, starter: Mark) -> (f64, f64, usize) {
    const GAMES: usize = 20_000;
    let mut rng = Rng::with_seed(1);
    let (mut won, mut lost, mut endings) = (0.0, 0.0, HashSet::new());
    for _ in 0..GAMES {
        let mut position = Position::new(Rules::default(), starter);
        while position.outcome().is_none() {
            let square = match position.turn() {
                Mark::X => rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap(),
                Mark::O => reply(&position, level, rng.u64(..)),
            };
            position.play(square).unwrap();
        }
        won += f64::from(position.outcome() == Some(Outcome::Won(Mark::X)));
        lost += f64::from(position.outcome() == Some(Outcome::Won(Mark::O)));
        endings.insert(position);
    }
    let (won, lost) = (100.0 * won / GAMES as f64, 100.0 * lost / GAMES as f64);
    println!("{level:?}, {starter} first: random wins {won:.1}% and loses {lost:.1}%");
    (won, lost, endings.len())
}

#[test]
fn hard_sets_traps_and_still_varies() {
    for (starter, at_least) in [(Mark::X, 88.0), (Mark::O, 98.0)] {
        let (_, hard_wins, endings) = against_random(Difficulty::Hard, starter);
        assert!(hard_wins >= at_least && endings > 100, "{hard_wins}% in {endings} ways");
    }
    assert!(replies(&Position::new(Rules::default(), Mark::O), Difficulty::Hard).len() >= 4);
}

#[test]
fn a_small_child_can_beat_easy() {
    assert!(against_random(Difficulty::Easy, Mark::X).0 >= 35.0);
}

#[test]
fn medium_can_be_forked() {
    assert!((2.0..=15.0).contains(&against_random(Difficulty::Medium, Mark::X).0));
}

#[test]
fn medium_takes_wins_and_blocks_threats() {
    walk(&Position::new(Rules::default(), Mark::X), Difficulty::Medium, &mut |position, square| {
        let possible = |mark| position.legal_moves().any(|at| position.completes_line(at, mark));
        if let Some(mark) = [Mark::O, Mark::X].into_iter().find(|&mark| possible(mark)) {
            assert!(position.completes_line(square.unwrap(), mark));
        }
    });
}

#[test]
fn every_move_of_every_position_has_its_exact_value_also_at_misere() {
    for rules in [Rules::default(), Rules::misere(3, 3).unwrap()] {
        let (mut engine, mut brute) = (Engine::default(), BruteForce::default());
        let (mut seen, mut waiting) = (HashSet::new(), vec![Position::new(rules, Mark::X)]);
        while let Some(position) = waiting.pop() {
            if !seen.insert(position.clone()) {
                continue;
            }
            let values = engine.analyse(&position, 9, Budget::Nodes(0));
            assert_eq!(values.len(), position.legal_moves().count());
            for (square, value) in values {
                let after = position.after(square).unwrap();
                let exact = -brute.value(&after);
                let turns = (100 - exact.unsigned_abs() as usize - position.filled()).div_ceil(2);
                match value {
                    Value::Draw => assert_eq!(exact, 0),
                    Value::Win(_) => assert!(exact > 0 && value.turns() == turns),
                    Value::Loss(_) => assert!(exact < 0 && value.turns() == turns),
                    Value::Estimate(_) => panic!("{square} is only estimated in {position:?}"),
                }
                waiting.push(after);
            }
        }
        assert_eq!(HashSet::<_>::from_iter(seen.iter().map(key_of)).len(), 765);
    }
}
