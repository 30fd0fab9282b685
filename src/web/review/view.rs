use askama::Template;

use super::{chart::Chart, links, query::ReviewedGame};
use crate::{
    coach::{Lesson, Mistake, Review, Variation, Verdict},
    engine::Value,
    play::{EndReason, Ending, Keyword, NewBoard, Opponent, Settings},
    records::MAX_RECORD_BYTES,
    rules::{Game, LineRule, Mark, Square, write_moves},
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Text, Words, msg, paragraph},
        ui::{BoardView, NewsKind, SettingsForm, SquareValue, Status},
        urls::{self, QueryFields, Urls},
    },
};

#[derive(Template)]
#[template(path = "review/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct ReviewPage<'a> {
    words: Words,
    urls: &'a Urls,
    reviewed: &'a ReviewedGame,
    review: &'a Review,
    status: Status,
    board: BoardView,
    /// For the form that plays on from here.
    version: u64,
    /// A pasted game that was refused, given back to be corrected.
    refused: String,
    /// The whole URL of the step that is shown.
    link: String,
}

has_fragment!(ReviewPage, "review/game.html");

struct StepLink {
    id: &'static str,
    icon: &'static str,
    label: Text,
    url: String,
    /// Whether it leads to the step that is already shown.
    is_disabled: bool,
}

/// One of the best moves, as the list shows it.
struct BestLine<'a> {
    /// Its chance, or what is proven of it.
    chance: Text,
    class: &'static str,
    variation: &'a Variation,
    url: String,
}

struct ListedMove {
    number: usize,
    mover: Mark,
    square: Square,
    mistake: Option<Text>,
}

