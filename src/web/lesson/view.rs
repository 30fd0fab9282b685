use askama::Template;

use super::{
    links,
    messages::{CodeLine, window_text},
    program::Program,
    tree::TreeView,
};
use crate::{
    coach::Lesson,
    play::{Keyword, Preset, Settings},
    rules::{Mark, Square},
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Text, Words, msg, paragraph},
        review::query::ReviewedGame,
        ui::{BoardView, Link, NewsKind, Status},
        urls::{self, QueryFields, Urls},
    },
};

/// Where a visitor is in the lesson.
#[derive(Clone, Copy)]
pub struct Place {
    pub prunes: bool,
    /// Of the step, from 0.
    pub index: usize,
    /// Whether the position is being set up.
    pub is_editing: bool,
}

/// "How the computer thinks".
#[derive(Template)]
#[template(path = "lesson/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct LessonPage<'a> {
    words: Words,
    urls: &'a Urls,
    reviewed: &'a ReviewedGame,
    lesson: &'a Lesson,
    place: Place,
    status: Status,
    board: BoardView,
    tree: TreeView,
    line: CodeLine,
    /// α and β at this step.
    window: String,
}

has_fragment!(LessonPage, "lesson/game.html");

impl<'a> LessonPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        reviewed: &'a ReviewedGame,
        lesson: &'a Lesson,
        place: Place,
    ) -> Self {
        let (position, step) = (reviewed.game.position(), lesson.steps[place.index]);
        let line = CodeLine::of(step, &lesson.tree[step.node]);
        let count = words.say(msg::StepOf { number: place.index + 1, total: lesson.steps.len() });
        let played = position.last_move().filter(|_| place.is_editing).map(|square| {
            words.say(msg::TreeMove { side: position.turn().other().letter(), square })
        });
        let rules = position.rules();
        let misere_rule = (rules == Preset::Misere.rules()).then(|| words.goal_of(rules));
        let window = window_text(step.window);
        let in_the_code =
            words.say(msg::InTheCode { code_line: words.code_line(line, place.prunes) });
        let limits = place.prunes.then(|| format!("{window}.").into());
        let mut status = Status {
            spoken_only: paragraph(limits.into_iter().chain([in_the_code])),
            ..Status::plain(
                paragraph([played, Some(count), misere_rule].into_iter().flatten()),
                words.lesson_step(lesson, step, place.prunes),
            )
        };
        if let Some(problem) = &reviewed.problem {
            status = status.with_error(words.problem(problem));
        }
        let (board, tree) =
            (BoardView::of(words, position), TreeView::new(words, lesson, place.index));
        Self { words, urls, reviewed, lesson, place, status, board, tree, line, window }
    }

    fn title(&self) -> Text {
        let Place { prunes, index, is_editing } = self.place;
        let has_begun = prunes || index > 0 || is_editing || self.reviewed.problem.is_some();
        if has_begun { self.status.full_text() } else { self.words.lesson_heading() }
    }

    fn step_url(&self, prunes: bool, index: usize) -> String {
        self.urls.lesson_step(self.reviewed.settings, self.reviewed.game.played(), prunes, index)
    }

    /// Back and Next, each with whether it leads nowhere. Pruning begins where plain minimax ends.
    fn steps(&self) -> [(Link, bool); 2] {
        let Place { prunes, index, .. } = self.place;
        let back = match index.checked_sub(1) {
            None if prunes => (false, self.lesson.plain_steps - 1),
            earlier => (prunes, earlier.unwrap_or(0)),
        };
        let next = match index + 1 == self.lesson.steps.len() {
            true => (true, if prunes { index } else { 0 }),
            false => (prunes, index + 1),
        };
        [
            ("step-back", "previous", self.words.step_back(), back),
            ("step-forward", "next", self.words.step_forward(), next),
        ]
        .map(|(id, icon, label, to)| {
            (Link { id, url: self.step_url(to.0, to.1), icon, label }, to == (prunes, index))
        })
    }

    /// All of it, since a phone shows only one line beside the tree.
    fn pseudocode(&self) -> String {
        CodeLine::listing(true)
            .map(|(line, indent)| {
                format!("{}{}\n", "  ".repeat(indent), self.words.code_line(line, true))
            })
            .collect()
    }

    /// As text, which the page escapes.
    fn program(&self) -> String {
        Program::of(self.reviewed.game.position()).to_string()
    }

    fn set_up_fields(&self) -> QueryFields {
        links::set_up_fields(self.reviewed.settings, self.reviewed.game.played(), self.place.prunes)
    }

    /// Each is always there, so that focus can stay on it.
    fn set_up_controls(&self) -> [Link; 5] {
        let (words, ReviewedGame { settings, game, .. }) = (self.words, self.reviewed);
        let earlier = &game.played()[..game.cursor().saturating_sub(1)];
        let other = game.starter().other();
        let rules =
            if settings.rules == Preset::Misere.rules() { Preset::Three } else { Preset::Misere }
                .rules();
        let other_rules = if rules == Preset::Misere.rules() {
            words.variant_misere()
        } else {
            words.variant_classic()
        };
        let set_up = |settings: Settings, moves: &[Square]| -> String {
            self.urls.lesson_set_up(settings, moves, self.place.prunes)
        };
        [
            ("take-back", "undo", words.take_back(), set_up(*settings, earlier)),
            ("clear", "restart", words.clear_board(), set_up(*settings, &[])),
            (
                "starter",
                other.word(),
                words.say(msg::LetStart { side: other.letter() }),
                set_up(settings.starting_with(other), &[]),
            ),
            (
                "other-rules",
                "games",
                words.say(msg::TryGame { game: other_rules }),
                set_up(Settings { rules, ..*settings }, game.played()),
            ),
            ("example", "lesson", words.small_example(), self.urls.lesson_example() + "&edit=1"),
        ]
        .map(|(id, icon, label, url)| Link { id, url, icon, label })
    }
}
