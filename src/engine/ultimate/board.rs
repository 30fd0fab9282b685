//! Ultimate in bits, small enough to copy at every move.

use super::places::{ALL, Places, completing, members, on_lines};
use crate::{
    engine::transposition::scramble,
    rules::{Position, SmallBoard, Square},
};

/// A board times nine, plus a place on it.
pub type Move = usize;
/// 0 for whoever was to move when the board was made, and 1 for the other.
pub type Side = usize;

pub fn square(choice: Move) -> Square {
    SmallBoard::at(choice / 9).square(choice % 9)
}

#[derive(Clone, Copy)]
pub struct Board {
    /// Each side's marks on each board. A closed board has none, since they no longer matter.
    marks: [[Places; 9]; 2],
    won: [Places; 2],
    /// The boards that each side has won, or still could.
    winnable: [Places; 2],
    /// The boards that each side could win with one mark.
    threatened: [Places; 2],
    open: Places,
    /// The boards that may be played in now.
    allowed: Places,
    turn: u8,
    marks_key: u64,
}

impl Board {
    pub const EMPTY: Self = Self {
        marks: [[0; 9]; 2],
        won: [0; 2],
        winnable: [ALL; 2],
        threatened: [0; 2],
        open: ALL,
        allowed: ALL,
        turn: 0,
        marks_key: 0,
    };

    pub fn of(position: &Position) -> Self {
        let mut board = Self::EMPTY;
        for small in SmallBoard::all() {
            let marks = [position.turn(), position.turn().other()].map(|mark| {
                let held = (0..9).filter(|&at| position.mark_at(small.square(at)) == Some(mark));
                held.map(|at| 1 << at).sum()
            });
            board.set_marks(small.index(), marks);
        }
        board.send_to(position.last_move().map_or(0, |at| 1 << SmallBoard::matching(at).index()));
        board
    }

    #[inline(always)]
    pub fn play(&mut self, choice: Move) {
        let (board, place) = (choice / 9, 1 << (choice % 9));
        let [first, second] = [self.marks[0][board], self.marks[1][board]];
        self.set_marks(
            board,
            if self.turn() == 0 { [first | place, second] } else { [first, second | place] },
        );
        self.send_to(place);
        self.turn ^= 1;
    }

    /// Changes an open board, and all that follows from its marks.
    #[inline(always)]
    fn set_marks(&mut self, board: usize, marks: [Places; 2]) {
        let (bit, empty) = (1 << board, ALL & !(marks[0] | marks[1]));
        let has_line = [on_lines(marks[0]) != 0, on_lines(marks[1]) != 0];
        let is_open = empty != 0 && has_line == [false; 2];
        let put = |set: &mut Places, is_member: bool| {
            *set = *set & !bit | Places::from(is_member) << board
        };
        self.marks_key ^= self.key_of(board);
        put(&mut self.open, is_open);
        for side in 0..2 {
            let has_room = is_open & (on_lines(marks[side] | empty) != 0);
            put(&mut self.won[side], has_line[side]);
            put(&mut self.winnable[side], has_line[side] | has_room);
            put(&mut self.threatened[side], is_open & (completing(marks[side]) & empty != 0));
            self.marks[side][board] = if is_open { marks[side] } else { 0 };
        }
        self.marks_key ^= self.key_of(board);
    }

    #[inline]
    fn key_of(&self, board: usize) -> u64 {
        scramble(join([board as Places, self.marks[0][board], self.marks[1][board]]))
    }

    #[inline]
    fn send_to(&mut self, board: Places) {
        self.allowed = if self.open & board == 0 { self.open } else { board };
    }

    pub fn key(&self) -> u64 {
        let [first, second] = self.won;
        self.marks_key ^ scramble(!join([self.turn.into(), first, second, self.open, self.allowed]))
    }

    #[inline]
    pub fn turn(&self) -> Side {
        usize::from(self.turn & 1)
    }

