//! The computer's part in Swap2: three stones that leave the game level, and the choice of a colour.

use fastrand::Rng;

use super::{
    board::{Board, Side},
    cells::{Cell, WIDTH, apart},
    root::best_moves,
};
use crate::engine::{budget::Budget, score::Eval, transposition::TranspositionTable};

/// How many openings each round of the search looks at. The most level go on to the next, which looks further.
const ROUNDS: [usize; 4] = [48, 12, 4, 2];
/// How many lines apart two stones of an opening may be.
const SPREAD: usize = 3;
/// One stone is on the outermost lines, as in many clubs' openings. In the open, Black has more than a short search sees.
const EDGE_LINES: usize = 2;

/// Black, white and black for an empty board: the most level of some random ones.
pub fn level_opening(
    board: &mut Board,
    table: &mut TranspositionTable,
    budget: Budget,
    rng: &mut Rng,
) -> [Cell; 3] {
    let mut openings =
        Vec::from_iter((0..ROUNDS[0]).map(|_| (random_opening(board.size(), rng), 0)));
    let mut left = budget;
    for (round, count) in ROUNDS.into_iter().enumerate() {
        let mut share;
        (share, left) = left.split(1, (ROUNDS.len() - round) as u32);
        openings.truncate(count);
        for (index, (stones, imbalance)) in openings.iter_mut().enumerate() {
            let own;
            (own, share) = share.split(1, (count - index) as u32);
            stones.iter().for_each(|&cell| board.play(cell));
            // One that is level at every depth is likelier to be so than one that swings, so earlier rounds still count.
            *imbalance = (*imbalance + score(board, table, own).abs()) / 2;
            stones.iter().for_each(|_| board.undo());
        }
        openings.sort_by_key(|&(_, imbalance)| imbalance);
    }
    openings[0].0
}

/// The side that stands better.
pub fn better_side(board: &mut Board, table: &mut TranspositionTable, budget: Budget) -> Side {
    board.turn() ^ usize::from(score(board, table, budget) < 0)
}

/// For the side to move.
fn score(board: &mut Board, table: &mut TranspositionTable, budget: Budget) -> Eval {
    best_moves(board, table, budget, 1).first().map_or_else(|| board.evaluate(), |best| best.score)
}

fn random_opening(size: usize, rng: &mut Rng) -> [Cell; 3] {
    let is_at_edge = |cell: Cell| {
        [cell % WIDTH, cell / WIDTH].iter().any(|&line| line.min(size - 1 - line) < EDGE_LINES)
    };
    loop {
        let [a, b, c] = [(); 3].map(|()| rng.usize(..size) * WIDTH + rng.usize(..size));
        let distances = [(a, b), (a, c), (b, c)].map(|(one, other)| apart(one, other));
        if distances.iter().all(|&(across, down)| (1..=SPREAD).contains(&across.max(down)))
            && [a, b, c].into_iter().any(is_at_edge)
        {
            return [a, b, c];
        }
    }
}
