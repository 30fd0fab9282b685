use askama::Template;

use super::{
    board::{BoardView, Note},
    chart::Chart,
    swappable::Swappable,
};
use crate::{
    coach::Review,
    engine::{self, Value},
    play::{Id, Keyword, Opponent, Record, Settings, Setup},
    rules::{Game, Mark, Square, write_moves},
    web::{
        assets,
        problem::Problem,
        study::Study,
        urls::{self, Fields, Urls},
        words::{News, Status, Text, Words},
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
    /// What fills the field in which another game can be typed.
    move_list: String,
    back: String,
}

impl Swappable for ReviewPage<'_> {
    fn render_fragment(&self, out: &mut String) -> askama::Result<()> {
        self.as_title().render_into(out)?;
        self.as_game().render_into(out)
    }
}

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
    is_analysed: bool,
}

impl<'a> ReviewPage<'a> {
    /// `typed` is the move list as it was given, which is given back if it was refused.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        study: &'a Study,
        review: &'a Review,
        version: u64,
        typed: String,
    ) -> Self {
        let mut board = BoardView::of(words, study.game.position());
        for (rank, &(square, value)) in (1..).zip(&review.options) {
            board.square(square).note = Some(Note::new(words, value, rank));
        }
        let mut status = words.review_status(&study.game, review, study.resigned_here());
        if let Some(problem) = &study.problem {
            status = status.refusing(words.problem(problem));
        }
        let move_list = match study.problem {
            Some(Problem::BadMove(_)) => typed,
            _ => write_moves(study.game.moves()),
        };
        Self { words, urls, study, review, status, board, version, move_list, back: urls.home() }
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
            fault: self.review.faults[index].map(|fault| self.words.fault_of(fault)),
            is_analysed: self.review.values[index + 1].is_some(),
        })
    }

    /// A step from which the nearest stretch that there was no time for gets analysed.
    fn unanalysed(&self) -> Option<usize> {
        let missing =
            (0..self.review.values.len()).filter(|&index| self.review.values[index].is_none());
        missing.min_by_key(|index| index.abs_diff(self.study.game.cursor()))
    }

    fn chart(&self) -> Chart {
        Chart::new(self.words, &self.review.values, &self.study.game)
    }

    /// The record of a practice game from this position, unless it is over.
    fn practice(&self) -> Option<String> {
        let game = &self.study.game;
        let settings = Settings { opponent: Opponent::Computer, ..self.study.settings };
        let played = Game::replay(settings.rules, game.starter(), game.played().to_vec()).ok()?;
        let setup = Setup { settings, game: played, is_practice: true };
        game.position().outcome().is_none().then(|| setup.to_record())
    }

    /// The lesson, on this position if it can show it.
    fn lesson(&self) -> String {
        let game = &self.study.game;
        match self.board.is_large() || game.position().outcome().is_some() {
            true => self.urls.lesson_form(),
            false => self.urls.lesson(self.study.settings, game.played()),
        }
    }
}
