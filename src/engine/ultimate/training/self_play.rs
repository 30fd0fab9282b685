//! The games that the network learns from.

use fastrand::Rng;

use crate::engine::{
    budget::Budget,
    score::expectation,
    transposition::TranspositionTable,
    ultimate::{
        board::{Board, Move},
        network::Network,
        root::Root,
        search::verdict,
    },
};

/// How much of a position's target comes from the searches that followed it (the λ of TD(λ)).
const HINDSIGHT: f32 = 0.7;
/// A game opens with up to this many random moves.
const RANDOM_OPENING: usize = 12;
/// After that, one move in this many is random, so that lopsided positions are learnt too.
const MOVES_PER_BLUNDER: u32 = 25;

pub struct Example {
    pub board: Board,
    /// The share of a point that it was worth to the side to move.
    pub target: f32,
}

pub fn play(network: &Network, games: u32, nodes: u64, mut rng: Rng) -> Vec<Example> {
    let mut table = TranspositionTable::new(1 << 19);
    (0..games).flat_map(|_| play_game(network, &mut table, nodes, &mut rng)).collect()
}

fn play_game(
    network: &Network,
    table: &mut TranspositionTable,
    nodes: u64,
    rng: &mut Rng,
) -> Vec<Example> {
    let (mut board, opening) = (Board::EMPTY, rng.usize(1..=RANDOM_OPENING));
    // Each position, with whether the move that followed was the search's.
    let mut seen: Vec<(Example, bool)> = Vec::new();
    let result = loop {
        if let Some(score) = verdict(&board, 0) {
            break expectation(score);
        }
        let mut root = Root::new(network, board, table, rng);
        root.deepen(Budget::Nodes(nodes));
        let (best, is_random) =
            (root.moves[0], seen.len() < opening || rng.u32(..MOVES_PER_BLUNDER) == 0);
        seen.push((Example { board, target: expectation(best.score) }, !is_random));
        let choice: Move = if is_random {
            root.moves[rng.usize(..root.moves.len())].choice()
        } else {
            best.choice()
        };
        board.play(choice);
    };
    let mut next = result;
    for (example, was_followed) in seen.iter_mut().rev() {
        if *was_followed {
            example.target += HINDSIGHT * (1.0 - next - example.target);
        }
        next = example.target;
    }
    seen.into_iter().map(|(example, _)| example).collect()
}
