//! What a mark on an empty square would make along one line, and what its four lines add up to.
//!
//! The names come from five in a row, but only the number of marks still missing matters: at any
//! line length a "four" lacks one mark and a "three" lacks two. A shape is open if it can be
//! completed in two ways that a single reply cannot both stop.

use std::sync::OnceLock;

use crate::rules::{LineRule, Mark, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use Shape::*;

pub const SHAPES: [Shape; 13] = [
    Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four,
    OpenFour, Five,
];

/// The line that wins.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub win: usize,
    pub rule: LineRule,
}

impl Goal {
    pub fn of(rules: Rules) -> Self {
        Self { win: rules.win(), rule: rules.spec().line_rule }
    }

    /// Whether a longer line is no win for a side.
    fn is_exact(self, side: Mark) -> bool {
        !self.rule.counts_overline(side)
    }

    /// How far along a line a mark can bear on a square.
    pub fn reach(self) -> usize {
        self.win - 1 + usize::from(self.is_exact(Mark::X) || self.is_exact(Mark::O))
    }

    /// The length of a view: the squares within reach of the one in question, a bit each.
    pub fn width(self) -> usize {
        2 * self.reach() + 1
    }

    /// The squares still missing from each place where a line fits through the middle of a view.
    /// A square off the board is both `own` and `blocked`.
    pub fn gaps(self, side: Mark, own: u64, blocked: u64) -> impl Iterator<Item = u64> {
        let (own, first) = (own & !blocked | 1 << self.reach(), self.reach() + 1 - self.win);
        let is_exact = self.is_exact(side);
        let places = (first..first + self.win).map(move |start| ((1 << self.win) - 1) << start);
        let is_overlong =
            move |place: u64| is_exact && (place << 1 | place >> 1) & !place & own != 0;
        places
            .filter(move |&place| place & blocked == 0 && !is_overlong(place))
            .map(move |place| place & !own)
    }
}

fn classify(side: Mark, own: u64, blocked: u64, goal: Goal) -> Shape {
    let (mut missing, mut ways, mut previous) = (u32::MAX, 0, 0);
    for gap in goal.gaps(side, own, blocked) {
        if gap.count_ones() < missing {
            (missing, ways) = (gap.count_ones(), 1);
        } else if gap.count_ones() > missing {
            continue;
        } else if (gap ^ previous).count_ones() == 2 {
            ways += 1;
        }
        previous = gap;
    }
    match (missing, ways) {
        (_, 0) => Dead,
        (0, _) => Five,
        (1, 1) => Four,
        (1, _) => OpenFour,
        (2, 1) => Three,
        (2, 2) => OpenThree,
        (2, _) => WideThree,
        (3, 1) => Two,
        (3, 2) => OpenTwo,
        (3, 3) => WideTwo,
        (3, _) => WidestTwo,
        // On long lines, joining one's own marks is still better than starting afresh.
        _ if missing + 1 < goal.win as u32 => Two,
        (_, 1) => One,
        _ => OpenOne,
    }
}

/// Tells both sides' shapes from a view in which squares off the board are set for both.
#[derive(Clone, Copy)]
pub struct Classifier {
    goal: Goal,
    /// Every answer, where views are short enough to list.
    table: Option<&'static [u8]>,
}

impl Classifier {
    pub fn new(goal: Goal) -> Self {
        static TABLES: [[OnceLock<Vec<u8>>; 3]; 6] = [const { [const { OnceLock::new() }; 3] }; 6];
        let (slow, width) = (Self { goal, table: None }, goal.width());
        let list = || -> Vec<u8> {
            let mut packed = vec![0; 1 << (2 * width)];
            // Only empty squares are asked about.
            let views = || (0..1 << width).filter(|view: &u64| view >> goal.reach() & 1 == 0);
            for (x, o) in views().flat_map(|o| views().map(move |x| (x, o))) {
                let [of_x, of_o] = slow.shapes(x, o);
                packed[(x | o << width) as usize] = of_x | of_o << 4;
            }
            packed
        };
        let table = TABLES.get(goal.win).map(|[at_least, exact, renju]| match goal.rule {
            LineRule::AtLeast => at_least,
            LineRule::Exact => exact,
            LineRule::Renju => renju,
        });
        Self { goal, table: table.map(|table| table.get_or_init(list).as_slice()) }
    }

