//! What can be known for certain without weighing anything: forced replies and forced wins.

use super::{
    board::Board,
    cells::{Cell, Cells},
    search::Search,
    shape::Threat,
    table::{Bound, Found, Score, WIN},
};

/// The score, if the shapes on the board already settle the game.
pub fn verdict(board: &Board, ply: i32) -> Option<Score> {
    let (me, them) = (board.turn(), board.turn() ^ 1);
    if board.stock(me, Threat::Five) > 0 {
        return Some(WIN - ply - 1);
    }
    match board.stock(them, Threat::Five) {
        0 if board.stock(me, Threat::Unstoppable) > 0 => Some(WIN - ply - 3),
        // Only a four could answer two threes, and they have none.
        0 if board.stock(me, Threat::DoubleThree) > 0 && board.forcing(them).is_empty() => {
            Some(WIN - ply - 5)
        }
        0 | 1 => board.empty().is_empty().then_some(0),
        _ => Some(ply + 2 - WIN),
    }
}

/// The square that the side to move must block.
pub fn block(board: &Board) -> Option<Cell> {
    let them = board.turn() ^ 1;
    (board.stock(them, Threat::Five) > 0).then(|| board.making(them, Threat::Five).next())?
}

/// When the opponent threatens to win, the only moves that do not lose at once.
pub fn defences(board: &Board) -> Option<Cells> {
    let (me, them) = (board.turn(), board.turn() ^ 1);
    if let Some(cell) = block(board) {
        return Some(Cells::from_iter([cell]));
    }
    if board.stock(them, Threat::Unstoppable) == 0 {
        return None;
    }
    // A defence takes the threatened square or one of its completions, for every such threat.
    let stoppers = board.making(them, Threat::Unstoppable).fold(board.empty(), |stoppers, cell| {
        stoppers & (board.completions(cell, them) | Cells::from_iter([cell]))
    });
    Some(stoppers | board.forcing(me))
}

/// How much of the tree of fours to try.
#[derive(Clone, Copy, PartialEq)]
pub enum Fours {
    /// Every four, remembering failures: complete, for the root.
    All,
    /// Only fours that make something else too, each in line with the last: quick, for leaves.
    Promising(Option<Cell>),
}

/// Keeps failed searches of fours apart from the main search's entries.
const FOURS_KEY: u64 = 0x6a09_e667_f3bc_c908;

impl Search<'_> {
    /// A win by at most `left` fours, each of which leaves one reply: its first move and score.
    /// The position must have no [`verdict`].
    pub fn win_by_fours(&mut self, ply: i32, left: i32, fours: Fours) -> Option<(Cell, Score)> {
        let me = self.board.turn();
        let mut moves = self.board.forcing(me);
        if left == 0 || moves.is_empty() {
            return None;
        }
        let key = self.board.key() ^ FOURS_KEY;
        let must_block = block(self.board);
        match (must_block, fours) {
            (Some(cell), _) => moves = moves & Cells::from_iter([cell]),
            (None, Fours::Promising(Some(last))) => moves = moves & Cells::in_line_with(last),
            (None, Fours::All)
                if self.table.get(key, 0).is_some_and(|found| found.depth >= left) =>
            {
                return None;
            }
            _ => {}
        }
        let kinds = [Threat::FourThree, Threat::FourPlus, Threat::Four];
        let tried = if fours == Fours::All || must_block.is_some() { 3 } else { 2 };
        for &kind in &kinds[..tried] {
            for cell in moves.iter() {
                if self.board.threat(cell, me) != kind {
                    continue;
                }
                if let Some(score) = self.follow_four(cell, ply, left, fours) {
                    return Some((cell, score));
                }
            }
        }
        if fours == Fours::All && !self.clock.is_spent() {
            self.table.put(
                key,
                0,
                Found { score: 0, bound: Bound::Upper, depth: left, best: None },
            );
        }
        None
    }

    fn follow_four(&mut self, cell: Cell, ply: i32, left: i32, fours: Fours) -> Option<Score> {
        if self.clock.tick() {
            return None;
        }
        self.board.play(cell);
        let score = block(self.board).and_then(|reply| {
            self.board.play(reply);
            let next = if fours == Fours::All { fours } else { Fours::Promising(Some(cell)) };
            let score = match verdict(self.board, ply + 2) {
                Some(score) => (score > 0).then_some(score),
                None => self.win_by_fours(ply + 2, left - 1, next).map(|(_, score)| score),
            };
            self.board.undo();
            score
        });
        self.board.undo();
        score
    }
}
