//! A board that keeps every empty square's shapes up to date as moves are made and taken back.

use super::{
    cells::{AREA, Cell, Cells, WIDTH, cell},
    shape::{self, Classifier, Shape, Star, THREATS, Threat},
    weights::{self, GRAIN, ROLES, Weights},
};
use crate::rules::{Mark, Position};

/// 0 for X and 1 for O.
pub type Side = usize;

/// From one cell to the next along each direction.
const STEPS: [isize; 4] = [1, WIDTH as isize, WIDTH as isize + 1, 1 - WIDTH as isize];
/// Bits in front of a line's first square, so that a view never starts before bit 0.
const MARGIN: usize = WIDTH;

/// For each direction, the line that a cell is on and its bit in that line.
fn lines_of(cell: Cell) -> [(usize, usize); 4] {
    let (col, row) = (cell % WIDTH, cell / WIDTH);
    [(row, col), (col, row), (WIDTH + col - row, col), (col + row, col)]
        .map(|(line, place)| (line, MARGIN + place))
}

/// Sums over the empty squares. Small enough to copy at every move, which makes undoing easy.
#[derive(Clone, Copy, Default)]
struct Totals {
    key: u64,
    value: [[i32; ROLES]; 2],
    threats: [[u16; THREATS]; 2],
    /// Where each side can make a four or better.
    forcing: [Cells; 2],
    empty: Cells,
    near: Cells,
    /// Each side's last move.
    recent: [Option<u16>; 2],
}

