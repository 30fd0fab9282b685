//! Renju, by the rules of the Renju International Federation. Black, who is X, wins only by exactly five, and
//! otherwise loses by a move that makes an overline, two fours or two threes.

use super::{FixedBoard, LineRule, VariantSpec, classic};
use crate::rules::{DIRECTIONS, Square};

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: Some(FixedBoard { size: 15, win: 5 }),
    line_rule: LineRule::Renju,
    ..classic::SPEC
};

const FIVE: u32 = 5;
/// How far along a line a stone can bear on a point.
pub const REACH: isize = 5;
const MIDDLE: u16 = 1 << REACH;

/// What makes a move forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    Overline,
    TwoFours,
    TwoThrees,
}

/// The points within [`REACH`] of one, along one line: a bit for each.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub black: u16,
    /// A white stone, or off the board.
    pub blocked: u16,
}

impl View {
    fn with(self, points: u16) -> Self {
        Self { black: self.black | points, ..self }
    }

    /// The length of the unbroken run of black stones through the middle.
    fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// Those that can be in a five with the middle.
    fn empty_points(self) -> impl Iterator<Item = u16> {
        (1..2 * REACH).map(|at| 1 << at).filter(move |at| (self.black | self.blocked) & at == 0)
    }

    /// The points that would make exactly five.
    fn completions(self) -> u16 {
        self.empty_points().filter(|&at| self.with(at).run() == FIVE).sum()
    }

    /// Four in a row, which either end makes five.
    fn is_straight_four(self) -> bool {
        self.run() == FIVE - 1 && self.completions().count_ones() == 2
    }

    /// Two fours may lie in one line, but a straight four is only one.
    fn fours(self) -> u32 {
        if self.is_straight_four() { 1 } else { self.completions().count_ones() }
    }

    /// How far from the middle each point is that would make a straight four of a three.
    fn extensions(self) -> impl Iterator<Item = isize> {
        let is_three = self.black.count_ones() >= 3 && self.completions() == 0;
        let points =
            self.empty_points().filter(move |&at| is_three && self.with(at).is_straight_four());
        points.map(|at| at.trailing_zeros() as isize - REACH)
    }
}

/// Why Black may not play on an empty point, if so. `look` gives the view from a point along each of
/// [`DIRECTIONS`], so that a position and the search's own board are judged by this one function.
pub fn foul_at(point: Square, look: &impl Fn(Square) -> [View; 4]) -> Option<Foul> {
    match judge(point, &[], look) {
        Ruling::Forbidden(foul) => Some(foul),
        Ruling::Five | Ruling::Allowed => None,
    }
}

#[derive(PartialEq)]
enum Ruling {
    Five,
    Forbidden(Foul),
    Allowed,
}

/// `supposed` are black stones that are not on the board yet.
fn judge(point: Square, supposed: &[Square], look: &impl Fn(Square) -> [View; 4]) -> Ruling {
    let mut views = look(point);
    for (view, direction) in views.iter_mut().zip(DIRECTIONS) {
        let in_view = supposed.iter().filter_map(|&stone| place_in_view(point, direction, stone));
        *view = view.with(MIDDLE | in_view.sum::<u16>());
    }
    if views.iter().any(|view| view.run() == FIVE) {
        return Ruling::Five;
    }
    if views.iter().any(|view| view.run() > FIVE) {
        return Ruling::Forbidden(Foul::Overline);
    }
    // A three or a four takes three stones, and most points are in line with fewer.
    let lines =
        || views.into_iter().zip(DIRECTIONS).filter(|(view, _)| view.black.count_ones() >= 3);
    if lines().map(|(view, _)| view.fours()).sum::<u32>() >= 2 {
        return Ruling::Forbidden(Foul::TwoFours);
    }
    if lines().filter(|(view, _)| view.extensions().next().is_some()).count() < 2 {
        return Ruling::Allowed;
    }
    // A three counts only if Black may make its straight four, by a move that is not a five as well.
    let supposed = [supposed, &[point]].concat();
    let threes = lines().filter(|&(view, direction)| {
        let mut points =
            view.extensions().filter_map(|steps| point.step(direction, steps, usize::MAX));
        points.any(|next| judge(next, &supposed, look) == Ruling::Allowed)
    });
    if threes.count() >= 2 { Ruling::Forbidden(Foul::TwoThrees) } else { Ruling::Allowed }
}

/// A stone's bit in the view from a point, if it is in that view.
fn place_in_view(point: Square, direction: (isize, isize), stone: Square) -> Option<u16> {
    let steps =
        (-REACH..=REACH).find(|&steps| point.step(direction, steps, usize::MAX) == Some(stone));
    steps.map(|steps| 1 << (REACH + steps))
}
