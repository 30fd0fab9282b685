use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules, Square},
};

use crate::{
    brute_force::random_game, four_by_four::hard_is_exact_from_the_first_move_with_no_time_at_all,
    large_boards::play_out,
};

fn misere(size: usize, win: usize) -> Rules {
    Rules::misere(size, win).unwrap()
}

#[test]
fn misere_openings_have_the_known_values() {
    for (rules, drawing) in [(misere(3, 3), 1), (misere(4, 3), 0), (misere(4, 4), 16)] {
        let values = Engine::default().analyse(&Position::new(rules, Mark::X), 1, Budget::Nodes(0));
        let (draws, others) = values.split_at(drawing);
        assert!(draws.iter().all(|&(_, value)| value == Value::Draw));
        assert!(others.iter().all(|(_, value)| matches!(value, Value::Loss(_))));
        assert!(rules.size() == 4 || draws[0].0.to_string() == "b2");
    }
}

#[test]
fn hard_is_exact_at_misere_with_three_in_a_row() {
    hard_is_exact_from_the_first_move_with_no_time_at_all(misere(3, 3), 0);
    hard_is_exact_from_the_first_move_with_no_time_at_all(misere(4, 3), -1);
}

#[test]
fn hard_is_exact_at_misere_with_four_in_a_row() {
    hard_is_exact_from_the_first_move_with_no_time_at_all(misere(4, 4), 0);
}

#[test]
fn at_misere_no_level_completes_a_line_while_it_has_another_move() {
    let mut rng = Rng::with_seed(1);
    for (size, win) in [(5, 3), (6, 3), (7, 4), (12, 3), (19, 5)] {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let mut position = Position::new(misere(size, win), Mark::X);
            while let Some(square) =
                Engine::default().play(&position, level, Budget::Nodes(0), rng.u64(..))
            {
                let loses = |at| position.completes_line(at, position.turn());
                assert!(
                    !loses(square) || position.legal_moves().all(loses),
                    "{level:?} in {position:?}"
                );
                position.play(square).unwrap();
            }
        }
    }
}

#[test]
fn each_level_beats_the_one_below_in_both_variants() {
    let mut rng = Rng::with_seed(2);
    for rules in [Rules::ULTIMATE, misere(6, 3)] {
        for levels in
            [[Difficulty::Medium, Difficulty::Easy], [Difficulty::Hard, Difficulty::Medium]]
        {
            let starts = [Mark::X, Mark::O]
                .repeat(15)
                .into_iter()
                .map(|starter| Position::new(rules, starter));
            let ends: Vec<_> =
                starts.map(|start| play_out(start, levels, 3_000, &mut rng)).collect();
            let [won, lost] = [Mark::X, Mark::O]
                .map(|mark| ends.iter().filter(|&&end| end == Outcome::Won(mark)).count());
            println!("{rules:?} {levels:?}: {won} to {lost}");
            assert!(won > 2 * lost, "{rules:?} {levels:?}: {won} to {lost}");
        }
    }
}

/// Ultimate's rules, read straight off the marks.
fn ultimate_by_the_book(position: &Position) -> (Vec<Square>, Option<Outcome>) {
    fn winner(cell: impl Fn(usize, usize) -> Option<Mark>) -> Option<Mark> {
        let straight = (0..3).flat_map(|i| [[(i, 0), (i, 1), (i, 2)], [(0, i), (1, i), (2, i)]]);
        let mut lines = straight.chain([[(0, 0), (1, 1), (2, 2)], [(2, 0), (1, 1), (0, 2)]]);
        lines.find_map(|[a, b, c]| {
            cell(a.0, a.1).filter(|&mark| [b, c].iter().all(|at| cell(at.0, at.1) == Some(mark)))
        })
    }
    let owner =
        |x, y| winner(|col, row| position.mark_at(Square::new(3 * x + col, 3 * y + row).unwrap()));
    if let Some(mark) = winner(owner) {
        return (Vec::new(), Some(Outcome::Won(mark)));
    }
    let is_free = |at: &Square| {
        position.mark_at(*at).is_none() && owner(at.col() / 3, at.row() / 3).is_none()
    };
    let free: Vec<Square> = Rules::ULTIMATE.squares().filter(is_free).collect();
    let target = position.last_move().map(|last| (last.col() % 3, last.row() % 3));
    let sent: Vec<Square> =
        free.iter().copied().filter(|at| Some((at.col() / 3, at.row() / 3)) == target).collect();
    let outcome = free.is_empty().then_some(Outcome::Draw);
    (if sent.is_empty() { free } else { sent }, outcome)
}

#[test]
fn ultimate_follows_its_rules_and_the_engine_takes_every_win_in_one() {
    let (mut rng, mut draws) = (Rng::with_seed(3), 0);
    for _ in 0..200 {
        let mut position = Position::new(Rules::ULTIMATE, Mark::X);
        while position.outcome().is_none() {
            let wins =
                |at| position.after(at).unwrap().outcome() == Some(Outcome::Won(position.turn()));
            let chosen =
                Engine::default().play(&position, Difficulty::Hard, Budget::Nodes(0), 1).unwrap();
            assert_eq!(wins(chosen), position.legal_moves().any(wins));

            position.play(rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()).unwrap();
            assert_eq!(
                (position.legal_moves().collect(), position.outcome()),
                ultimate_by_the_book(&position)
            );
        }
        draws += usize::from(position.outcome() == Some(Outcome::Draw));
    }
    assert!(draws > 10);
}

#[test]
fn what_ultimate_calls_proven_is_true() {
    fn result(position: &Position) -> i8 {
        match position.outcome() {
            Some(outcome) => -i8::from(outcome != Outcome::Draw),
            None => position
                .legal_moves()
                .map(|at| -result(&position.after(at).unwrap()))
                .max()
                .unwrap(),
        }
    }
    let (mut rng, mut proofs) = (Rng::with_seed(4), 0);
    while proofs < 100 {
        let game = random_game(Rules::ULTIMATE, 62, &mut rng);
        let boards = game.position().small_boards().unwrap();
        let playable = Rules::ULTIMATE
            .squares()
            .filter(|&at| boards.check(None, at).is_ok() && game.position().mark_at(at).is_none());
        if playable.count() > 8 {
            continue;
        }
        for (square, value) in Engine::default().analyse(game.position(), 9, Budget::Nodes(300)) {
            let claimed = match value {
                Value::Win(_) => 1,
                Value::Draw => 0,
                Value::Loss(_) => -1,
                Value::Estimate(_) => continue,
            };
            assert_eq!(claimed, -result(&game.position().after(square).unwrap()));
            proofs += 1;
        }
    }
}
