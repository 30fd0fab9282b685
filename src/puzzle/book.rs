//! The puzzles that the binary carries. A released one never changes its moves or its place.

use std::sync::LazyLock;

use super::Day;
use crate::{
    play::{Keyword, Preset, keywords},
    rules::{Game, Mark, Square, read_moves},
};

/// A line is a section, a game, N, and the moves that lead to X's turn. Gomoku's adds a solution, which is slow to find.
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
    /// In gomoku, both sides' moves of one win. They show which part of the board matters.
    pub solution: Vec<Square>,
}

static BOOK: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| TEXT.lines().map(|line| read(line).expect("the book is tested")).collect());

fn read(line: &'static str) -> Option<Puzzle> {
    let mut fields = line.split(' ');
    let [section, game, turns, moves] = [(); 4].map(|()| fields.next().unwrap_or_default());
    let solution = fields.flat_map(|moves| moves.split(',')).map(|square| square.parse().ok());
    let starter = if moves.split(',').count().is_multiple_of(2) { Mark::X } else { Mark::O };
    let (game, None) = read_moves(Preset::from_word(game)?.rules(), starter, moves) else {
        return None;
    };
    Some(Puzzle {
        section,
        game,
        turns: turns.parse().ok()?,
        solution: solution.collect::<Option<_>>()?,
    })
}

/// The line of the book for a puzzle that starts at this game's cursor.
#[cfg(feature = "make-puzzles")]
pub(super) fn write(section: &str, preset: Preset, turns: usize, game: Game) -> String {
    use crate::rules::write_moves;

    let start = game.cursor();
    let mut line = format!("{section} {} {turns} {}", preset.word(), write_moves(game.played()));
    if preset == Preset::Gomoku {
        let mut attempt = super::Attempt { game, line: Vec::new(), turns_left: turns };
        while let Some(key) = attempt.key()
            && attempt.play(key) == Ok(None)
        {}
        line += &format!(" {}", write_moves(&attempt.game.played()[start..]));
    }
    line + "\n"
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Outcome;

    #[test]
    fn every_gomoku_puzzle_has_a_solution_that_wins_in_its_turns() {
        let gomoku =
            BOOK.iter().filter(|puzzle| puzzle.game.position().rules() == Preset::Gomoku.rules());
        assert_eq!(gomoku.clone().count(), 136);
        for Puzzle { game, turns, solution, .. } in gomoku {
            let mut game = game.clone();
            solution.iter().for_each(|&square| game.play(square).unwrap());
            assert_eq!(
                (game.position().outcome(), solution.len()),
                (Some(Outcome::Won(Mark::X)), 2 * turns - 1)
            );
        }
    }
}
