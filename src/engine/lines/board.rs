//! A board that keeps every empty square's shapes up to date as moves are made and taken back.

use super::{
    cells::{AREA, Cell, Cells, WIDTH, cell, square},
    shape::{Classifier, Goal, Shape, Star, THREATS, Threat},
    tally::Tally,
    weights::{self, GRAIN, ROLES, Weights, Worth},
};
use crate::{
    engine::transposition::scramble,
    rules::{
        Mark, Position, Square,
        renju::{self, View},
    },
};

/// 0 for X and 1 for O.
pub type Side = usize;

const MARKS: [Mark; 2] = [Mark::X, Mark::O];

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

fn mark_key(cell: Cell, side: Side) -> u64 {
    scramble((2 * cell + side + 1) as u64)
}

/// Sums over the empty squares. Small enough to copy at every move, which makes undoing easy.
#[derive(Clone, Copy, Default)]
struct Totals {
    key: u64,
    tallies: [Tally; 2],
    /// Where each side can make a four or better.
    forcing: [Cells; 2],
    empty: Cells,
    near: Cells,
    /// Each side's last move.
    recent: [Option<u16>; 2],
}

/// What a mark on a square would make, and what that is worth.
#[derive(Clone, Copy, Default)]
struct Prospect {
    star: Star,
    worth: Worth,
}

pub struct Board {
    /// X's and O's.
    weights: [&'static Weights; 2],
    /// The side that has forbidden moves.
    restricted: Option<Side>,
    classifier: Classifier,
    size: usize,
    goal: Goal,
    turn: Side,
    /// Both sides' marks on each line of each direction. Squares off the board are set for both.
    lines: [[[u64; 2]; 2 * WIDTH]; 4],
    prospects: [[Prospect; AREA]; 2],
    totals: Totals,
    /// For each move: its cell, and the totals and the length of `changes` before it.
    history: Vec<(Cell, Totals, [usize; 2])>,
    changes: [Vec<(u16, Prospect)>; 2],
    /// Room for each side's squares that one move changes.
    reshaped: [[(u16, Star); 8 * WIDTH]; 2],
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
        let goal = Goal::of(rules);
        Self::new(Weights::fitted(goal.rule), rules.size(), goal, &marks, side(position.turn()))
    }

    /// A board with `marks`, oldest first, which must be on it and each on a cell of its own.
    pub fn new(
        weights: [&'static Weights; 2],
        size: usize,
        goal: Goal,
        marks: &[(Cell, Side)],
        turn: Side,
    ) -> Self {
        let empty: Cells = (0..size * WIDTH).filter(|cell| cell % WIDTH < size).collect();
        let mut board = Self {
            weights,
            restricted: goal.rule.restricted().map(|mark| mark as Side),
            classifier: Classifier::new(goal),
            size,
            goal,
            turn,
            lines: [[[u64::MAX; 2]; 2 * WIDTH]; 4],
            prospects: [[Prospect::default(); AREA]; 2],
            totals: Totals {
                key: scramble((size << 24 | goal.win << 16 | (goal.rule as usize) << 14) as u64),
                empty,
                ..Totals::default()
            },
            history: Vec::new(),
            changes: Default::default(),
            reshaped: [[Default::default(); 8 * WIDTH]; 2],
        };
        for cell in empty.iter() {
            (0..2).for_each(|side| board.flip_mark(cell, side));
        }
        for cell in empty.iter() {
            let mut stars = [Star::default(); 2];
            for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
                let [x, o] = board.view(direction, line, bit);
                let shapes = board.classifier.shapes(x, o);
                stars = [0, 1].map(|side| stars[side].with(direction, shapes[side]));
            }
            for (side, star) in stars.into_iter().enumerate() {
                let worth = weights[side].of(star);
                board.prospects[side][cell] = Prospect { star, worth };
                board.totals.tallies[side].add(worth);
                board.totals.forcing[side].flip_if(cell, worth.threat >= Threat::Four);
            }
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
        self.history.push((cell, self.totals, self.changes.each_ref().map(Vec::len)));
        self.turn ^= 1;
        self.flip_mark(cell, side);
        self.totals.key ^= mark_key(cell, side);
        self.totals.empty.flip(cell);
        self.totals.near = self.totals.near | Cells::around(cell);
        self.totals.recent[side] = Some(cell as u16);
        for side in 0..2 {
            let gone = self.prospects[side][cell].worth;
            self.totals.tallies[side].remove(gone);
            self.totals.forcing[side].flip_if(cell, gone.threat >= Threat::Four);
        }
        let classifier = self.classifier;
        match classifier.table() {
            Some(table) => self.reshape(cell, |x, o| table.shapes(x, o)),
            None => self.reshape(cell, |x, o| classifier.shapes(x, o)),
        }
    }

    /// Updates the empty squares in line with a new mark.
    #[inline]
    fn reshape(&mut self, cell: Cell, shapes: impl Fn(u64, u64) -> [u8; 2]) {
        let (mask, reach) = (self.view_mask(), self.goal.reach());
        let mut found = [0; 2];
        for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
            let [x, o] = self.lines[direction][line];
            let first = cell as isize - (bit - reach) as isize * STEPS[direction];
            let mut empty = (!(x | o) & mask << (bit - reach)) >> reach;
            while empty != 0 {
                let place = empty.trailing_zeros();
                empty &= empty - 1;
                let other = (first + place as isize * STEPS[direction]) as usize;
                let shapes = shapes(x >> place & mask, o >> place & mask);
                for side in 0..2 {
                    let old = self.prospects[side][other].star;
                    let new = old.with(direction, shapes[side]);
                    // Has no branch, because it cannot be predicted.
                    self.reshaped[side][found[side]] = (other as u16, new);
                    found[side] += usize::from(new != old);
                }
            }
        }
        self.revalue(0, found[0]);
        self.revalue(1, found[1]);
    }

