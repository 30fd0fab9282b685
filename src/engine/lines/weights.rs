//! What shapes are worth. The numbers in `weights.txt` and `renju_weights.txt` are fitted to self-play by `tune`.

use std::sync::LazyLock;

use super::{
    cells::{AREA, Cell, apart},
    shape::{SHAPES, Star, THREATS, Threat},
};
use crate::rules::LineRule;

/// Weights come in two roles: for the side to move, and for the side that waits.
pub const ROLES: usize = 2;
/// Unordered pairs of shapes.
pub const PAIRS: usize = SHAPES.len() * (SHAPES.len() + 1) / 2;
/// Unordered sets of four shapes.
pub const STARS: usize = PAIRS * (SHAPES.len() + 2) * (SHAPES.len() + 3) / 12;
/// Having none, one, two, or more squares with a given threat.
pub const AMOUNTS: usize = 4;
/// Kinds of distance from a recent move.
pub const REACHES: usize = 10;

// Where each group starts in the list of weights.
pub const VALUE: usize = 0;
pub const THREAT_COUNT: usize = VALUE + ROLES * PAIRS;
pub const POLICY: usize = THREAT_COUNT + ROLES * THREATS * AMOUNTS;
pub const FOLLOW: usize = POLICY + ROLES * PAIRS;
pub const STAR_VALUE: usize = FOLLOW + ROLES * REACHES;
pub const STAR_POLICY: usize = STAR_VALUE + ROLES * STARS;
pub const COUNT: usize = STAR_POLICY + ROLES * STARS;

/// Summed weights are divided by this, which leaves room for fine steps in whole numbers.
pub const GRAIN: i32 = 16;

/// What one side's shapes at a square mean, in each role.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Worth {
    /// Its share of the position's value.
    pub value: [i16; ROLES],
    /// How strongly it draws the next move.
    pub policy: [i8; ROLES],
    pub threat: Threat,
}

pub struct Weights {
    pub list: [i32; COUNT],
    /// By the pair of shapes across and down, then the diagonal pair. It is small enough to stay in the cache.
    by_pairs: Box<[[Worth; PAIRS]; PAIRS]>,
    pair_of: [u8; 256],
    by_cells: Vec<[[i8; AREA]; ROLES]>,
}

impl Weights {
    /// X's and O's. They differ only where the sides' rules do.
    pub fn fitted(rule: LineRule) -> [&'static Self; 2] {
        static GOMOKU: LazyLock<Vec<Weights>> =
            LazyLock::new(|| Weights::parse(include_str!("weights.txt")));
        static RENJU: LazyLock<Vec<Weights>> =
            LazyLock::new(|| Weights::parse(include_str!("renju_weights.txt")));
        match rule {
            LineRule::AtLeast | LineRule::Exact => [&GOMOKU[0]; 2],
            LineRule::Renju => [&RENJU[0], &RENJU[1]],
        }
    }

    fn parse(text: &str) -> Vec<Self> {
        let numbers: Vec<i32> =
            text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        numbers.chunks(COUNT).map(Self::new).collect()
    }

    pub fn new(list: &[i32]) -> Self {
        let list: [i32; COUNT] = list.try_into().expect("the right number of weights");
        let worth = |star: Star| -> Worth {
            let sum = |groups: Groups| -> [i32; ROLES] {
                [0, 1].map(|role| groups.of(role, star).iter().map(|&index| list[index]).sum())
            };
            Worth {
                value: sum(Groups::VALUES).map(|value| value.clamp(-30_000, 30_000) as i16),
                policy: sum(Groups::POLICIES).map(|policy| (policy / GRAIN).clamp(-127, 127) as i8),
                threat: Threat::of(star),
            }
        };
        let pair_of = std::array::from_fn(|byte| pairs(Star(byte as u16))[0] as u8);
        let mut by_pairs = Box::new([[Worth::default(); PAIRS]; PAIRS]);
        let halves =
            || (0..SHAPES.len() as u8).flat_map(|high| (0..=high).map(move |low| high << 4 | low));
        for (row, straight) in by_pairs.iter_mut().zip(halves()) {
            for (entry, diagonal) in row.iter_mut().zip(halves()) {
                *entry = worth(Star(u16::from_le_bytes([straight, diagonal])));
            }
        }
        let from = |recent: Cell| -> [[i8; AREA]; ROLES] {
            [0, 1].map(|role| {
                std::array::from_fn(|cell| (list[follow(role, recent, cell)] / GRAIN) as i8)
            })
        };
        let by_cells = (0..AREA).map(from).collect();
        Self { by_cells, by_pairs, pair_of, list }
    }

    #[inline]
    pub fn of(&self, star: Star) -> Worth {
        let [a, b] = star.0.to_le_bytes().map(|byte| usize::from(self.pair_of[usize::from(byte)]));
        self.by_pairs[a][b]
    }

    #[inline]
    pub fn follow(&self, role: usize, recent: Option<Cell>) -> &[i8; AREA] {
        recent.map_or(&[0; AREA], |recent| &self.by_cells[recent][role])
    }
}

/// Where the weights for pairs of shapes start, and those for whole stars.
#[derive(Clone, Copy)]
pub struct Groups(usize, usize);

impl Groups {
    pub const VALUES: Self = Self(VALUE, STAR_VALUE);
    pub const POLICIES: Self = Self(POLICY, STAR_POLICY);

    /// A square has a weight for each two of its four lines, and one that corrects their sum.
    pub fn of(self, role: usize, star: Star) -> [usize; 7] {
        let mut indexes = [self.1 + role * STARS + whole(star); 7];
        for (index, pair) in indexes.iter_mut().zip(pairs(star)) {
            *index = self.0 + role * PAIRS + pair;
        }
        indexes
    }
}

/// A star's place among all stars, whatever the order of its lines.
fn whole(star: Star) -> usize {
    let mut shapes = star.shapes().map(|shape| shape as usize);
    shapes.sort_unstable();
    let [a, b, c, d] = shapes;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

fn pairs(star: Star) -> [usize; 6] {
    let shapes = star.shapes().map(|shape| shape as usize);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        let (low, high) = (shapes[a].min(shapes[b]), shapes[a].max(shapes[b]));
        high * (high + 1) / 2 + low
    })
}

/// The weight for a role having `count` squares with the threat of this index.
pub fn threat_count(role: usize, threat: usize, count: u16) -> usize {
    THREAT_COUNT + (role * THREATS + threat) * AMOUNTS + usize::from(count).min(AMOUNTS - 1)
}

/// The weight for playing `cell` when a role last played `recent`.
pub fn follow(role: usize, recent: Cell, cell: Cell) -> usize {
    let (across, down) = apart(recent, cell);
    let distance = across.max(down);
    let reach = match distance {
        0..=4 if across == 0 || down == 0 || across == down => distance,
        0..=5 => distance + 3,
        _ => REACHES - 1,
    };
    FOLLOW + role * REACHES + reach
}
