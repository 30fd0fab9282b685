use askama::Template;

use super::{board::BoardView, study::Study, variant};
use crate::{
    coach::{Branch, Lesson},
    play::Keyword,
    rules::Mark,
    web::{assets, problem::Problem, visit::Visit},
};

/// "How the computer thinks".
#[derive(Template)]
#[template(path = "lesson.html", whitespace = "suppress")]
pub struct LessonPage<'a> {
    prefix: &'a str,
    study: &'a Study,
    lesson: &'a Lesson,
    board: BoardView,
    problem: Option<&'a Problem>,
}

impl<'a> LessonPage<'a> {
    pub fn new(
        visit: &'a Visit,
        study: &'a Study,
        lesson: &'a Lesson,
        problem: Option<&'a Problem>,
    ) -> Self {
        Self {
            prefix: visit.site().prefix(),
            study,
            lesson,
            board: BoardView::of(study.game.position()),
            problem,
        }
    }

    fn signed(&self, value: i8) -> &'static str {
        ["−1", "0", "+1"][(value + 1) as usize]
    }

    fn meaning(&self, value: i8) -> &'static str {
        ["O wins", "a draw", "X wins"][(value + 1) as usize]
    }

    fn pick(&self, side: Mark) -> &'static str {
        if side == Mark::X { "highest" } else { "lowest" }
    }

    /// Whether a branch is the first to hold the value that is carried up.
    fn is_carried(&self, among: &[Branch], branch: &Branch, value: i8) -> bool {
        among
            .iter()
            .find(|other| other.value == value)
            .is_some_and(|first| first.square == branch.square)
    }

    /// A count with its thousands set apart. No 3×3 tree reaches a million.
    fn grouped(&self, count: u64) -> String {
        if count < 1000 {
            count.to_string()
        } else {
            format!("{},{:03}", count / 1000, count % 1000)
        }
    }
}
