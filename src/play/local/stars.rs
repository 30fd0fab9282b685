//! The stars that are earned against the computer: one for each level of each preset.

use crate::{
    play::{Keyword, Preset},
    rules::Difficulty,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    pub game: Preset,
    pub level: Difficulty,
}

/// A bit for each star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(pub u64);

impl Star {
    /// From the easiest.
    pub fn all_of(game: Preset) -> impl Iterator<Item = Self> {
        Difficulty::ladder(game.rules()).iter().map(move |&level| Self { game, level })
    }

    fn bit(self) -> u64 {
        1 << (self.game as usize * Difficulty::ALL.len() + self.level as usize)
    }
}

impl Stars {
    pub fn has(self, star: Star) -> bool {
        self.0 & star.bit() != 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, stars: impl IntoIterator<Item = Star>) -> Self {
        Self(stars.into_iter().fold(self.0, |bits, star| bits | star.bit()))
    }

    /// The first that is missing above this one, or else in the games that follow, and round again.
    pub fn next_after(self, last: Star) -> Option<Star> {
        let all = || Preset::ALL.iter().copied().flat_map(Star::all_of);
        all().skip_while(|&star| star != last).chain(all()).find(|&star| !self.has(star))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_star_is_higher_then_in_the_next_game_and_at_last_one_that_was_passed_over() {
        let hard = Star { game: Preset::Three, level: Difficulty::Hard };
        let (mut stars, mut last, mut order) = (Stars::default().with([hard]), hard, Vec::new());
        while let Some(next) = stars.next_after(last) {
            (stars, last) = (stars.with([next]), next);
            order.push(format!("{} {}", next.game.word(), next.level.word()));
        }
        assert_eq!(
            order[..4],
            ["vanishing easy", "vanishing medium", "vanishing hard", "ultimate easy"]
        );
        assert_eq!(order[order.len() - 2..], ["3x3 easy", "3x3 medium"]);
        assert_eq!(stars.count(), order.len() + 1);
    }
}
