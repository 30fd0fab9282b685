use actix_web::{HttpResponse, http::StatusCode};
use askama::Template;

use super::{
    advice,
    board::{BoardView, Note},
    chart::ChartView,
    status::Status,
    study::Study,
    variant,
};
use crate::{
    coach::Review,
    engine::{self, Value},
    play::{Keyword, Opponent, Record, Settings, Setup},
    rules::{Game, Outcome, Square},
    web::{assets, problem::Problem, reply, visit::Visit},
};

/// The part of the review that a step changes.
#[derive(Template)]
#[template(path = "review.html", whitespace = "suppress")]
pub struct ReviewView<'a> {
    visit: &'a Visit,
    prefix: &'a str,
    study: &'a Study,
    review: &'a Review,
    status: Status,
    board: BoardView,
    problem: Option<&'a Problem>,
    /// For the form that plays on from here.
    version: u64,
    /// What fills the field in which another game can be typed.
    text: &'a str,
}

#[derive(Template)]
#[template(path = "review_page.html", whitespace = "suppress")]
struct ReviewPage<'a> {
    prefix: &'a str,
    game: &'a ReviewView<'a>,
}

#[derive(Template)]
#[template(path = "fragment.html", whitespace = "suppress")]
struct ReviewFragment<'a> {
    game: &'a ReviewView<'a>,
}

impl askama::filters::HtmlSafe for ReviewView<'_> {}

impl<'a> ReviewView<'a> {
    pub fn new(
        visit: &'a Visit,
        study: &'a Study,
        review: &'a Review,
        problem: Option<&'a Problem>,
        version: u64,
        text: &'a str,
    ) -> Self {
        let mut board = BoardView::of(study.game.position());
        for (rank, &(square, value)) in (1..).zip(&review.options) {
            board.square(square).note = Some(Note::new(value, rank));
        }
        let mut status = status_of(&study.game, review);
        if let Some(problem) = problem {
            status.news = problem.to_string();
        }
        Self {
            visit,
            prefix: visit.site().prefix(),
            study,
            review,
            status,
            board,
            problem,
            version,
            text,
        }
    }

    pub fn respond(&self) -> HttpResponse {
        let status = self.problem.map_or(StatusCode::OK, Problem::status);
        if !self.visit.wants_fragment() {
            return reply::html(
                self.visit,
                status,
                &ReviewPage { prefix: self.prefix, game: self },
            );
        }
        let response = reply::html(self.visit, status, &ReviewFragment { game: self });
        reply::at_address(self.visit, response, &format!("/review{}", self.study.query()))
    }

    /// The id, label and cursor of each way to step.
    fn steps(&self) -> [(&'static str, &'static str, usize); 4] {
        let (cursor, end) = (self.study.game.cursor(), self.study.game.moves().len());
        [
            ("step-start", "Start", 0),
            ("step-back", "Back", cursor.saturating_sub(1)),
            ("step-forward", "Next", end.min(cursor + 1)),
            ("step-end", "End", end),
        ]
    }

    fn is_solved(&self) -> bool {
        engine::is_solved(self.study.settings.rules)
    }

    /// The best moves that are proven, or those that are not.
    fn options(&self, proven: bool) -> Vec<(usize, Square, String)> {
        let ranked = (1..).zip(&self.review.options);
        let wanted = ranked.filter(|(_, (_, value))| matches!(value, Value::Estimate(_)) != proven);
        wanted.map(|(rank, &(square, value))| (rank, square, advice::result(value))).collect()
    }

    /// A step from which the nearest stretch that there was no time for gets analysed.
    fn unanalysed(&self) -> Option<usize> {
        let missing =
            (0..self.review.values.len()).filter(|&index| self.review.values[index].is_none());
        missing.min_by_key(|index| index.abs_diff(self.study.game.cursor()))
    }

    fn chart(&self) -> ChartView {
        ChartView::new(&self.review.values, &self.study.game)
    }

    /// The record of a practice game from this position, unless it is over.
    fn practice(&self) -> Option<String> {
        let game = &self.study.game;
        let settings = Settings { opponent: Opponent::Computer, ..self.study.settings };
        let played = Game::replay(settings.rules, game.starter(), game.played().to_vec()).ok()?;
        game.position()
            .outcome()
            .is_none()
            .then(|| Setup { settings, game: played, is_practice: true }.to_record())
    }
}

fn status_of(game: &Game, review: &Review) -> Status {
    let (position, cursor) = (game.position(), game.cursor());
    let news = match position.last_move() {
        None => "Review: the empty board.".to_owned(),
        Some(square) => {
            let fault = review.faults[cursor - 1]
                .map_or(String::new(), |fault| format!(", which {}", advice::fault(fault)));
            format!(
                "Move {cursor} of {}: {} played {square}{}{fault}.",
                game.moves().len(),
                position.turn().other(),
                variant::consequence(position)
            )
        }
    };
    let (headline, side) = match position.outcome() {
        None => (format!("{} to move.", position.turn()), position.turn().word()),
        Some(Outcome::Won(winner)) => (format!("{winner} wins."), winner.word()),
        Some(Outcome::Draw) => ("A draw.".to_owned(), "draw"),
    };
    let best = review
        .options
        .first()
        .map(|&(square, value)| format!("Best: {square}, {}.", advice::result(value)));
    Status { news, headline, side, aside: variant::aside(position) + &best.unwrap_or_default() }
}
