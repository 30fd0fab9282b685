//! Fits the weights to the engine's own games: values to how the games went, and policy to the
//! moves that the search chose.

use std::{collections::BTreeMap, fmt::Write};

use fastrand::Rng;

use super::{
    board::{Board, Side},
    cells::{Cell, WIDTH},
    forced,
    root::{ScoredMove, best_move},
    shape::{Goal, SHAPES, Shape, THREATS},
    weights::{
        self, AMOUNTS, COUNT, FOLLOW, GRAIN, Groups, PAIRS, POLICY, REACHES, STAR_POLICY,
        STAR_VALUE, STARS, THREAT_COUNT, VALUE, Weights,
    },
};
use crate::{
    engine::{
        budget::Budget,
        score::{PROVEN, SCORE_UNIT, WIN, expectation},
        transposition::TranspositionTable,
    },
    rules::LineRule,
};

const SIZE: usize = 15;
/// Those of the three weakest shapes.
const UNTOUCHED_PAIRS: usize = 6;
/// Pulls the values of whole stars towards 0, since most are seldom seen.
const STAR_DECAY: f32 = 300.0;
/// The lead in policy that multiplies the odds of being chosen by e.
const POLICY_UNIT: f32 = 8.0;

/// Indexes of weights, each with the number of times it applies.
type Features = Vec<(u16, f32)>;

#[derive(Default)]
struct TrainingSet {
    /// Positions, each with the share of a point that it was worth to the side to move.
    values: Vec<(Features, f32)>,
    /// The moves that were open, the chosen one first.
    choices: Vec<Vec<Vec<u16>>>,
}

/// Plays `games` in each of `rounds`, starting from the built-in weights, and gives the new `weights.txt` or
/// `renju_weights.txt`. The latter has X's weights and then O's.
pub fn tune(is_renju: bool, rounds: u32, games: u32, nodes: u64, seed: u64) -> String {
    let rule = if is_renju { LineRule::Renju } else { LineRule::AtLeast };
    let (mut rng, mut weights) = (Rng::with_seed(seed), Weights::fitted(rule));
    let mut list: Vec<i32> =
        weights[..1 + usize::from(is_renju)].iter().flat_map(|side| side.list).collect();
    for round in 1..=rounds {
        let mut training_set = TrainingSet::default();
        let mut table = TranspositionTable::new(1 << 20);
        for _ in 0..games {
            let board = opening(weights, rule, &mut rng);
            play_game(board, &mut table, Budget::Nodes(nodes), &mut rng, &mut training_set);
        }
        eprintln!(
            "round {round}: {} positions, {} choices",
            training_set.values.len(),
            training_set.choices.len()
        );
        list = fit(&list, &mut training_set, &mut rng);
        let sets = Vec::from_iter(list.chunks(COUNT).map(Weights::new)).leak();
        weights = [&sets[0], &sets[sets.len() - 1]];
    }
    list.chunks(COUNT).map(layout).collect()
}

