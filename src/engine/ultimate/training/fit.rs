//! The network in floating point, and gradient descent (Adam) on its log loss.

use fastrand::Rng;

use super::{THREADS, in_parallel, self_play::Example};
use crate::engine::ultimate::{
    board::join,
    features::{self, DESTINATIONS, LARGE_START, PER_SIDE, SMALL, TURN},
    network::{
        BIAS_ROW, DESTINATION_ROWS, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, OUTPUT_ROWS, ROWS, SIDE_ROWS,
        TURN_ROWS,
    },
    places::members,
};

const BATCH: usize = 4096;
/// Pulls every weight towards 0, in proportion to the learning rate.
const WEIGHT_DECAY: f32 = 0.02;

type Row = [f32; HIDDEN];

pub struct Model {
    weights: Vec<Row>,
    /// For each turn and mirror of the board, the row that each row becomes.
    symmetries: [Vec<usize>; 8],
}

impl Model {
    pub fn random(rng: &mut Rng) -> Self {
        let mut row = || -> Row { std::array::from_fn(|_| 0.1 * (rng.f32() - 0.5)) };
        let mut weights: Vec<Row> = (0..ROWS).map(|_| row()).collect();
        // Every unit starts half on, where it has a slope to learn from.
        weights[BIAS_ROW] = [0.3; HIDDEN];
        Self { weights, symmetries: std::array::from_fn(symmetry) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.weights.iter().enumerate().flat_map(|(index, row)| {
            let one = if index < OUTPUT_ROWS { HIDDEN_ONE } else { OUTPUT_ONE };
            row.map(|weight| (weight * f32::from(one)).round() as i16)
        });
        rows.flat_map(i16::to_le_bytes).collect()
    }

    /// Lowers the rate evenly to 0 over the passes, and gives the last one's mean squared error.
    pub fn fit(
        &mut self,
        examples: &mut [&Example],
        passes: usize,
        first_rate: f32,
        rng: &mut Rng,
    ) -> f32 {
        let steps = passes * examples.len().div_ceil(BATCH);
        // Adam's running means of each slope, and of its square.
        let mut moments = vec![(0.0_f32, 0.0_f32); ROWS * HIDDEN];
        let (mut step, mut error) = (0, 0.0);
        for _ in 0..passes {
            rng.shuffle(examples);
            error = 0.0;
            for batch in examples.chunks(BATCH) {
                let shares = batch.chunks(BATCH / THREADS).map(|share| (share, rng.fork()));
                let mut slopes = vec![0.0_f32; ROWS * HIDDEN];
                for (gradient, squares) in
                    in_parallel(shares, |(share, rng)| self.gradient(share, rng))
                {
                    slopes
                        .iter_mut()
                        .zip(gradient.as_flattened())
                        .for_each(|(sum, slope)| *sum += slope);
                    error += squares;
                }
                step += 1;
                let warmth = (step as f32 / 50.0).min(1.0);
                let rate = first_rate * warmth * (1.0 - step as f32 / steps as f32);
                let all = self.weights.as_flattened_mut().iter_mut().zip(&mut moments).zip(slopes);
                for ((weight, (mean, square)), slope) in all {
                    *mean += 0.1 * (slope - *mean);
                    *square += 0.01 * (slope * slope - *square);
                    let change = *mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
                    // The integer network has room for weights up to 1.
                    *weight = (*weight - rate * change).clamp(-1.0, 1.0);
                }
            }
        }
        error / examples.len() as f32
    }

    /// The slope of the loss for each weight, and the sum of the squared errors. Each example is
    /// turned or mirrored at random.
    fn gradient(&self, examples: &[&Example], mut rng: Rng) -> (Vec<Row>, f32) {
        let (mut gradient, mut squares) = (vec![[0.0; HIDDEN]; ROWS], 0.0);
        let mut inputs: [Vec<usize>; 2] = Default::default();
        for &Example { board, target } in examples {
            let (symmetry, destination) =
                (&self.symmetries[rng.usize(..8)], features::destination(board));
            inputs.iter_mut().for_each(Vec::clear);
            for (role, side) in [board.turn(), board.turn() ^ 1].into_iter().enumerate() {
                inputs[role].push(BIAS_ROW);
                features::of_side(board, side).for_each(|input| {
                    inputs[role].push(symmetry[SIDE_ROWS + input]);
                    inputs[role ^ 1].push(symmetry[SIDE_ROWS + PER_SIDE + input]);
                });
            }
            inputs[0].push(symmetry[DESTINATION_ROWS + destination]);
            inputs[0].extend(
                members(join(features::turn(board))).map(|input| symmetry[TURN_ROWS + input]),
            );
            let outputs = [0, 1].map(|role| symmetry[OUTPUT_ROWS + 2 * destination + role]);

            let hidden = inputs.each_ref().map(|rows| {
                rows.iter()
                    .fold([0.0; HIDDEN], |sum, &row| add(sum, &self.weights[row]))
                    .map(|sum| sum.clamp(0.0, 1.0))
            });
            let terms: Row = std::array::from_fn(|unit| {
                (0..2)
                    .map(|role| hidden[role][unit].powi(2) * self.weights[outputs[role]][unit])
                    .sum()
            });
            let error = 1.0 / (1.0 + (-terms.iter().sum::<f32>()).exp()) - target;
            squares += error * error;

            for role in 0..2 {
                let (hidden, output) = (&hidden[role], &self.weights[outputs[role]]);
                gradient[outputs[role]] =
                    add(gradient[outputs[role]], &hidden.map(|unit| error * unit * unit));
                let slopes: Row = std::array::from_fn(|unit| {
                    if hidden[unit] < 1.0 { 2.0 * error * hidden[unit] * output[unit] } else { 0.0 }
                });
                inputs[role].iter().for_each(|&row| gradient[row] = add(gradient[row], &slopes));
            }
        }
        (gradient, squares)
    }
}

#[inline(always)]
fn add(mut sum: Row, other: &Row) -> Row {
    sum.iter_mut().zip(other).for_each(|(sum, term)| *sum += term);
    sum
}

/// The row that each row becomes under one of the eight turns and mirrors.
fn symmetry(which: usize) -> Vec<usize> {
    let place = |place: usize| -> usize {
        let flip = |line: usize, bit: usize| if which & bit == 0 { line } else { 2 - line };
        let (col, row) = (flip(place % 3, 1), flip(place / 3, 2));
        if which & 4 == 0 { row * 3 + col } else { col * 3 + row }
    };
    // Inputs come in sets of nine places.
    let input = |input: usize| -> usize { input / 9 * 9 + place(input % 9) };
    let of_side = |index: usize| -> usize {
        if index < LARGE_START {
            place(index / SMALL) * SMALL + input(index % SMALL)
        } else {
            input(index)
        }
    };
    let destination = |board: usize| -> usize { if board < 9 { place(board) } else { board } };
    (0..2 * PER_SIDE)
        .map(|row| SIDE_ROWS + row / PER_SIDE * PER_SIDE + of_side(row % PER_SIDE))
        .chain([BIAS_ROW])
        .chain((0..TURN).map(|row| TURN_ROWS + input(row)))
        .chain((0..DESTINATIONS).map(|row| DESTINATION_ROWS + destination(row)))
        .chain((0..2 * DESTINATIONS).map(|row| OUTPUT_ROWS + 2 * destination(row / 2) + row % 2))
        .collect()
}
