//! The rule under which a longer line wins for nobody.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules, Square},
};

use crate::{
    four_by_four::hard_is_exact_from_the_first_move_with_no_time_at_all,
    large_boards::position_after,
};

fn exact_five(moves: &str) -> Position {
    position_after(Rules::exact(15, 5).unwrap(), moves)
}

fn free_style(moves: &str) -> Position {
    position_after(Rules::classic(15, 5).unwrap(), moves)
}

fn best(position: &Position) -> (Square, Value) {
    Engine::default().analyse(position, 1, Budget::Nodes(2_000))[0]
}

/// Reads each row, column and diagonal as text, and looks for a run of just the right length.
fn has_exact_run(position: &Position, mark: Mark) -> bool {
    let (size, win) = (position.rules().size() as isize, position.rules().win());
    let is_held = |col: isize, row: isize| {
        Square::new(col as usize, row as usize).is_some_and(|at| position.mark_at(at) == Some(mark))
    };
    (-size..2 * size).any(|offset| {
        let lines: [&dyn Fn(isize) -> bool; 4] = [
            &|at| is_held(at, offset),
            &|at| is_held(offset, at),
            &|at| is_held(at, offset + at),
            &|at| is_held(at, offset - at),
        ];
        lines.iter().any(|line| {
            let text: String = (0..size).map(|at| if line(at) { '#' } else { ' ' }).collect();
            text.split(' ').any(|run| run.len() == win)
        })
    })
}

#[test]
fn a_game_ends_just_when_a_run_has_the_exact_length() {
    let (mut rng, mut overlines) = (Rng::with_seed(1), 0);
    for (size, win) in [(4, 3), (5, 3), (6, 4), (9, 5)].repeat(30) {
        let mut position = Position::new(Rules::exact(size, win).unwrap(), Mark::X);
        let mut classic = Position::new(Rules::classic(size, win).unwrap(), Mark::X);
        while let Some(square) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
            let mover = position.turn();
            position.play(square).unwrap();
            assert_eq!(
                position.outcome() == Some(Outcome::Won(mover)),
                has_exact_run(&position, mover)
            );
            overlines += usize::from(
                classic.play(square).is_ok() && classic.outcome() != position.outcome(),
            );
        }
    }
    assert!(overlines >= 10, "{overlines}");
}

#[test]
fn hard_is_exact_on_four_by_four() {
    hard_is_exact_from_the_first_move_with_no_time_at_all(Rules::exact(4, 3).unwrap(), 1);
}

#[test]
fn a_square_that_would_make_six_is_neither_taken_as_a_win_nor_blocked() {
    let (moves, gap) = ("c8 a1 d8 a15 e8 o1 g8 o15 h8", "f8".parse().unwrap());
    let to_win = format!("{moves} m2");
    assert_eq!(best(&free_style(&to_win)), (gap, Value::Win(1)));
    assert!(!matches!(best(&exact_five(&to_win)), (_, Value::Win(1))));
    assert_eq!(exact_five(&format!("{to_win} f8")).outcome(), None);

    // O has an open three of its own, and wins with it if X's gap is no threat.
    let to_block = "c8 k2 d8 l2 e8 m2 g8 o15 h8";
    assert_eq!(best(&free_style(to_block)).0, gap);
    assert_eq!(best(&exact_five(to_block)).1, Value::Win(3));
}

#[test]
fn a_four_with_an_end_that_would_make_six_is_not_open() {
    // X has c8 and e8 to h8. Only i8 makes five, so O can stop it.
    let moves = "c8 a1 e8 a15 f8 o1 g8 o15 h8";
    assert_eq!(best(&free_style(moves)).1, Value::Loss(2));
    for &level in &Difficulty::FIVE[1..] {
        let chosen = Engine::default().play(&exact_five(moves), level, Budget::Nodes(500), 1);
        assert_eq!(chosen, "i8".parse().ok(), "{level:?}");
    }
    assert!(matches!(best(&exact_five(moves)).1, Value::Estimate(_)));
}

#[test]
fn five_one_way_wins_though_the_same_stone_makes_six_another() {
    let position = exact_five("c8 a1 d8 a3 e8 a5 g8 a7 h8 o1 f4 o3 f5 o5 f6 o7 f7 o9 f8");
    assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(position.deciding_squares().len(), 5);
}
