use askama::Template;

use super::{
    attempt::{AttemptState, Step},
    ending::{DayEnding, ShareLine},
    links,
};
use crate::{
    play::Keyword,
    puzzle::{Puzzle, PuzzleId, SolvedPuzzles, Tally, WrongMove},
    rules::{Mark, Position, SmallBoard},
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Text, Words, msg, paragraph},
        ui::{BoardView, Crop, Link, MOVE_FIELD, NewsKind, Status},
        urls::{QueryFields, Urls, to_pass_on},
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
    is_solved_before: bool,
    day_ending: Option<DayEnding<'a>>,
    /// An address that holds the solution earns none.
    share_line: Option<ShareLine>,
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
            Step::Nudged(nudge) => {
                for square in game.position().legal_moves().filter(|&at| nudge.points_to(at)) {
                    board.square(square).is_nudged = true;
                }
            }
            Step::Hinted(square) => board.square(square).is_hinted = true,
            Step::Failed(WrongMove { square, reply, .. }) => {
                board.square(square).ghost = Some(Mark::X);
                reply.into_iter().for_each(|reply| board.square(reply).ghost = Some(Mark::O));
            }
            Step::Arrived | Step::Asked(_) | Step::Refused(_) => {}
        }
        let named = match state.step {
            Step::Hinted(square) => vec![square],
            Step::Failed(WrongMove { square, reply, .. }) => {
                [square].into_iter().chain(reply).collect()
            }
            _ => Vec::new(),
        };
        board.crop = crop_of(state.puzzle)
            .filter(|crop| game.played().iter().chain(&named).all(|&at| crop.contains(at)));
        let (status, url) = (words.puzzle_status(state), urls.puzzle(state.name));
        Self {
            words,
            urls,
            state,
            status,
            board,
            url,
            is_solved_before: false,
            day_ending: None,
            share_line: None,
            tally,
        }
    }

    /// For a visitor who has solved it, now or before. `origin` is the site's scheme and host.
    pub fn for_solver(mut self, solved: SolvedPuzzles, now: u64, origin: &str) -> Self {
        let (words, state) = (self.words, self.state);
        if let PuzzleId::Daily(day) = state.name {
            self.day_ending = DayEnding::new(words, self.urls, day, solved, now);
        }
        let streak =
            self.day_ending.as_ref().map_or(0, |ending| ending.streak_ending_on(state.name));
        if streak > 0 && self.is_solved() {
            let days = words.say(msg::DaysInARow { count: streak });
            self.status.spoken_only = paragraph([self.status.spoken_only, days]);
        }
        let tally = self.tally.as_ref().filter(|tally| tally.is_final());
        let link = to_pass_on(origin, &self.url, words.tag());
        self.share_line = tally.map(|tally| ShareLine::new(words, state, tally, streak, link));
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
            Step::Nudged(_) => return Some("hint".to_owned()),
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
        let is_nudged = self.state.was_nudged() || matches!(self.state.step, Step::Nudged(_));
        let mut fields = links::attempt_fields(self.state);
        fields.push(("seen", seen.to_string()));
        fields.extend(is_nudged.then(|| links::nudged_field(self.state)));
        fields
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
}

/// The part of a gomoku board that holds a puzzle and its solution.
fn crop_of(Puzzle { game, solution, .. }: &Puzzle) -> Option<Crop> {
    Crop::round(&[game.played(), solution].concat(), game.position().rules())
        .filter(|_| !solution.is_empty())
}
