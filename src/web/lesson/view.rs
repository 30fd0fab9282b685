use askama::Template;

use crate::{
    coach::{Branch, Lesson},
    play::Keyword,
    rules::{Mark, Outcome},
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Text, Words, msg},
        review::{links, query::ReviewedGame},
        ui::{BoardView, Link, NewsKind, Picture, Status},
        urls::{self, QueryFields, Urls},
    },
};

/// "How the computer thinks".
#[derive(Template)]
#[template(path = "lesson/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct LessonPage<'a> {
    words: Words,
    urls: &'a Urls,
    reviewed: &'a ReviewedGame,
    lesson: &'a Lesson,
    status: Status,
    board: BoardView,
}

has_fragment!(LessonPage<'_>);

impl<'a> LessonPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        reviewed: &'a ReviewedGame,
        lesson: &'a Lesson,
    ) -> Self {
        let (position, result) = (reviewed.game.position(), result(lesson.value));
        let (news, headline, tone) = match position.outcome() {
            Some(outcome) => {
                (words.say(msg::LessonFinalWorth { result }), words.lesson_over(), outcome.word())
            }
            None => (
                words.say(msg::LessonWorth { result }),
                words.say(msg::LessonToMove { side: position.turn() }),
                position.turn().word(),
            ),
        };
        let mut status = Status { tone, ..Status::plain(news, headline) };
        if let Some(problem) = &reviewed.problem {
            status = status.with_error(words.problem(problem));
        }
        Self { words, urls, reviewed, lesson, status, board: BoardView::of(words, position) }
    }

    fn title(&self) -> Text {
        if self.reviewed.game.moves().is_empty() && self.reviewed.problem.is_none() {
            self.words.lesson_heading()
        } else {
            self.status.full_text()
        }
    }

    fn cut(&self) -> Text {
        let mover = self.reviewed.game.position().turn();
        match self.lesson.first_cut(mover) {
            Some([branch, reply, earlier]) => self.words.say(msg::Cut {
                better: earlier.square,
                side: mover,
                square: branch.square,
                text: signed(reply.value),
                then: reply.square,
            }),
            None => self.words.no_cut(),
        }
    }

    fn fields(&self) -> QueryFields {
        links::step_fields(self.reviewed, self.reviewed.game.cursor())
    }

    /// Each is always there, so that focus can stay on it.
    fn controls(&self) -> [Link; 4] {
        let (words, ReviewedGame { settings, game, .. }) = (self.words, self.reviewed);
        let earlier = &game.played()[..game.cursor().saturating_sub(1)];
        let other = game.starter().other();
        [
            ("take-back", "undo", words.take_back(), self.urls.lesson(*settings, earlier)),
            ("clear", "restart", words.clear_board(), self.urls.lesson(*settings, &[])),
            (
                "starter",
                other.word(),
                words.say(msg::LetStart { side: other }),
                self.urls.lesson(settings.starting_with(other), &[]),
            ),
            ("example", "lesson", words.small_example(), self.urls.lesson_example()),
        ]
        .map(|(id, icon, label, url)| Link { id, url, icon, label })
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
