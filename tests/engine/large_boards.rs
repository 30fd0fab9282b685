use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules},
};

use crate::brute_force::{BruteForce, random_game};

fn gomoku() -> Rules {
    Rules::classic(15, 5).unwrap()
}

pub fn position_after(rules: Rules, moves: &str) -> Position {
    let mut position = Position::new(rules, Mark::X);
    moves.split_whitespace().for_each(|square| position.play(square.parse().unwrap()).unwrap());
    position
}

/// Plays to the end, with X at the first level and O at the second.
pub fn play_out(
    mut position: Position,
    levels: [Difficulty; 2],
    nodes: u64,
    rng: &mut Rng,
) -> Outcome {
    let mut engine = Engine::default();
    loop {
        let level = levels[position.turn() as usize];
        match engine.play(&position, level, Budget::Nodes(nodes), rng.u64(..)) {
            Some(square) => position.play(square).unwrap(),
            None => return position.outcome().unwrap(),
        }
    }
}

#[test]
fn on_every_board_hard_takes_a_win_in_one_and_blocks_a_loss_in_one_with_no_time() {
    let mut engine = Engine::default();
    for size in 4..=19 {
        for win in 3..=size {
            // X fills the top row but for its last square, while O stays out of any line.
            let rules = Rules::classic(size, win).unwrap();
            let mut position = Position::new(rules, Mark::X);
            let row: Vec<_> = rules.squares().take(win).collect();
            for &square in &row[..win - 1] {
                if position.filled() > 0 {
                    position = quiet_move(&position);
                }
                position.play(square).unwrap();
            }
            for position in [quiet_move(&position), position] {
                let square = engine.play(&position, Difficulty::Hard, Budget::Nodes(0), 1);
                assert_eq!(square, Some(row[win - 1]), "{size}×{size}, {win} in a row");
            }
        }
    }
}

/// After a move by O below the top row that threatens nothing.
fn quiet_move(position: &Position) -> Position {
    let below = position.legal_moves().filter(|at| at.row() > 0).collect::<Vec<_>>();
    let mut options = below.into_iter().rev().map(|at| position.after(at).unwrap());
    options.find(|next| !next.legal_moves().any(|at| next.completes_line(at, Mark::O))).unwrap()
}

#[test]
fn whole_games_end_legally_at_every_level_on_odd_boards() {
    let mut rng = Rng::with_seed(2);
    for (size, win) in [(5, 3), (5, 5), (6, 4), (7, 7), (10, 6), (19, 3), (19, 12)] {
        for weaker in [Difficulty::Easy, Difficulty::Medium] {
            let start = Position::new(Rules::classic(size, win).unwrap(), Mark::X);
            assert_ne!(
                play_out(start, [Difficulty::Hard, weaker], 1_000, &mut rng),
                Outcome::Won(Mark::O)
            );
        }
    }
}

#[test]
fn each_level_beats_the_one_below_at_gomoku() {
    let mut rng = Rng::with_seed(3);
    for levels in [[Difficulty::Medium, Difficulty::Easy], [Difficulty::Hard, Difficulty::Medium]] {
        let starts = [Mark::X, Mark::O]
            .repeat(25)
            .into_iter()
            .map(|starter| Position::new(gomoku(), starter));
        let outcomes: Vec<_> =
            starts.map(|start| play_out(start, levels, 5_000, &mut rng)).collect();
        let [won, lost] = [Mark::X, Mark::O]
            .map(|mark| outcomes.iter().filter(|&&end| end == Outcome::Won(mark)).count());
        println!("{levels:?}: {won} to {lost}");
        assert!(won >= 30 && won >= 4 * lost, "{levels:?}: {won} to {lost}");
    }
}

#[test]
fn easy_and_medium_play_where_the_game_is() {
    let position = position_after(gomoku(), "d4 e5 e4 f4 d6");
    for level in [Difficulty::Easy, Difficulty::Medium] {
        let squares = (0..100)
            .map(|seed| Engine::default().play(&position, level, Budget::Nodes(0), seed).unwrap());
        assert!(squares.filter(|at| at.col() < 9 && at.row() < 9).count() >= 90, "{level:?}");
    }
}

#[test]
fn hard_finds_the_best_result_in_five_by_five_endings() {
    let rules = Rules::classic(5, 4).unwrap();
    let (mut brute, mut engine, mut rng) =
        (BruteForce::default(), Engine::default(), Rng::with_seed(5));
    for _ in 0..150 {
        let position = random_game(rules, 15, &mut rng).position().clone();
        let square = engine.play(&position, Difficulty::Hard, Budget::Nodes(50_000), 1).unwrap();
        assert_eq!(
            -brute.value(&position.after(square).unwrap()).signum(),
            brute.value(&position).signum()
        );
    }
}

#[test]
fn a_forced_move_needs_none_of_an_endless_budget() {
    let position = position_after(gomoku(), "h8 g8 i8 a1 j8 a3 k8");
    let square = Engine::default().play(&position, Difficulty::Hard, Budget::Nodes(u64::MAX), 1);
    assert_eq!(square, "l8".parse().ok());
}

#[test]
fn the_same_budget_and_seed_give_the_same_move() {
    let position = position_after(gomoku(), "h8 i9 j8");
    let choose = || Engine::default().play(&position, Difficulty::Hard, Budget::Nodes(20_000), 7);
    assert_eq!(choose(), choose());
}

#[test]
fn what_the_search_calls_proven_is_true() {
    let (mut rng, mut proofs) = (Rng::with_seed(6), 0);
    let classic = [(5, 4), (5, 3), (5, 5)].map(|(size, win)| (Rules::classic(size, win), 14));
    let exact = [(5, 3), (5, 4)].map(|(size, win)| (Rules::exact(size, win), 14));
    for (rules, marks) in classic
        .into_iter()
        .chain(exact)
        .chain([(Rules::misere(5, 3), 16), (Rules::misere(5, 4), 18)])
    {
        let (mut brute, mut engine) = (BruteForce::default(), Engine::default());
        for _ in 0..80 {
            let game = random_game(rules.unwrap(), marks, &mut rng);
            for (square, value) in
                engine.analyse(game.position(), 4, Budget::Nodes(rng.u64(100..5_000)))
            {
                let truth = -brute.value(&game.position().after(square).unwrap());
                let (sign, moves) = match value {
                    Value::Win(moves) => (1, moves),
                    Value::Loss(moves) => (-1, moves),
                    Value::Draw => {
                        assert_eq!(truth, 0);
                        continue;
                    }
                    Value::Estimate(_) => continue,
                };
                assert!(
                    truth * sign >= 100 - marks as i8 - moves as i8,
                    "{square} is not {value:?} in {game:?}"
                );
                proofs += 1;
            }
        }
    }
    assert!(proofs > 200, "{proofs}");
}
