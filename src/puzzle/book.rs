//! The puzzles that the binary carries. A released one never changes its line or its place.

use std::sync::LazyLock;

use super::Day;
use crate::{
    play::{Keyword, Preset, keywords},
    rules::{Game, Mark, read_moves},
};

/// A line is a section, a game, N, and the moves that lead to X's turn.
const TEXT: &str = include_str!("book.txt");
/// The section of the puzzles of the day, which starts on a Monday. The others are the sets.
pub(super) const DAILY: &str = "daily";
/// Whole weeks, and more than a year. After that they come round again.
pub(super) const DAYS: usize = 53 * 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSet {
    Three,
    Vanishing,
    Four,
    Ultimate,
    Gomoku,
}

keywords!(PuzzleSet {
    Three => "3x3",
    Vanishing => "vanishing",
    Four => "4x4",
    Ultimate => "ultimate",
    Gomoku => "gomoku",
});

/// Which puzzle is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    /// From 1.
    Graded(PuzzleSet, usize),
}

pub struct Puzzle {
    section: &'static str,
    pub game: Game,
    /// The fewest of X's turns that win.
    pub turns: usize,
}

static BOOK: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| TEXT.lines().map(|line| read(line).expect("the book is tested")).collect());

fn read(line: &'static str) -> Option<Puzzle> {
    let [section, game, turns, moves] = line.split(' ').collect::<Vec<&str>>().try_into().ok()?;
    let starter = if moves.split(',').count().is_multiple_of(2) { Mark::X } else { Mark::O };
    let (game, None) = read_moves(Preset::from_word(game)?.rules(), starter, moves) else {
        return None;
    };
    Some(Puzzle { section, game, turns: turns.parse().ok()? })
}

fn section(name: &str) -> impl Iterator<Item = &'static Puzzle> {
    BOOK.iter().filter(move |puzzle| puzzle.section == name)
}

impl PuzzleSet {
    pub fn preset(self) -> Preset {
        match self {
            Self::Three => Preset::Three,
            Self::Vanishing => Preset::Vanishing,
            Self::Four => Preset::Four,
            Self::Ultimate => Preset::Ultimate,
            Self::Gomoku => Preset::Gomoku,
        }
    }

    /// From the easiest.
    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> {
        section(self.word())
    }
}

impl PuzzleId {
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        match self {
            Self::Daily(day) => section(DAILY).nth(day.0 % DAYS),
            Self::Graded(set, number) => set.puzzles().nth(number.checked_sub(1)?),
        }
    }
}
