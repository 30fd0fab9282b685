//! What a puzzle shows to somebody who has solved it: a line to share, and for a day's puzzle the streak and what comes next.

use super::{attempt::AttemptState, week::Week};
use crate::{
    puzzle::{Day, PuzzleId, SolvedPuzzles, Tally},
    web::{
        i18n::{Text, Words, msg, paragraph},
        urls::Urls,
    },
};

/// More of one colour than this are written as one square and a number.
const MAX_SQUARES: usize = 6;

pub struct DayEnding<'a> {
    pub week: Week<'a>,
    pub next_game: Text,
}

/// Says how it went, and names no square.
pub struct ShareLine {
    pub squares: String,
    /// The same for the ear, and for those who cannot tell the colours apart.
    pub in_words: Text,
    pub link: String,
}

impl<'a> DayEnding<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        day: Day,
        solved: SolvedPuzzles,
        now: u64,
    ) -> Option<Self> {
        // Whoever solves a date that is today somewhere is likely to be there.
        let today = if day >= Day::earliest_at(now) { day } else { Day::at(now) };
        let game = words.name_of(PuzzleId::Daily(today.after()).puzzle()?.game.position().rules());
        let next_game = match today < Day::at(now) {
            true => words.say(msg::DayAfterIs { game }),
            false => words.say(msg::TomorrowIs { game }),
        };
        Some(Self { week: Week { words, urls, solved, today }, next_game })
    }

    /// The streak, if this day's puzzle is the latest of it.
    pub fn streak_ending_on(&self, name: PuzzleId) -> usize {
        let Week { solved, today, .. } = self.week;
        if name == PuzzleId::Daily(today) { solved.streak(today) } else { 0 }
    }
}

impl ShareLine {
    pub fn new(
        words: Words,
        state: &AttemptState,
        tally: &Tally,
        streak: usize,
        link: String,
    ) -> Self {
        let (wrong_tries, hints) = (usize::from(tally.wrong_tries), usize::from(tally.hints));
        let title = match state.name {
            PuzzleId::Daily(day) => format!("tictactoe #{}", day.number()).into(),
            PuzzleId::Graded(..) => words.puzzle_name(state.name),
        };
        let run = |(square, count): (&str, usize)| -> String {
            if count > MAX_SQUARES { format!("{square}×{count} ") } else { square.repeat(count) }
        };
        let runs =
            [("🟥", wrong_tries), ("🟨", hints), ("🟩", state.puzzle.turns)].map(run).concat();
        let flame = if streak > 1 { format!(" 🔥{streak}") } else { String::new() };
        let costs = [
            (wrong_tries > 0).then(|| words.say(msg::WrongTries { count: wrong_tries })),
            (hints > 0).then(|| words.say(msg::HintsTaken { count: hints })),
        ];
        let verdict = if tally.total() == 0 { words.solved_at_once() } else { words.solved() };
        let in_words = paragraph([verdict].into_iter().chain(costs.into_iter().flatten()));
        Self { squares: format!("{title} {runs}{flame}"), in_words, link }
    }
}
