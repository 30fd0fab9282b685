use std::iter::successors;

use askama::Template;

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

/// The puzzles of the last week, and the graded sets.
#[derive(Template)]
#[template(path = "puzzles/list.html", whitespace = "minimize")]
pub struct PuzzlesPage<'a> {
    words: Words,
    urls: &'a Urls,
    /// Why the puzzle that was asked for is not shown.
    refusal: Option<Text>,
    days: Vec<Entry>,
    sets: Vec<SetSection>,
}

struct SetSection {
    picture: Picture,
    name: Text,
    progress: Text,
    entries: Vec<Entry>,
}

struct Entry {
    url: String,
    label: Text,
    task: Text,
    is_solved: bool,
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
            let label = if day == today {
                words.today()
            } else {
                words.say(msg::Weekday { number: day.weekday() })
            };
            entry(PuzzleId::Daily(day), label)
        };
        let section = |&set: &PuzzleSet| -> SetSection {
            let numbered =
                |number: usize| entry(PuzzleId::Graded(set, number), number.to_string().into());
            let entries: Vec<Entry> = (1..).map_while(numbered).collect();
            let solved = entries.iter().filter(|entry| entry.is_solved).count();
            SetSection {
                picture: Picture::of_preset(set.preset()),
                name: words.name_of(set.preset().rules()),
                progress: words.say(msg::SolvedCount { count: solved, total: entries.len() }),
                entries,
            }
        };
        let mut week: Vec<Day> = successors(Some(today), |day| day.before()).take(7).collect();
        // Today leads, and the others follow in the calendar's order.
        week[1..].reverse();
        Self {
            words,
            urls,
            refusal: problem.map(|problem| words.problem(problem)),
            days: week.into_iter().filter_map(day).collect(),
            sets: PuzzleSet::ALL.iter().map(section).collect(),
        }
    }
}