impl<'a> ReviewPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        reviewed: &'a ReviewedGame,
        review: &'a Review,
        version: u64,
        refused: String,
    ) -> Self {
        let mut board = BoardView::of(words, reviewed.game.position());
        for (rank, &Variation { square, value, .. }) in (1..).zip(&review.options) {
            board.square(square).value = Some(SquareValue::new(words, value, rank));
        }
        if reviewed.shows_numbers {
            for (number, &square) in (1..).zip(reviewed.game.played()).skip(reviewed.set_up) {
                board.square(square).number = Some(number);
            }
        }
        if let Verdict::Turned(index, Mistake { better, .. }) = review.verdict
            && index == reviewed.game.cursor()
        {
            board.square(better).is_hinted = true;
        }
        let mut status = words.review_status(reviewed, review);
        // A pasted game opens at its end, where the note under the board may be out of view.
        if let Some(reading) = reviewed.reading.filter(|_| reviewed.is_at_end()) {
            let is_exact = reviewed.settings.rules.spec().line_rule == LineRule::Exact;
            let rules = is_exact.then(|| words.name_and_goal(reviewed.settings.rules));
            status.news = paragraph([
                words.reading_warnings(reading),
                rules.unwrap_or_default(),
                status.news,
            ]);
        }
        if review.is_deepening {
            status.spoken_only = words.searching_deeper();
        } else if reviewed.goes_deeper {
            status.spoken_only = paragraph([words.searched_deeper(), status.spoken_only]);
        } else if reviewed.is_continued {
            status.spoken_only = words.verdict(review, reviewed);
        }
        if let Some(problem) = &reviewed.problem {
            status = status.with_error(words.problem(problem));
        }
        let link = urls.review_to_share(reviewed);
        Self { words, urls, reviewed, review, status, board, version, refused, link }
    }

    /// `origin` is the scheme and host.
    pub fn served_from(self, origin: &str) -> Self {
        Self { link: crate::web::urls::to_pass_on(origin, &self.link, self.words.tag()), ..self }
    }

    /// Whether pasting a game is what the visitor has come for.
    fn leads_with_paste(&self) -> bool {
        self.reviewed.is_empty() || !self.refused.is_empty()
    }

    /// The line at the step that is shown, for the board's form.
    fn step_fields(&self) -> QueryFields {
        self.staying(links::step_fields(self.reviewed, self.reviewed.game.cursor()))
    }

    /// The line alone, for the form whose buttons name a step.
    fn line_fields(&self) -> QueryFields {
        self.staying(links::step_fields(self.reviewed, self.reviewed.game.moves().len()))
    }

    fn staying(&self, fields: QueryFields) -> QueryFields {
        [fields, self.urls.staying_fields()].concat()
    }

    fn steps(&self) -> [StepLink; 4] {
        let (cursor, end) = (self.reviewed.game.cursor(), self.reviewed.game.moves().len());
        let step = |id: &'static str, icon: &'static str, label: Text, to: usize| -> StepLink {
            StepLink {
                id,
                icon,
                label,
                url: self.urls.review_step(self.reviewed, to),
                is_disabled: to == cursor,
            }
        };
        [
            step("step-start", "first", self.words.step_start(), 0),
            step("step-back", "previous", self.words.step_back(), cursor.saturating_sub(1)),
            step("step-forward", "next", self.words.step_forward(), end.min(cursor + 1)),
            step("step-end", "last", self.words.step_end(), end),
        ]
    }

    /// How far the analysis has got, in percent, if it has to be asked to go on.
    fn progress(&self) -> Option<usize> {
        match self.review.verdict {
            Verdict::Pending { percent } => Some(percent),
            Verdict::Turned(..) | Verdict::NoBlame => self.review.is_deepening.then_some(95),
        }
    }

    fn has_estimates(&self) -> bool {
        self.review.best_moves().any(Variation::is_estimate)
    }

    fn best_lines(&self) -> impl Iterator<Item = BestLine<'a>> {
        self.review.best_moves().map(|variation| {
            let (class, value) = match variation.value {
                Value::Win(_) => ("win", None),
                Value::Draw => ("draw", None),
                Value::Loss(_) => ("loss", None),
                estimate @ Value::Estimate(_) => ("estimated", Some(estimate.percent())),
            };
            let chance = value.map_or_else(
                || self.words.worth_of(variation.value),
                |number| self.words.say(msg::Percent { number }),
            );
            BestLine {
                chance,
                class,
                variation,
                url: self.urls.review_variation(self.reviewed, variation),
            }
        })
    }

    fn listed_moves(&self) -> impl Iterator<Item = ListedMove> {
        self.reviewed.game.moves().iter().enumerate().map(|(index, &square)| ListedMove {
            number: index + 1,
            mover: self.reviewed.game.mover(index),
            square,
            mistake: self.review.mistakes[index].map(|mistake| self.words.mistake_of(mistake)),
        })
    }

    /// The form that shows the same moves on another board.
    fn board_form(&self) -> SettingsForm<'_> {
        let moves = if self.reviewed.has_bad_move {
            self.refused.clone()
        } else {
            write_moves(self.reviewed.game.moves())
        };
        SettingsForm::new(self.words, self.urls, self.reviewed.settings.into())
            .reviewing(self.staying(links::other_board_fields(self.reviewed, moves)))
    }

    /// How the game that was played ended, with that in words.
    fn result(&self) -> Option<(Ending, Text)> {
        let record = self.reviewed.record();
        let ending = record.ending()?;
        Some((ending, self.words.game_result(ending, &record.game.last_position())))
    }

    fn chart(&self) -> Chart {
        Chart::new(self.words, self.review, &self.reviewed.game)
    }

    /// The record of a practice game from a step, for the side that is to move there.
    fn practice(&self, cursor: usize) -> Option<String> {
        let ReviewedGame { settings, game, .. } = self.reviewed;
        let game =
            Game::replay(settings.rules, game.starter(), game.moves()[..cursor].to_vec()).ok()?;
        let settings =
            Settings { opponent: Opponent::Computer, side: game.position().turn(), ..*settings };
        game.position()
            .outcome()
            .is_none()
            .then(|| NewBoard { settings, game, is_practice: true }.to_form_value())
    }

    /// The lesson on this position, if it can show it.
    fn lesson(&self) -> Option<String> {
        let ReviewedGame { settings, game, .. } = self.reviewed;
        (Lesson::covers(settings.rules) && game.position().outcome().is_none())
            .then(|| self.urls.lesson(*settings, game.played()))
    }
}
