//! What shapes are worth. The numbers in `weights.txt` are fitted to self-play by `tune`.

use std::sync::LazyLock;

use super::{
    cells::{AREA, Cell, apart},
    shape::{SHAPES, Star, THREATS, Threat},
};

/// Weights come in two roles: for the side to move, and for the side that waits.
pub const ROLES: usize = 2;
/// Unordered pairs of shapes.
pub const PAIRS: usize = SHAPES.len() * (SHAPES.len() + 1) / 2;
/// Having none, one, two, or more squares with a given threat.
pub const STOCKS: usize = 4;
/// Kinds of distance from a recent move.
pub const REACHES: usize = 10;

// Where each group starts in the list of weights.
pub const VALUE: usize = 0;
pub const STOCK: usize = VALUE + ROLES * PAIRS;
pub const URGE: usize = STOCK + ROLES * THREATS * STOCKS;
pub const FOLLOW: usize = URGE + ROLES * PAIRS;
pub const COUNT: usize = FOLLOW + ROLES * REACHES;

/// Summed weights are divided by this, which leaves room for fine steps in whole numbers.
pub const GRAIN: i32 = 16;

/// What one side's shapes at a square mean, in each role.
#[derive(Clone, Copy)]
pub struct Worth {
    /// Its share of the position's value.
    pub value: [i16; ROLES],
    /// How strongly it draws the next move.
    pub urge: [i8; ROLES],
    pub threat: Threat,
}

pub struct Weights {
    pub list: Vec<i32>,
    by_star: Box<[Worth; 1 << 16]>,
    by_cells: Vec<[[i8; ROLES]; AREA]>,
}

impl Weights {
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("weights.txt")));
        &FITTED
    }

    pub fn parse(text: &str) -> Self {
        let numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
        Self::new(numbers.collect())
    }

    pub fn new(list: Vec<i32>) -> Self {
        assert_eq!(list.len(), COUNT, "the number of weights");
        let worth = |star: Star| -> Worth {
            let sum = |group: usize| -> [i32; ROLES] {
                [0, 1].map(|role| {
                    pairs(star).iter().map(|pair| list[group + role * PAIRS + pair]).sum()
                })
            };
            Worth {
                value: sum(VALUE).map(|value| value.clamp(-30_000, 30_000) as i16),
                urge: sum(URGE).map(|urge| (urge / GRAIN).clamp(-127, 127) as i8),
                threat: Threat::of(star),
            }
        };
        let by_star: Box<[Worth]> = (0..=u16::MAX).map(Star).map(worth).collect();
        let from = |recent: Cell| -> [[i8; ROLES]; AREA] {
            std::array::from_fn(|cell| {
                [0, 1].map(|role| (list[follow(role, recent, cell)] / GRAIN) as i8)
            })
        };
        let by_cells = (0..AREA).map(from).collect();
        Self { by_cells, by_star: by_star.try_into().ok().expect("one for each star"), list }
    }

    #[inline]
    pub fn of(&self, star: Star) -> Worth {
        self.by_star[usize::from(star.0)]
    }

    #[inline]
    pub fn follow(&self, role: usize, recent: Cell, cell: Cell) -> i8 {
        self.by_cells[recent][cell][role]
    }
}

/// A square is worth the sum of a weight for each two of its four lines.
pub fn pairs(star: Star) -> [usize; 6] {
    let shapes = star.shapes().map(|shape| shape as usize);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        let (low, high) = (shapes[a].min(shapes[b]), shapes[a].max(shapes[b]));
        high * (high + 1) / 2 + low
    })
}

/// The weight for a role having `count` squares with the threat of this index.
pub fn stock(role: usize, threat: usize, count: u16) -> usize {
    STOCK + (role * THREATS + threat) * STOCKS + usize::from(count).min(STOCKS - 1)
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
