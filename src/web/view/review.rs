use askama::Template;

use super::{
    board::{BoardView, Note},
    chart::Chart,
    settings::SettingsForm,
    swappable::swappable,
};
use crate::{
    coach::{Lesson, Mistake, Review, Verdict},
    engine::{self, Value},
    import::Letters,
    play::{Id, Keyword, Opponent, Record, Settings, Setup},
    rules::{Game, Mark, Square, write_moves},
    web::{
        assets,
        problem::Problem,
        study::{Reading, Study},
        urls::{self, Fields, Urls},
        words::{News, Status, Text, Words, msg, paragraph},
    },
};

#[derive(Template)]
#[template(path = "study/review.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct ReviewPage<'a> {
    words: Words,
    urls: &'a Urls,
    study: &'a Study,
    review: &'a Review,
    status: Status,
    board: BoardView,
    /// For the form that plays on from here.
    version: u64,
    /// A pasted game that was refused, given back to be corrected.
    refused: String,
    back: String,
}

swappable!(ReviewPage<'_>);

struct Step {
    id: &'static str,
    label: Text,
    address: String,
    /// Whether it leads to the step that is already shown.
    is_spent: bool,
}

/// The best moves that are proven, or those that are not, each with its rank.
struct Ranking {
    heading: Text,
    is_proven: bool,
    moves: Vec<(usize, Square, Text)>,
}

struct ListedMove {
    number: usize,
    mover: Mark,
    square: Square,
    fault: Option<Text>,
}

impl<'a> ReviewPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        study: &'a Study,
        review: &'a Review,
        version: u64,
        refused: String,
    ) -> Self {
        let mut board = BoardView::of(words, study.game.position());
        for (rank, &(square, value)) in (1..).zip(&review.options) {
            board.square(square).note = Some(Note::new(words, value, rank));
        }
        if study.shows_numbers {
            for (number, &square) in (1..).zip(study.game.played()) {
                board.square(square).number = Some(number);
            }
        }
        if let Verdict::Turned(index, Mistake { better, .. }) = review.verdict
            && index == study.game.cursor()
        {
            board.square(better).is_hinted = true;
        }
        let mut status = words.review_status(&study.game, review, study.resigned_here());
        if study.is_continued {
            status.aside = words.verdict(review, &study.game);
        }
        if let Some(problem) = &study.problem {
            status = status.refusing(words.problem(problem));
        }
        Self { words, urls, study, review, status, board, version, refused, back: urls.home() }
    }

    pub fn leading_back_to(self, id: Option<Id>) -> Self {
        Self { back: self.urls.game(id), ..self }
    }

    /// The line at the step that is shown, for the board's form.
    fn step_fields(&self) -> Fields {
        urls::step_fields(self.study, self.study.game.cursor())
    }

    /// The line alone, for the form whose buttons name a step.
    fn line_fields(&self) -> Fields {
        urls::step_fields(self.study, self.study.game.moves().len())
    }

    fn steps(&self) -> [Step; 4] {
        let (cursor, end) = (self.study.game.cursor(), self.study.game.moves().len());
        let step = |id: &'static str, label: Text, to: usize| -> Step {
            Step {
                id,
                label,
                address: self.urls.review_step(self.study, to),
                is_spent: to == cursor,
            }
        };
        [
            step("step-start", self.words.step_start(), 0),
            step("step-back", self.words.step_back(), cursor.saturating_sub(1)),
            step("step-forward", self.words.step_forward(), end.min(cursor + 1)),
            step("step-end", self.words.step_end(), end),
        ]
    }

    fn is_solved(&self) -> bool {
        engine::is_solved(self.study.settings.rules)
    }

    /// None on a solved board, where every square has its own result.
    fn rankings(&self) -> impl Iterator<Item = Ranking> {
        let rank = |is_proven: bool, heading: Text| -> Ranking {
            let moves = (1..)
                .zip(&self.review.options)
                .filter(|(_, (_, value))| matches!(value, Value::Estimate(_)) != is_proven)
                .map(|(rank, &(square, value))| (rank, square, self.words.worth_of(value)));
            Ranking { heading, is_proven, moves: moves.collect() }
        };
        [rank(true, self.words.proven_heading()), rank(false, self.words.estimates_heading())]
            .into_iter()
            .filter(|ranking| !self.is_solved() && !ranking.moves.is_empty())
    }

    fn listed_moves(&self) -> impl Iterator<Item = ListedMove> {
        self.study.game.moves().iter().enumerate().map(|(index, &square)| ListedMove {
            number: index + 1,
            mover: self.study.game.mover(index),
            square,
            fault: self.review.mistakes[index].map(|fault| self.words.mistake_of(fault)),
        })
    }

    /// What to say of how a pasted game was read, and the address of the other reading.
    fn reading(&self) -> Option<(Text, Option<String>)> {
        let (words, Study { settings, game, source, .. }) = (self.words, self.study);
        let Reading(letters) = self.study.reading?;
        let how = letters.map(|letters| match letters {
            Letters::WithI => words.read_with_i(),
            Letters::SkippingI => words.read_skipping_i(),
        });
        let other = letters.map(|letters| {
            self.urls.review_as_read(
                *settings,
                &letters.reread(game.moves()),
                *source,
                Reading(Some(letters.other())),
            )
        });
        Some((
            paragraph([
                words.say(msg::ReadAs { text: words.name_of(settings.rules) }),
                how.unwrap_or_default(),
            ]),
            other,
        ))
    }

    /// The form that shows the same moves on another board.
    fn board_form(&self) -> SettingsForm<'_> {
        let is_list = matches!(self.study.problem, Some(Problem::BadMove(_)));
        let moves =
            if is_list { self.refused.clone() } else { write_moves(self.study.game.moves()) };
        SettingsForm::new(self.words, self.urls, self.study.settings.into()).reviewing(moves)
    }

    fn chart(&self) -> Chart {
        Chart::new(self.words, &self.review.values, &self.study.game)
    }

    /// The record of a practice game from a step, for the side that is to move there.
    fn practice(&self, cursor: usize) -> Option<String> {
        let Study { settings, game, .. } = self.study;
        let game =
            Game::replay(settings.rules, game.starter(), game.moves()[..cursor].to_vec()).ok()?;
        let settings =
            Settings { opponent: Opponent::Computer, side: game.position().turn(), ..*settings };
        game.position()
            .outcome()
            .is_none()
            .then(|| Setup { settings, game, is_practice: true }.to_record())
    }

    /// The lesson, on this position if it can show it.
    fn lesson(&self) -> String {
        let game = &self.study.game;
        match !Lesson::covers(self.study.settings.rules) || game.position().outcome().is_some() {
            true => self.urls.lesson_form(),
            false => self.urls.lesson(self.study.settings, game.played()),
        }
    }
}