pub struct Board {
    weights: &'static Weights,
    classifier: Classifier,
    size: usize,
    win: usize,
    turn: Side,
    /// Both sides' marks on each line of each direction. Squares off the board are set for both.
    lines: [[[u64; 2]; 2 * WIDTH]; 4],
    stars: [[Star; 2]; AREA],
    totals: Totals,
    /// For each move: its cell, and the totals and the length of `changes` before it.
    history: Vec<(Cell, Totals, usize)>,
    changes: Vec<(u16, [Star; 2])>,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let side = |mark: Mark| -> Side { usize::from(mark == Mark::O) };
        let mut marks: Vec<(Cell, Side)> = rules
            .squares()
            .filter_map(|at| Some((cell(at), side(position.mark_at(at)?))))
            .collect();
        marks.sort_by_key(|&(at, _)| Some(at) == position.last_move().map(cell));
        Self::new(Weights::fitted(), rules.size(), rules.win(), &marks, side(position.turn()))
    }

    /// A board with `marks`, oldest first, which must be on it and each on a cell of its own.
    pub fn new(
        weights: &'static Weights,
        size: usize,
        win: usize,
        marks: &[(Cell, Side)],
        turn: Side,
    ) -> Self {
        let empty: Cells = (0..size * WIDTH).filter(|cell| cell % WIDTH < size).collect();
        let mut board = Self {
            weights,
            classifier: Classifier::new(win),
            size,
            win,
            turn,
            lines: [[[u64::MAX; 2]; 2 * WIDTH]; 4],
            stars: [[Star::default(); 2]; AREA],
            totals: Totals {
                key: scramble((size << 24 | win << 16) as u64),
                empty,
                ..Totals::default()
            },
            history: Vec::new(),
            changes: Vec::new(),
        };
        for cell in empty.iter() {
            (0..2).for_each(|side| board.flip_mark(cell, side));
        }
        for cell in empty.iter() {
            for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
                let [x, o] = board.view(direction, line, bit);
                for (star, shape) in board.stars[cell].iter_mut().zip(board.classifier.shapes(x, o))
                {
                    *star = star.with(direction, shape);
                }
            }
            (0..2).for_each(|side| board.count(cell, side, board.stars[cell][side], 1));
        }
        for &(cell, side) in marks {
            board.turn = side;
            board.play(cell);
        }
        board.turn = turn;
        board
    }

    pub fn play(&mut self, cell: Cell) {
        let side = self.turn;
        self.history.push((cell, self.totals, self.changes.len()));
        self.turn ^= 1;
        self.flip_mark(cell, side);
        self.totals.key ^= scramble((2 * cell + side + 1) as u64);
        self.totals.empty.flip(cell);
        self.totals.near = self.totals.near | Cells::around(cell);
        self.totals.recent[side] = Some(cell as u16);
        (0..2).for_each(|side| self.count(cell, side, self.stars[cell][side], -1));

        for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
            let [x, o] = self.lines[direction][line];
            let mut affected = !(x | o) & self.view_mask() << (bit + 1 - self.win);
            while affected != 0 {
                let other = affected.trailing_zeros() as usize;
                affected &= affected - 1;
                let offset = (other as isize - bit as isize) * STEPS[direction];
                let [x, o] = self.view(direction, line, other);
                self.reshape(
                    cell.wrapping_add_signed(offset),
                    direction,
                    self.classifier.shapes(x, o),
                );
            }
        }
    }

    pub fn undo(&mut self) {
        let Some((cell, totals, changes)) = self.history.pop() else { return };
        self.turn ^= 1;
        self.flip_mark(cell, self.turn);
        self.totals = totals;
        for (cell, stars) in self.changes.drain(changes..) {
            self.stars[usize::from(cell)] = stars;
        }
    }

    fn flip_mark(&mut self, cell: Cell, side: Side) {
        for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
            self.lines[direction][line][side] ^= 1 << bit;
        }
    }

    fn view_mask(&self) -> u64 {
        (1 << (2 * self.win - 1)) - 1
    }

    #[inline]
    fn view(&self, direction: usize, line: usize, bit: usize) -> [u64; 2] {
        self.lines[direction][line].map(|marks| marks >> (bit + 1 - self.win) & self.view_mask())
    }

    #[inline]
    fn reshape(&mut self, cell: Cell, direction: usize, shapes: [u8; 2]) {
        let old = self.stars[cell];
        let new = [0, 1].map(|side| old[side].with(direction, shapes[side]));
        self.changes.push((cell as u16, old));
        self.stars[cell] = new;
        for side in 0..2 {
            self.count(cell, side, old[side], -1);
            self.count(cell, side, new[side], 1);
        }
    }

    /// Adds a square's shapes to the totals, or with a `sign` of -1 takes them out.
    #[inline]
    fn count(&mut self, cell: Cell, side: Side, star: Star, sign: i16) {
        let worth = self.weights.of(star);
        for (total, value) in self.totals.value[side].iter_mut().zip(worth.value) {
            *total += i32::from(sign) * i32::from(value);
        }
        let count = &mut self.totals.threats[side][worth.threat as usize];
        *count = count.wrapping_add_signed(sign);
        self.totals.forcing[side].flip_if(cell, worth.threat >= Threat::Four);
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn key(&self) -> u64 {
        if self.turn == 0 { self.totals.key } else { !self.totals.key }
    }

    pub fn empty(&self) -> Cells {
        self.totals.empty
    }

    /// The empty squares near a mark, or the centre of an empty board.
    pub fn near(&self) -> Cells {
        if self.history.is_empty() {
            return Cells::from_iter([self.size / 2 * (WIDTH + 1)]);
        }
        self.totals.near & self.totals.empty
    }

    pub fn recent(&self, side: Side) -> Option<Cell> {
        self.totals.recent[side].map(Cell::from)
    }

    pub fn star(&self, cell: Cell, side: Side) -> Star {
        self.stars[cell][side]
    }

    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.weights.of(self.stars[cell][side]).threat
    }

    /// On how many squares a side can make a threat.
    pub fn stock(&self, side: Side, threat: Threat) -> u16 {
        self.totals.threats[side][threat as usize]
    }

    /// The squares on which a side makes a four or better.
    pub fn forcing(&self, side: Side) -> Cells {
        self.totals.forcing[side]
    }

    /// The squares on which a side makes `threat`, which is a four or better.
    pub fn making(&self, side: Side, threat: Threat) -> impl Iterator<Item = Cell> {
        self.forcing(side).iter().filter(move |&cell| self.threat(cell, side) == threat)
    }

    /// The squares on which a side would complete a line, once it has played `cell`.
    pub fn completions(&self, cell: Cell, side: Side) -> Cells {
        let shapes = self.star(cell, side).shapes();
        let fours = lines_of(cell)
            .into_iter()
            .enumerate()
            .filter(|&(direction, _)| shapes[direction] >= Shape::Four);
        let cells = fours.flat_map(|(direction, (line, bit))| {
            let view = self.view(direction, line, bit);
            let last = shape::gaps(view[side], view[side ^ 1], self.win)
                .filter(|gap| gap.is_power_of_two());
            last.map(move |gap| {
                let along = gap.trailing_zeros() as isize + 1 - self.win as isize;
                cell.wrapping_add_signed(along * STEPS[direction])
            })
        });
        cells.collect()
    }

    /// The sides in the order of their roles: to move, then waiting.
    pub fn roles(&self) -> [(usize, Side); ROLES] {
        [(0, self.turn), (1, self.turn ^ 1)]
    }

    /// The weights that apply for how many threats of each kind the sides hold.
    pub fn stock_weights(&self) -> impl Iterator<Item = usize> {
        self.roles().into_iter().flat_map(|(role, side)| {
            let counts = self.totals.threats[side].into_iter().enumerate();
            counts.map(move |(threat, count)| weights::stock(role, threat, count))
        })
    }

    /// An estimate of the position, for the side to move.
    pub fn evaluate(&self) -> i32 {
        let shapes: i32 =
            self.roles().iter().map(|&(role, side)| self.totals.value[side][role]).sum();
        let stocks: i32 = self.stock_weights().map(|index| self.weights.list[index]).sum();
        (shapes + stocks) / GRAIN
    }

    /// How promising a move looks before it is searched.
    #[inline]
    pub fn urge(&self, cell: Cell) -> i32 {
        let urge = |(role, side): (usize, Side)| -> i32 {
            let follow =
                self.recent(side).map_or(0, |recent| self.weights.follow(role, recent, cell));
            i32::from(self.weights.of(self.stars[cell][side]).urge[role]) + i32::from(follow)
        };
        self.roles().into_iter().map(urge).sum()
    }
}

/// Spreads a small number over 64 bits, in place of a table of random keys.
fn scramble(number: u64) -> u64 {
    let mixed = u128::from(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 0x5851_f42d_4c95_7f2d);
    let square = mixed * (mixed ^ 0xd6e8_feb8_6659_fd93);
    (square >> 64) as u64 ^ square as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn wins_in_one_match_the_rules_through_moves_and_undos_at_every_line_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (size, win) in [(5, 3), (6, 4), (9, 5), (8, 6), (9, 9), (19, 5), (19, 7), (19, 19)] {
            let mut position = Position::new(Rules::classic(size, win).unwrap(), Mark::X);
            let mut board = Board::of(&position);
            while let Some(square) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
                board.play(board.empty().iter().last().unwrap());
                board.undo();
                assert_eq!(board.key(), Board::of(&position).key());
                for (side, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
                    let wins =
                        position.legal_moves().filter(|&at| position.completes_line(at, mark));
                    assert!(board.making(side, Threat::Five).eq(wins.map(cell)));
                }
                board.play(cell(square));
                position.play(square).unwrap();
            }
        }
    }
}
