//! Sets of places on a 3×3 grid: the squares of a small board, or the boards of the large one.

use crate::rules::LINES_3X3;

/// A bit for each place, in reading order.
pub type Places = u16;

pub const ALL: Places = 0x1ff;

/// What is known of each set, worked out at compile time.
#[derive(Clone, Copy)]
struct Facts {
    completing: Places,
    on_lines: Places,
}

static FACTS: [Facts; 512] = {
    let mut facts = [Facts { completing: 0, on_lines: 0 }; 512];
    let mut index = 0;
    while index < facts.len() * LINES_3X3.len() {
        let (set, [a, b, c]) = (index / LINES_3X3.len(), LINES_3X3[index % LINES_3X3.len()]);
        let line: Places = 1 << a | 1 << b | 1 << c;
        match line & !(set as Places) {
            0 => facts[set].on_lines |= line,
            gap if gap.is_power_of_two() => facts[set].completing |= gap,
            _ => {}
        }
        index += 1;
    }
    facts
};

/// The places that would each add a line to a set.
#[inline]
pub fn completing(set: Places) -> Places {
    FACTS[usize::from(set & ALL)].completing
}

/// The members of a set that lie on a line which is wholly within it.
#[inline]
pub fn on_lines(set: Places) -> Places {
    FACTS[usize::from(set & ALL)].on_lines
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left: u64 = set.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}
