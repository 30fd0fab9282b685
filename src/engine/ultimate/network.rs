//! The evaluation: a neural network with one hidden layer, which is updated move by move (an NNUE).
//!
//! The hidden layer is worked out twice, as each side sees the position. The arithmetic is in
//! 16-bit integers, which fit many to a vector, and give the same result on any machine.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::{
    board::{Board, Move, Side},
    features::{self, DESTINATIONS, LARGE_START, PER_SIDE, SMALL, TURN},
    places::members,
};
use crate::engine::score::{Eval, SCORE_UNIT};

pub const HIDDEN: usize = 64;

// The weights are rows of `HIDDEN` numbers. These say where each group of rows starts.

/// A row for each input about one's own side, and then for each about the opponent.
pub const SIDE_ROWS: usize = 0;
pub const BIAS_ROW: usize = SIDE_ROWS + 2 * PER_SIDE;
/// These two groups are added for the side to move only.
pub const TURN_ROWS: usize = BIAS_ROW + 1;
pub const DESTINATION_ROWS: usize = TURN_ROWS + TURN;
/// For each destination, a row that weighs the mover's hidden layer and one for the other side's.
pub const OUTPUT_ROWS: usize = DESTINATION_ROWS + DESTINATIONS;
pub const ROWS: usize = OUTPUT_ROWS + 2 * DESTINATIONS;

/// The integers that stand for 1, in the hidden layer and in an output row. Their product fits 16 bits.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 128;

/// The weights, each as two bytes with the low one first.
const FITTED: &[u8] = include_bytes!("weights.bin");

/// The units that one vector holds.
const LANES: usize = 8;

type Row = [i16x8; HIDDEN / LANES];

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: i16x8) {
    sum.iter_mut().zip(row).for_each(|(sum, &weights)| *sum += weights * times);
}

/// Clips each unit to between 0 and 1, squares it, and weighs it.
#[inline(always)]
fn weigh(units: impl Iterator<Item = i16x8>, row: &Row) -> i32x4 {
    units.zip(row).fold(i32x4::ZERO, |sum, (units, &weights)| {
        let clipped = units.max(i16x8::ZERO).min(i16x8::splat(HIDDEN_ONE));
        sum + clipped.dot(clipped * weights)
    })
}

pub struct Network {
    rows: Vec<Row>,
    /// For each set of boards that the opponent can be sent to, the sum of its rows.
    sends: Vec<Row>,
}

/// A board, with the hidden layer as each side sees it.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    /// The moves since the root of the search.
    pub ply: i32,
    hidden: [Row; 2],
}

impl Network {
    pub fn fitted() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(FITTED));
        &NETWORK
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let vectors = bytes.as_chunks().0.as_chunks::<LANES>().0.iter();
        let vectors: Vec<i16x8> =
            vectors.map(|lanes| lanes.map(i16::from_le_bytes).into()).collect();
        let rows: Vec<Row> = vectors.as_chunks().0.to_vec();
        assert_eq!(rows.len(), ROWS, "the weights are for another network");
        let sum_of = |boards: u16| -> Row {
            let mut sum = Row::default();
            members(boards).for_each(|board| add(&mut sum, &rows[TURN_ROWS + board], i16x8::ONE));
            sum
        };
        Self { sends: (0..512).map(sum_of).collect(), rows }
    }

    pub fn node(&self, board: Board) -> Node {
        let mut node = Node { board, ply: 0, hidden: [self.rows[BIAS_ROW]; 2] };
        for side in 0..2 {
            features::of_side(&board, side)
                .for_each(|input| self.switch(&mut node, side, input, true));
        }
        node
    }

    /// The node that a move leads to. Few of its inputs differ from its parent's.
    #[inline(always)]
    pub fn child(&self, parent: &Node, choice: Move) -> Node {
        let (mut node, at) = (parent.clone(), choice / 9);
        node.board.play(choice);
        node.ply += 1;
        for side in 0..2 {
            let small =
                [features::small(&parent.board, side, at), features::small(&node.board, side, at)];
            self.switch_changed(&mut node, side, at * SMALL, small);
        }
        if node.board.large() != parent.board.large() {
            for side in 0..2 {
                let large =
                    [features::large(&parent.board, side), features::large(&node.board, side)];
                self.switch_changed(&mut node, side, LARGE_START, large);
            }
        }
        node
    }

    #[inline(always)]
    fn switch_changed(
        &self,
        node: &mut Node,
        side: Side,
        first_input: usize,
        [before, now]: [u64; 2],
    ) {
        for bit in members(before ^ now) {
            self.switch(node, side, first_input + bit, now >> bit & 1 == 1);
        }
    }

    #[inline(always)]
    fn switch(&self, node: &mut Node, side: Side, input: usize, is_on: bool) {
        // Multiplying is quicker than a branch that cannot be predicted.
        let sign = i16x8::splat(2 * i16::from(is_on) - 1);
        add(&mut node.hidden[side], &self.rows[SIDE_ROWS + input], sign);
        add(&mut node.hidden[side ^ 1], &self.rows[SIDE_ROWS + PER_SIDE + input], sign);
    }

    /// An estimate of the position, for the side to move.
    pub fn evaluate(&self, node: &Node) -> Eval {
        let (board, mover) = (&node.board, node.board.turn());
        let (destination, [sends, captures]) =
            (features::destination(board), features::turn(board));
        let mut turn = self.sends[usize::from(sends)];
        add(&mut turn, &self.rows[DESTINATION_ROWS + destination], i16x8::ONE);
        for place in members(captures) {
            add(&mut turn, &self.rows[TURN_ROWS + 9 + place], i16x8::ONE);
        }
        let own = node.hidden[mover].iter().zip(turn).map(|(&units, turn)| units + turn);
        let other = node.hidden[mover ^ 1].iter().copied();
        let output = &self.rows[OUTPUT_ROWS + 2 * destination..][..2];
        let sum = (weigh(own, &output[0]) + weigh(other, &output[1])).reduce_add();
        sum / ((HIDDEN_ONE as Eval).pow(2) * OUTPUT_ONE as Eval / SCORE_UNIT as Eval)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_take_at_most_200_kb() {
        assert!(FITTED.len() <= 200_000);
    }

    #[test]
    fn updating_move_by_move_gives_the_same_as_starting_afresh() {
        let (network, mut rng) = (Network::fitted(), fastrand::Rng::with_seed(1));
        for _ in 0..20 {
            let mut node = network.node(Board::EMPTY);
            while let Some(choice) = rng.choice(node.board.moves().collect::<Vec<_>>()) {
                node = network.child(&node, choice);
                assert_eq!(node.hidden, network.node(node.board).hidden);
            }
        }
    }
}