    /// Takes up the first `count` of a side's reshaped squares.
    #[inline(always)]
    fn revalue(&mut self, side: Side, count: usize) {
        let (mut tally, forcing) = (self.totals.tallies[side], &mut self.totals.forcing[side]);
        let (prospects, weights) = (&mut self.prospects[side], self.weights[side]);
        let changes = &mut self.changes[side];
        for &(cell, star) in &self.reshaped[side][..count] {
            let new = Prospect { star, worth: weights.of(star) };
            let old = std::mem::replace(&mut prospects[usize::from(cell)], new);
            tally.remove(old.worth);
            tally.add(new.worth);
            forcing.flip_if(
                cell.into(),
                (old.worth.threat >= Threat::Four) != (new.worth.threat >= Threat::Four),
            );
            changes.push((cell, old));
        }
        self.totals.tallies[side] = tally;
    }

    pub fn undo(&mut self) {
        let Some((cell, totals, changes)) = self.history.pop() else { return };
        self.turn ^= 1;
        self.flip_mark(cell, self.turn);
        self.totals = totals;
        for (side, kept) in changes.into_iter().enumerate() {
            for (cell, old) in self.changes[side].drain(kept..) {
                self.prospects[side][usize::from(cell)] = old;
            }
        }
    }

    fn flip_mark(&mut self, cell: Cell, side: Side) {
        for (direction, (line, bit)) in lines_of(cell).into_iter().enumerate() {
            self.lines[direction][line][side] ^= 1 << bit;
        }
    }

    fn view_mask(&self) -> u64 {
        (1 << self.goal.width()) - 1
    }

    #[inline]
    fn view(&self, direction: usize, line: usize, bit: usize) -> [u64; 2] {
        self.lines[direction][line]
            .map(|marks| marks >> (bit - self.goal.reach()) & self.view_mask())
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn key(&self) -> u64 {
        if self.turn == 0 { self.totals.key } else { !self.totals.key }
    }

    /// The key that playing `cell` would give.
    pub fn key_after(&self, cell: Cell) -> u64 {
        !(self.key() ^ mark_key(cell, self.turn))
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
        self.prospects[side][cell].star
    }

    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.prospects[side][cell].worth.threat
    }

