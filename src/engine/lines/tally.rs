//! What one side's shapes add up to, in a form that a move can update in a few registers.

use super::{
    shape::{THREATS, Threat},
    weights::{ROLES, Worth},
};

/// Enough to count every square of the largest board.
const BITS: usize = 12;

/// One square with each kind of threat.
static UNITS: [u128; 16] = {
    let (mut units, mut threat) = ([0; 16], 0);
    while threat < THREATS {
        units[threat] = 1 << (BITS * threat);
        threat += 1;
    }
    units
};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub value: [i32; ROLES],
    /// On how many squares each threat can be made, side by side.
    threats: u128,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, worth: Worth) {
        self.value = [0, 1].map(|role| self.value[role] + i32::from(worth.value[role]));
        self.threats += UNITS[worth.threat as usize];
    }

    #[inline]
    pub fn remove(&mut self, worth: Worth) {
        self.value = [0, 1].map(|role| self.value[role] - i32::from(worth.value[role]));
        self.threats -= UNITS[worth.threat as usize];
    }

    #[inline]
    pub fn count(&self, threat: Threat) -> u16 {
        self.count_at(threat as usize)
    }

    #[inline]
    pub fn count_at(&self, index: usize) -> u16 {
        (self.threats >> (BITS * index)) as u16 & ((1 << BITS) - 1)
    }
}
