//! Ultimate in bits: nine to a board. A move is its board times nine, plus its place there.

use std::sync::LazyLock;

use fastrand::Rng;

use super::game::{MctsGame, Move};
use crate::{
    engine::value::Value,
    rules::{LINES_3X3, Outcome, Position, SmallBoard, Square},
};

/// Places on a 3×3 board, a bit each.
type Places = u16;

const ALL: Places = 0x1ff;

struct Lookups {
    /// For each set of places, those that would add a line to it.
    completing: [Places; 512],
    /// For each set of places, its members in order.
    members: [[u8; 9]; 512],
}

static LOOKUPS: LazyLock<Lookups> = LazyLock::new(|| {
    let completing = |held: usize| -> Places {
        let gaps = LINES_3X3.iter().map(|triple| {
            triple.iter().map(|place| 1 << place).sum::<Places>() & !(held as Places)
        });
        gaps.filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap)
    };
    let members = |set: usize| -> [u8; 9] {
        let mut places = (0..9).filter(|place| set >> place & 1 == 1);
        std::array::from_fn(|_| places.next().unwrap_or(0))
    };
    Lookups { completing: std::array::from_fn(completing), members: std::array::from_fn(members) }
});

#[derive(Clone)]
pub struct Ultimate {
    lookups: &'static Lookups,
    /// Each side's marks on each board, and the boards that it has won.
    marks: [[Places; 9]; 2],
    won: [Places; 2],
    open: Places,
    /// The boards that may be played in now.
    allowed: Places,
    turn: usize,
}

impl Ultimate {
    fn members(&self, set: Places) -> &'static [u8] {
        &self.lookups.members[usize::from(set)][..set.count_ones() as usize]
    }

    fn empty(&self, board: u8) -> Places {
        ALL & !(self.marks[0][usize::from(board)] | self.marks[1][usize::from(board)])
    }

    /// A move that wins one of these boards.
    fn capture(&self, boards: Places) -> Option<Move> {
        self.members(boards & self.allowed).iter().find_map(|&board| {
            let places =
                self.lookups.completing[usize::from(self.marks[self.turn][usize::from(board)])];
            self.members(places & self.empty(board))
                .first()
                .map(|&place| Move::from(board * 9 + place))
        })
    }

    fn winning_move(&self) -> Option<Move> {
        self.capture(self.lookups.completing[usize::from(self.won[self.turn])])
    }

    fn random_move(&self, rng: &mut Rng) -> Move {
        let mut pick =
            |set: Places| -> u8 { self.members(set)[rng.u32(..set.count_ones()) as usize] };
        let board = if self.allowed.is_power_of_two() {
            self.allowed.trailing_zeros() as u8
        } else {
            pick(self.allowed)
        };
        Move::from(board * 9 + pick(self.empty(board)))
    }
}

impl MctsGame for Ultimate {
    const EXPLORATION: f32 = 0.6;

    fn of(position: &Position) -> Self {
        let sides = [position.turn(), position.turn().other()];
        let boards = position.small_boards().copied().unwrap_or_default();
        let boards_where = |test: &dyn Fn(SmallBoard) -> bool| -> Places {
            SmallBoard::all().filter(|&board| test(board)).map(|board| 1 << board.index()).sum()
        };
        let mut marks = [[0; 9]; 2];
        for (side, mark) in sides.into_iter().enumerate() {
            for square in position.squares_of(mark) {
                marks[side][SmallBoard::holding(square).index()] |=
                    1 << SmallBoard::matching(square).index();
            }
        }
        Self {
            lookups: &LOOKUPS,
            marks,
            won: sides.map(|mark| {
                boards_where(&|board| boards.outcome(board) == Some(Outcome::Won(mark)))
            }),
            open: boards_where(&|board| boards.outcome(board).is_none()),
            allowed: boards_where(&|board| {
                boards.check(position.last_move(), board.square(0)).is_ok()
            }),
            turn: 0,
        }
    }

    fn square(&self, choice: Move) -> Square {
        SmallBoard::at(usize::from(choice / 9)).square(usize::from(choice % 9))
    }

    fn moves(&self, rng: &mut Rng) -> Vec<Move> {
        let in_board = |&board: &u8| {
            self.members(self.empty(board)).iter().map(move |&place| Move::from(board * 9 + place))
        };
        let mut moves: Vec<Move> = self.members(self.allowed).iter().flat_map(in_board).collect();
        rng.shuffle(&mut moves);
        if let Some(win) = self.winning_move() {
            moves.sort_by_key(|&choice| choice != win);
        }
        moves
    }

    fn breadth(_: u32) -> usize {
        usize::MAX
    }

    #[inline]
    fn play(&mut self, choice: Move) -> Option<Value> {
        let (board, place, side) = (usize::from(choice / 9), 1 << (choice % 9), self.turn);
        let captures = self.lookups.completing[usize::from(self.marks[side][board])] & place != 0;
        self.marks[side][board] |= place;
        if captures {
            if self.lookups.completing[usize::from(self.won[side])] & 1 << board != 0 {
                return Some(Value::Win(1));
            }
            self.won[side] |= 1 << board;
        }
        if captures || self.empty(board as u8) == 0 {
            self.open &= !(1 << board);
        }
        self.allowed = if self.open & place == 0 { self.open } else { place };
        self.turn ^= 1;
        (self.open == 0).then_some(Value::Draw)
    }

    fn play_out(mut self, rng: &mut Rng) -> f32 {
        let me = self.turn;
        while self.winning_move().is_none() {
            if self.play(self.random_move(rng)).is_some() {
                return 0.5;
            }
        }
        f32::from(self.turn == me)
    }

    fn heuristic_move(&self, rng: &mut Rng) -> Option<Move> {
        self.winning_move().or_else(|| self.capture(ALL)).or_else(|| Some(self.random_move(rng)))
    }
}