    /// On how many squares a side can make a threat.
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.totals.tallies[side].count(threat)
    }

    /// The squares on which a side makes a four or better.
    pub fn forcing(&self, side: Side) -> Cells {
        self.totals.forcing[side]
    }

    /// The squares on which a side makes `threat`, which is a four or better.
    pub fn making(&self, side: Side, threat: Threat) -> impl Iterator<Item = Cell> {
        self.forcing(side).iter().filter(move |&cell| self.threat(cell, side) == threat)
    }

    pub fn is_restricted(&self, side: Side) -> bool {
        self.restricted == Some(side)
    }

    /// Whether a side would lose by playing on an empty square.
    #[inline]
    pub fn is_forbidden(&self, cell: Cell, side: Side) -> bool {
        self.is_restricted(side) && self.is_foul(cell, side)
    }

    fn is_foul(&self, cell: Cell, side: Side) -> bool {
        // Most squares are ruled out by their shapes. An overline has no way to five, and so is dead.
        let is_suspect = self.threat(cell, side) >= Threat::DoubleThree
            || self.star(cell, side).shapes().contains(&Shape::Dead);
        is_suspect && renju::foul_at(square(cell), &|point| self.views_from(point)).is_some()
    }

    fn views_from(&self, point: Square) -> [View; 4] {
        let lines = lines_of(cell(point));
        std::array::from_fn(|direction| {
            let [x, o] = self.view(direction, lines[direction].0, lines[direction].1);
            View { black: (x & !o) as u16, blocked: o as u16 }
        })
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
            let last = self
                .goal
                .gaps(MARKS[side], view[side], view[side ^ 1])
                .filter(|gap| gap.is_power_of_two());
            last.map(move |gap| {
                let along = gap.trailing_zeros() as isize - self.goal.reach() as isize;
                cell.wrapping_add_signed(along * STEPS[direction])
            })
        });
        cells.collect()
    }

    /// The sides in the order of their roles: to move, then waiting.
    pub fn roles(&self) -> [(usize, Side); ROLES] {
        [(0, self.turn), (1, self.turn ^ 1)]
    }

    pub fn tally(&self, side: Side) -> &Tally {
        &self.totals.tallies[side]
    }

    /// An estimate of the position, for the side to move.
    pub fn evaluate(&self) -> i32 {
        let mut sum = 0;
        for (role, side) in self.roles() {
            let (tally, weights) = (self.tally(side), &self.weights[side].list);
            sum += tally.value[role];
            for threat in 0..THREATS {
                sum += weights[weights::threat_count(role, threat, tally.count_at(threat))];
            }
        }
        sum / GRAIN
    }

    /// How promising each move looks before it is searched.
    #[inline]
    pub fn policy(&self) -> impl Fn(Cell) -> i32 {
        let [mover, waiter] = [self.turn, self.turn ^ 1];
        let [own, theirs] = [mover, waiter].map(|side| &self.prospects[side]);
        let (after_own, after_theirs) = (
            self.weights[mover].follow(0, self.recent(mover)),
            self.weights[waiter].follow(1, self.recent(waiter)),
        );
        move |cell| {
            let shapes =
                i32::from(own[cell].worth.policy[0]) + i32::from(theirs[cell].worth.policy[1]);
            shapes + i32::from(after_own[cell]) + i32::from(after_theirs[cell])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn wins_in_one_and_forbidden_points_match_the_rules_through_moves_and_undos_at_every_line_length()
     {
        let mut rng = fastrand::Rng::with_seed(1);
        let shapes = [(5, 3), (6, 4), (9, 5), (8, 6), (9, 9), (19, 5), (19, 7), (19, 19)];
        for rules in shapes
            .into_iter()
            .flat_map(|(size, win)| [Rules::classic(size, win), Rules::exact(size, win)])
            .chain([Some(Rules::RENJU); 5])
        {
            let mut position = Position::new(rules.unwrap(), Mark::X);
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
                let forbidden = board.empty().iter().filter(|&at| board.is_forbidden(at, 0));
                assert!(forbidden.eq(position.forbidden_points().map(cell)));
                board.play(cell(square));
                position.play(square).unwrap();
            }
        }
    }
}
