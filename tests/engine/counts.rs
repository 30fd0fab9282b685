use tictactoe::rules::{Mark, Outcome, Position, Rules};

/// Counts of X wins, O wins and draws.
type Results = [u64; 3];

fn tally(results: &mut Results, outcome: Outcome) {
    let kinds = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];
    results[kinds.iter().position(|&kind| kind == outcome).unwrap()] += 1;
}

/// The number of positions that play can reach, and the results of the final ones.
fn enumerate(rules: Rules) -> (usize, Results) {
    fn visit(position: &Position, key: usize, seen: &mut [bool], results: &mut Results) {
        if let Some(outcome) = position.outcome() {
            tally(results, outcome);
        }
        for square in position.legal_moves() {
            let index = square.row() * position.rules().size() + square.col();
            let key = key + (1 + position.turn() as usize) * 3_usize.pow(index as u32);
            if !std::mem::replace(&mut seen[key], true) {
                visit(&position.after(square).unwrap(), key, seen, results);
            }
        }
    }
    let (mut seen, mut results) = (vec![false; 3_usize.pow(rules.area() as u32)], [0; 3]);
    visit(&Position::new(rules, Mark::X), 0, &mut seen, &mut results);
    (1 + seen.iter().filter(|&&seen| seen).count(), results)
}

#[test]
fn three_by_three_has_the_known_positions() {
    assert_eq!(enumerate(Rules::default()), (5_478, [626, 316, 16]));
}

#[test]
fn three_by_three_has_the_known_games() {
    fn play_out(position: &Position, results: &mut Results) {
        match position.outcome() {
            Some(outcome) => tally(results, outcome),
            None => position
                .legal_moves()
                .for_each(|at| play_out(&position.after(at).unwrap(), results)),
        }
    }
    let mut results = [0; 3];
    play_out(&Position::new(Rules::default(), Mark::X), &mut results);
    assert_eq!(results, [131_184, 77_904, 46_080]);
}

#[test]
fn four_by_four_with_three_in_a_row_has_the_known_positions() {
    assert_eq!(enumerate(Rules::classic(4, 3).unwrap()), (6_036_001, [1_522_416, 1_050_026, 18]));
}

#[test]
fn four_by_four_with_four_in_a_row_has_the_known_positions() {
    assert_eq!(enumerate(Rules::classic(4, 4).unwrap()), (9_722_011, [401_096, 252_940, 5_356]));
}