/// A few marks close together, anywhere on the board.
fn opening(weights: [&'static Weights; 2], rule: LineRule, rng: &mut Rng) -> Board {
    let mut board = Board::new(weights, SIZE, Goal { win: 5, rule }, &[], 0);
    board.play(rng.usize(1..SIZE - 1) * WIDTH + rng.usize(1..SIZE - 1));
    for _ in 0..rng.usize(1..6) {
        board.play(any_near(&board, rng));
    }
    board
}

/// The place of one of a side's weights in the list of them all.
fn place(board: &Board, side: Side, index: usize) -> u16 {
    (if board.is_restricted(side ^ 1) { COUNT + index } else { index }) as u16
}

fn any_near(board: &Board, rng: &mut Rng) -> Cell {
    rng.choice(board.near().iter().collect::<Vec<Cell>>()).unwrap_or_default()
}

fn play_game(
    mut board: Board,
    table: &mut TranspositionTable,
    budget: Budget,
    rng: &mut Rng,
    training_set: &mut TrainingSet,
) {
    let mut seen: Vec<(Features, Side, f32)> = Vec::new();
    while let Some(ScoredMove { cell, score }) = best_move(&mut board, table, budget, rng) {
        if score.abs() < WIN - 8 && forced::block(&board).is_none() {
            seen.push((position_features(&board), board.turn(), expectation(score)));
            if score > -PROVEN {
                training_set.choices.push(choice_features(&board, cell));
            }
        }
        if score.abs() > PROVEN || seen.len() > 80 {
            break;
        }
        board.play(cell);
    }
    // Each position learns from the searches that followed it, the nearest most.
    let mut later: Option<f32> = None;
    for (features, side, expected) in seen.into_iter().rev() {
        let for_x = |share: f32| -> f32 { if side == 0 { share } else { 1.0 - share } };
        let blended = later.map_or(for_x(expected), |later| 0.8 * later + 0.2 * for_x(expected));
        later = Some(blended);
        training_set.values.push((features, for_x(blended)));
    }
}

fn position_features(board: &Board) -> Features {
    let mut counts: BTreeMap<u16, f32> = BTreeMap::new();
    for (role, side) in board.roles() {
        let mut count = |index: usize| *counts.entry(place(board, side, index)).or_default() += 1.0;
        // Untouched squares are worth nothing, so that the values carry over to other board sizes.
        let stars = board.empty().iter().map(|cell| board.star(cell, side));
        let touched =
            stars.filter(|star| star.shapes().iter().any(|&shape| shape > Shape::OpenOne));
        let indexes = touched.flat_map(|star| Groups::VALUES.of(role, star));
        indexes
            .filter(|&index| index >= THREAT_COUNT || index % PAIRS >= UNTOUCHED_PAIRS)
            .for_each(&mut count);
        for threat in 0..THREATS {
            count(weights::threat_count(role, threat, board.tally(side).count_at(threat)));
        }
    }
    counts.into_iter().collect()
}

fn choice_features(board: &Board, chosen: Cell) -> Vec<Vec<u16>> {
    let open = forced::defences(board).unwrap_or_else(|| board.near());
    let features = |cell: Cell| -> Vec<u16> {
        let of_role = |(role, side): (usize, Side)| {
            let shapes = Groups::POLICIES.of(role, board.star(cell, side));
            let follow = board.recent(side).map(|recent| weights::follow(role, recent, cell));
            shapes.into_iter().chain(follow).map(move |index| place(board, side, index))
        };
        board.roles().into_iter().flat_map(of_role).collect()
    };
    let others =
        open.iter().filter(|&cell| cell != chosen && !board.is_forbidden(cell, board.turn()));
    [chosen].into_iter().chain(others).map(features).collect()
}

/// Gradient descent with a step size for each weight (AdaGrad), on the log loss of both models.
fn fit(start: &[i32], training_set: &mut TrainingSet, rng: &mut Rng) -> Vec<i32> {
    let (count, is_star_value) =
        (start.len(), |index: usize| (STAR_VALUE..STAR_POLICY).contains(&(index % COUNT)));
    let unit = |index: usize| -> f32 {
        let is_value = index % COUNT < POLICY || is_star_value(index);
        GRAIN as f32 * if is_value { SCORE_UNIT } else { POLICY_UNIT }
    };
    let mut weights: Vec<f32> = (0..count).map(|index| start[index] as f32 / unit(index)).collect();
    let mut squares = vec![1.0_f32; count];
    let mut descend = |weights: &mut [f32], gradient: &mut [f32], rate: f32| {
        for (index, slope) in gradient.iter_mut().enumerate() {
            squares[index] += *slope * *slope;
            weights[index] -= rate * std::mem::take(slope) / squares[index].sqrt();
        }
    };
    let mut gradient = vec![0.0_f32; count];
    let batches = training_set.values.len() as f32 / 128.0;
    for rate in [&[0.03; 10][..], &[0.008; 4]].concat() {
        rng.shuffle(&mut training_set.values);
        for batch in training_set.values.chunks(128) {
            for (features, target) in batch {
                let sum: f32 = features
                    .iter()
                    .map(|&(index, count)| weights[usize::from(index)] * count)
                    .sum();
                let error = 1.0 / (1.0 + (-sum).exp()) - target;
                features
                    .iter()
                    .for_each(|&(index, count)| gradient[usize::from(index)] += error * count);
            }
            for index in (0..count).filter(|&index| is_star_value(index)) {
                gradient[index] += STAR_DECAY * weights[index] / batches;
            }
            descend(&mut weights, &mut gradient, rate);
        }
    }
    for _ in 0..4 {
        rng.shuffle(&mut training_set.choices);
        for batch in training_set.choices.chunks(64) {
            for moves in batch {
                let odds = |features: &Vec<u16>| {
                    features.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp()
                };
                let odds: Vec<f32> = moves.iter().map(odds).collect();
                let total: f32 = odds.iter().sum();
                for (rank, (features, odds)) in moves.iter().zip(odds).enumerate() {
                    let error = odds / total - f32::from(rank == 0);
                    features.iter().for_each(|&index| gradient[usize::from(index)] += error);
                }
            }
            descend(&mut weights, &mut gradient, 0.1);
        }
    }
    (0..count).map(|index| (weights[index] * unit(index)).round() as i32).collect()
}

/// Writes the weights as labelled tables. Reading them back skips every word but the numbers.
fn layout(list: &[i32]) -> String {
    let triangle: Vec<usize> = (1..=SHAPES.len()).collect();
    let groups: [(usize, &str, &[usize]); 6] = [
        (VALUE, "Value of each pair of shapes at a square", &triangle),
        (
            THREAT_COUNT,
            "Value of each threat, by the number of squares that make it",
            &[AMOUNTS; THREATS],
        ),
        (POLICY, "Policy for each pair of shapes", &triangle),
        (FOLLOW, "Policy for each distance from the last move", &[REACHES]),
        (STAR_VALUE, "Correction to the value of each set of four shapes", &[20; STARS / 20]),
        (STAR_POLICY, "Correction to the policy for each set of four shapes", &[20; STARS / 20]),
    ];
    let mut text = String::new();
    for (start, title, rows) in groups {
        let mut numbers = list[start..].iter();
        for role in ["side to move", "waiting side"] {
            let _ = writeln!(text, "{title}, for the {role}:");
            for &length in rows {
                let row: String =
                    numbers.by_ref().take(length).map(|number| format!("{number:6}")).collect();
                let _ = writeln!(text, "{row}");
            }
        }
    }
    text
}
