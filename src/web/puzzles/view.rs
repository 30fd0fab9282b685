use askama::Template;

use super::{
    attempt::{AttemptState, Step},
    links,
};
use crate::{
    play::Keyword,
    puzzle::{PuzzleId, Tally, WrongMove},
    rules::{Mark, Position, SmallBoard},
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Text, Words, msg, paragraph},
        ui::{BoardView, Link, MOVE_FIELD, NewsKind, Status},
        urls::{QueryFields, Urls},
    },
};

#[derive(Template)]
#[template(path = "puzzles/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct PuzzlePage<'a> {
    words: Words,
    urls: &'a Urls,
    state: &'a AttemptState,
    status: Status,
    board: BoardView,
    /// The puzzle's start, where its forms are posted too.
    url: String,
    origin: String,
    is_solved_before: bool,
    /// What the puzzle has cost the visitor, up to their first solve, if that is kept.
    tally: Option<Tally>,
}

has_fragment!(PuzzlePage, "puzzles/game.html");

impl<'a> PuzzlePage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        state: &'a AttemptState,
        tally: Option<Tally>,
        origin: String,
    ) -> Self {
        let (attempt, game) = (&state.attempt, &state.attempt.game);
        let mut board = BoardView::of(words, game.position());
        // The solver did not see the marks being made.
        for (order, square) in (1..).zip(game.position().vanishing_order()) {
            board.square(square).order = (!attempt.is_solved()).then_some(order);
        }
        match state.step {
            Step::Played => {
                board.animate(&game.played()[attempt.last_turn()]);
                board.is_celebrating = attempt.is_solved();
            }
            Step::Hinted(square) => board.square(square).is_hinted = true,
            Step::Failed(WrongMove { square, reply, .. }) => {
                board.square(square).ghost = Some(Mark::X);
                reply.into_iter().for_each(|reply| board.square(reply).ghost = Some(Mark::O));
            }
            Step::Arrived | Step::Asked(_) | Step::Refused(_) => {}
        }
        let (status, url) = (words.puzzle_status(state), urls.puzzle(state.name));
        Self { words, urls, state, status, board, url, origin, is_solved_before: false, tally }
    }

    pub fn solved_before(mut self) -> Self {
        if matches!(self.state.step, Step::Arrived) {
            self.status.news = paragraph([self.status.news, self.words.solved_before()]);
            (self.status.icon, self.status.tone) = (Some("trophy"), "solved");
        }
        Self { is_solved_before: true, ..self }
    }

    /// The id of what had focus before a plain form loaded this page.
    pub fn last_pressed(&self) -> Option<String> {
        let square = match self.state.step {
            _ if self.state.typed.is_some() => return Some(MOVE_FIELD.to_owned()),
            Step::Arrived => return None,
            Step::Played => *self.state.attempt.line.last()?,
            Step::Hinted(square) | Step::Failed(WrongMove { square, .. }) => square,
            Step::Asked(_) | Step::Refused(_) => self.board.entry,
        };
        Some(square.to_string())
    }

    fn position(&self) -> &Position {
        self.state.attempt.game.position()
    }

    fn is_solved(&self) -> bool {
        self.state.attempt.is_solved()
    }

    fn fields(&self) -> QueryFields {
        let tally = self.tally.clone().unwrap_or_default();
        let is_last_shown = tally.last.is_some() && tally.last == self.state.cost();
        let seen = tally.total().saturating_sub(is_last_shown.into());
        [links::attempt_fields(self.state), vec![("seen", seen.to_string())]].concat()
    }

    fn refused_move(&self) -> Option<&str> {
        self.state.problem().and(self.state.typed.as_deref())
    }

    fn notes(&self) -> Text {
        let has_order = self.position().vanishing_order().next().is_some();
        let rules = self.words.unusual_rules(self.position().rules());
        paragraph(rules.into_iter().chain(has_order.then(|| self.words.order_note())))
    }

    /// It would give the answer away any sooner.
    fn review(&self) -> Option<String> {
        self.is_solved().then(|| self.urls.review_of_puzzle(self.state))
    }

    fn next(&self) -> Link {
        let next = match self.state.name {
            PuzzleId::Graded(set, number) => Some(PuzzleId::Graded(set, number + 1)),
            PuzzleId::Daily(_) => None,
        };
        let (url, label) = match next.filter(|next| next.puzzle().is_some()) {
            Some(next) => (self.urls.puzzle(next), self.words.next_puzzle()),
            None => (self.urls.puzzles(), self.words.more_puzzles()),
        };
        Link { id: "next-puzzle", url, icon: "puzzle", label }
    }

    /// Says how it went, and names no square. An address that holds the solution earns none.
    fn share_text(&self) -> Option<Text> {
        let AttemptState { name, puzzle, .. } = *self.state;
        let Tally { wrong_tries, hints, .. } =
            *self.tally.as_ref().filter(|tally| tally.is_final())?;
        let (wrong_tries, hints) = (usize::from(wrong_tries), usize::from(hints));
        let result = self.words.say(msg::PuzzleResult { count: puzzle.turns, hints, wrong_tries });
        let link = [&*self.origin, &self.url].concat();
        Some(paragraph([self.words.puzzle_name(name), result, link.into()]))
    }
}
