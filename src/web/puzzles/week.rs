//! The streak, and a dot for each day of this week.

use askama::{Template, filters::HtmlSafe};

use crate::{
    puzzle::{Day, PuzzleId, SolvedPuzzles},
    web::{
        i18n::{Words, msg},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "puzzles/week.html", whitespace = "minimize")]
pub struct Week<'a> {
    pub words: Words,
    pub urls: &'a Urls,
    pub solved: SolvedPuzzles,
    pub today: Day,
}

impl HtmlSafe for Week<'_> {}
