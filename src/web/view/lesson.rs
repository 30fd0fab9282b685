use askama::Template;

use super::{board::BoardView, picture::Picture};
use crate::{
    coach::{Branch, Lesson},
    rules::{Mark, Outcome},
    web::{
        assets,
        study::Study,
        urls::{self, Fields, Urls},
        words::{Text, Words, paragraph},
    },
};

/// "How the computer thinks".
#[derive(Template)]
#[template(path = "study/lesson.html", whitespace = "minimize")]
pub struct LessonPage<'a> {
    words: Words,
    urls: &'a Urls,
    study: &'a Study,
    lesson: &'a Lesson,
    board: BoardView,
}

impl<'a> LessonPage<'a> {
    pub fn new(words: Words, urls: &'a Urls, study: &'a Study, lesson: &'a Lesson) -> Self {
        Self { words, urls, study, lesson, board: BoardView::of(words, study.game.position()) }
    }

    fn standing(&self) -> Text {
        let (words, position) = (self.words, self.study.game.position());
        let result = result(self.lesson.value);
        match position.outcome() {
            Some(_) => words.lesson_final_worth(result),
            None => paragraph([words.lesson_worth(result), words.lesson_to_move(position.turn())]),
        }
    }

    fn fields(&self) -> Fields {
        urls::step_fields(self.study, self.study.game.cursor())
    }

    fn take_back(&self) -> Option<String> {
        let (_, earlier) = self.study.game.played().split_last()?;
        Some(self.urls.lesson(self.study.settings, earlier))
    }
}

/// The ending that a score stands for.
fn result(value: i8) -> Outcome {
    match value {
        1.. => Outcome::Won(Mark::X),
        0 => Outcome::Draw,
        ..0 => Outcome::Won(Mark::O),
    }
}

fn signed(value: i8) -> &'static str {
    match value {
        1.. => "+1",
        0 => "0",
        ..0 => "−1",
    }
}

/// Whether a branch is the first to hold the value that is carried up.
fn is_carried(among: &[Branch], branch: &Branch, value: i8) -> bool {
    let first = among.iter().find(|other| other.value == value);
    first.is_some_and(|first| first.square == branch.square)
}