    /// All that the large board shows, for telling whether a move has changed it.
    #[inline]
    pub fn large(&self) -> u64 {
        let ([won, winnable, threatened], open) =
            ([self.won, self.winnable, self.threatened], self.open);
        join([open, won[0], won[1], winnable[0], winnable[1], threatened[0], threatened[1]])
    }

    pub fn marks(&self, side: Side, board: usize) -> Places {
        self.marks[side][board]
    }

    pub fn won(&self, side: Side) -> Places {
        self.won[side]
    }

    pub fn winnable(&self, side: Side) -> Places {
        self.winnable[side]
    }

    pub fn threatened(&self, side: Side) -> Places {
        self.threatened[side]
    }

    pub fn open(&self) -> Places {
        self.open
    }

    pub fn allowed(&self) -> Places {
        self.allowed
    }

    /// The only board that may be played in, if there is no choice.
    #[inline]
    pub fn required(&self) -> Option<usize> {
        self.allowed.is_power_of_two().then_some(self.allowed.trailing_zeros() as usize)
    }

    /// The empty squares of an open board.
    pub fn empty(&self, board: usize) -> Places {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    /// How many squares could still be played.
    pub fn squares_left(&self) -> u32 {
        members(self.open).map(|board| self.empty(board).count_ones()).sum()
    }

    /// The squares with which a side would win a board.
    pub fn captures(&self, side: Side, board: usize) -> Places {
        completing(self.marks[side][board]) & self.empty(board)
    }

    /// The boards with which a side would win the game.
    pub fn decisive(&self, side: Side) -> Places {
        completing(self.won[side]) & self.winnable[side]
    }

    /// Whether a side has any line of boards left to play for.
    pub fn has_hope(&self, side: Side) -> bool {
        on_lines(self.winnable[side]) != 0
    }

    pub fn has_won(&self, side: Side) -> bool {
        on_lines(self.won[side]) != 0
    }

    /// The boards in which the side to move can win the game at once.
    #[inline]
    pub fn winning_boards(&self) -> Places {
        self.decisive(self.turn()) & self.threatened[self.turn()] & self.allowed
    }

    pub fn is_legal(&self, choice: Move) -> bool {
        choice < 81
            && self.allowed >> (choice / 9) & self.empty(choice / 9) >> (choice % 9) & 1 == 1
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        members(self.allowed)
            .flat_map(|board| members(self.empty(board)).map(move |place| board * 9 + place))
    }
}

/// Sets of places, side by side in one number. The first is the lowest.
#[inline]
pub fn join<const N: usize>(sets: [Places; N]) -> u64 {
    sets.into_iter().rev().fold(0, |joined, set| joined << 9 | u64::from(set))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Outcome, Rules};

    #[test]
    fn moves_and_endings_match_the_rules_in_random_games() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut position = Position::new(Rules::ULTIMATE, Mark::X);
            let (mut board, mut had_hope) = (Board::EMPTY, [true; 2]);
            while position.outcome().is_none() {
                let mut moves: Vec<Move> = board.moves().collect();
                moves.sort_by_key(|&choice| square(choice).index(9));
                assert!(position.legal_moves().eq(moves.iter().copied().map(square)));
                let wins = |at| {
                    position.after(at).unwrap().outcome() == Some(Outcome::Won(position.turn()))
                };
                assert_eq!(board.winning_boards() != 0, position.legal_moves().any(wins));
                assert!(board.turn() == 1 || board.key() == Board::of(&position).key());
                had_hope = [0, 1].map(|side| had_hope[side] && board.has_hope(side));
                let choice = rng.choice(moves).unwrap();
                board.play(choice);
                position.play(square(choice)).unwrap();
            }
            for (side, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
                assert_eq!(board.has_won(side), position.outcome() == Some(Outcome::Won(mark)));
                assert!(had_hope[side] || !board.has_won(side));
            }
        }
    }
}