    pub fn table(self) -> Option<ShapeTable> {
        self.table.map(|packed| ShapeTable { packed, width: self.goal.width() })
    }

    /// The shapes of X and O, as indexes into [`SHAPES`].
    pub fn shapes(self, x: u64, o: u64) -> [u8; 2] {
        match self.table() {
            Some(table) => table.shapes(x, o),
            None => {
                [classify(Mark::X, x, o, self.goal) as u8, classify(Mark::O, o, x, self.goal) as u8]
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct ShapeTable {
    packed: &'static [u8],
    width: usize,
}

impl ShapeTable {
    #[inline]
    pub fn shapes(self, x: u64, o: u64) -> [u8; 2] {
        let both = self.packed[(x | o << self.width) as usize];
        [both & 15, both >> 4]
    }
}

/// One side's shapes at a square, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Star(pub u16);

impl Star {
    pub fn with(self, direction: usize, shape: u8) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | u16::from(shape) << (4 * direction))
    }

    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| *SHAPES.get(usize::from(self.0 >> shift & 15)).unwrap_or(&Dead))
    }

    pub fn open_threes(self) -> usize {
        self.shapes().iter().filter(|shape| matches!(shape, OpenThree | WideThree)).count()
    }
}

/// How forcing a move is, from its two best lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Quiet,
    /// Two lines that are each a move short of forcing.
    Build,
    Three,
    ThreePlus,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

impl Threat {
    pub fn of(star: Star) -> Self {
        let mut shapes = star.shapes();
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::Unstoppable,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, second) if second >= OpenTwo => Self::FourPlus,
            (Four, _) => Self::Four,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, second) if second >= OpenTwo => Self::ThreePlus,
            (OpenThree | WideThree, _) => Self::Three,
            (_, second) if second >= OpenTwo => Self::Build,
            _ => Self::Quiet,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_are_named_by_what_is_missing() {
        for (view, shape) in [
            ("..xx*xx..", Five),
            ("..xx*x...", OpenFour),
            ("x.xx*o...", Four),
            (".x.x*x.x.", OpenFour),
            ("oxxx*....", Four),
            ("...x*x...", WideThree),
            ("..x.*x...", OpenThree),
            (".o.x*x.o.", Three),
            ("....*x...", WidestTwo),
            ("..ox*xxo.", Dead),
            (".x*..", OpenFour),
            ("...xxx*x.....", WideThree),
        ] {
            assert_eq!(
                shape_in(view, Goal { win: view.len().div_ceil(2), rule: LineRule::AtLeast }),
                shape,
                "{view}"
            );
        }
    }

    #[test]
    fn under_exact_five_what_would_make_six_is_no_threat() {
        for (view, shape) in [
            ("...xx*xx...", Five),
            ("..xxx*xx...", Dead),
            ("x.xxx*.....", Four),
            ("x.xxx*o....", Dead),
            ("x.xxx*.x...", Dead),
            ("..x.x*x.x..", OpenFour),
        ] {
            assert_eq!(shape_in(view, Goal { win: 5, rule: LineRule::Exact }), shape, "{view}");
        }
    }

    fn shape_in(view: &str, goal: Goal) -> Shape {
        let bits = |mark| view.bytes().fold(0, |bits, c| bits << 1 | u64::from(c == mark));
        SHAPES[usize::from(Classifier::new(goal).shapes(bits(b'x'), bits(b'o'))[0])]
    }
}
