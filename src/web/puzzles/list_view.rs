use std::iter::successors;

use askama::Template;

use super::week::Week;
use crate::{
    play::Keyword,
    puzzle::{Day, Puzzle, PuzzleId, PuzzleSet, SolvedPuzzles},
    web::{
        assets,
        http::Problem,
        i18n::{Text, Words, msg},
        ui::Picture,
        urls::Urls,
    },
};

/// Today's puzzle, the week and the streak, and the graded sets.
#[derive(Template)]
#[template(path = "puzzles/list.html", whitespace = "minimize")]
pub struct PuzzlesPage<'a> {
    words: Words,
    urls: &'a Urls,
    /// Why the puzzle that was asked for is not shown.
    refusal: Option<Text>,
    today: Option<Today>,
    date: Day,
    week: Week<'a>,
    /// The six days before today, the latest first.
    days: Vec<Entry>,
    sets: Vec<SetSection>,
}

struct Today {
    picture: Picture,
    entry: Entry,
}

struct SetSection {
    picture: Picture,
    name: Text,
    solved: usize,
    entries: Vec<Entry>,
}

struct Entry {
    url: String,
    label: Text,
    task: Text,
    is_solved: bool,
}

impl SetSection {
    fn first_unsolved(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| !entry.is_solved)
    }
}

impl<'a> PuzzlesPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        solved: SolvedPuzzles,
        today: Day,
        problem: Option<&Problem>,
    ) -> Self {
        let entry = |name: PuzzleId, label: Text| -> Option<Entry> {
            let Puzzle { game, turns, .. } = name.puzzle()?;
            let mut task = vec![words.say(msg::WinIn { count: turns })];
            if let PuzzleId::Daily(_) = name {
                task.insert(0, words.name_of(game.position().rules()));
            }
            let task = task.join(&words.list_separator()).into();
            Some(Entry { url: urls.puzzle(name), label, task, is_solved: solved.has(name) })
        };
        let day = |day: Day| -> Option<Entry> {
            entry(PuzzleId::Daily(day), words.say(msg::Weekday { number: day.weekday() }))
        };
        let section = |&set: &PuzzleSet| -> SetSection {
            let numbered =
                |number: usize| entry(PuzzleId::Graded(set, number), number.to_string().into());
            let entries: Vec<Entry> = (1..).map_while(numbered).collect();
            let solved = entries.iter().filter(|entry| entry.is_solved).count();
            SetSection {
                picture: Picture::of_preset(set.preset()),
                name: words.name_of(set.preset().rules()),
                solved,
                entries,
            }
        };
        let picture = PuzzleId::Daily(today)
            .puzzle()
            .map(|puzzle| Picture::of(puzzle.game.position()).cropped_to_marks());
        Self {
            words,
            urls,
            refusal: problem.map(|problem| words.problem(problem)),
            today: picture.zip(day(today)).map(|(picture, entry)| Today { picture, entry }),
            date: today,
            week: Week { words, urls, solved, today },
            days: successors(today.before(), |day| day.before()).take(6).filter_map(day).collect(),
            sets: PuzzleSet::ALL.iter().map(section).collect(),
        }
    }
}
