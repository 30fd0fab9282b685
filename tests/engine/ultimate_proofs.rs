//! Hard at Ultimate, judged by the plain exact search. `cargo bench --bench proofs` goes deeper.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules},
};

use crate::{exact_ultimate::wins_by_force, games::unequal_game};

/// The last positions of some real games.
fn endings(games: usize, plies: usize) -> Vec<Position> {
    let (mut rng, mut engine) = (Rng::with_seed(8), Engine::default());
    let ending = |_| {
        let game = unequal_game(Rules::ULTIMATE, &mut engine, &mut rng);
        game.positions()
            .take(game.cursor())
            .skip(game.cursor().saturating_sub(plies))
            .collect::<Vec<_>>()
    };
    (0..games).flat_map(ending).collect()
}

/// Whether the side to move can force a win in so many plies, by brute force.
fn wins_within(position: &Position, plies: usize) -> bool {
    let nexts = |position: &Position| -> Vec<Position> {
        position.legal_moves().map(|square| position.after(square).unwrap()).collect()
    };
    nexts(position).iter().any(|next| match next.outcome() {
        Some(outcome) => outcome == Outcome::Won(position.turn()),
        None => plies > 2 && nexts(next).iter().all(|reply| wins_within(reply, plies - 2)),
    })
}

#[test]
fn every_proof_agrees_with_the_exact_search() {
    // One engine for all, so that what it remembers of other searches is tested too.
    let (mut engine, mut rng, mut checked) = (Engine::default(), Rng::with_seed(1), [0; 3]);
    for position in endings(25, 12) {
        for (square, value) in
            engine.analyse(&position, rng.usize(1..5), Budget::Nodes(rng.u64(..20_000)))
        {
            let (kind, claim) = match value {
                Value::Win(_) => (0, [true, false]),
                Value::Draw => (1, [false, false]),
                Value::Loss(_) => (2, [false, true]),
                Value::Estimate(_) => continue,
            };
            let next = position.after(square).unwrap();
            let truth =
                [position.turn(), next.turn()].map(|side| wins_by_force(&next, side, 10_000));
            if let [Some(mover), Some(other)] = truth {
                assert_eq!([mover, other], claim, "{square} is not {value:?} in {position:?}");
                checked[kind] += 1;
            }
        }
    }
    assert!(checked.iter().all(|&count| count >= 20), "{checked:?}");
}

#[test]
fn hard_proves_the_wins_that_the_exact_search_does_and_then_wins() {
    let (mut wins, mut proven) = (0, 0);
    for mut position in endings(20, 12) {
        let (winner, mut engine) = (position.turn(), Engine::default());
        if wins_by_force(&position, winner, 40_000) != Some(true) {
            continue;
        }
        wins += 1;
        let Value::Win(most) = engine.analyse(&position, 1, Budget::Nodes(40_000))[0].1 else {
            continue;
        };
        proven += 1;
        assert!(most > 5 || wins_within(&position, most.into()), "{position:?}");
        while let Some(square) = engine.play(&position, Difficulty::Hard, Budget::Nodes(200_000), 1)
        {
            position.play(square).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Won(winner)));
    }
    assert!(wins >= 40 && proven * 100 >= wins * 95, "{proven} of {wins}");
}

#[test]
fn hard_beats_level_4_with_a_short_search() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::default());
    let is_won = |&starter: &Mark| {
        let mut position = Position::new(Rules::ULTIMATE, starter);
        while let Some(square) = engine.play(
            &position,
            [Difficulty::Hard, Difficulty::Tough][position.turn() as usize],
            Budget::Nodes(20_000),
            rng.u64(..),
        ) {
            position.play(square).unwrap();
        }
        position.outcome() == Some(Outcome::Won(Mark::X))
    };
    assert!([Mark::X, Mark::O].repeat(5).into_iter().filter(is_won).count() >= 8);
}
