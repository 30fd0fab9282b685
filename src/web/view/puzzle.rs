use askama::Template;

use super::{board::BoardView, button::Link, swappable::swappable};
use crate::{
    play::Keyword,
    puzzle::{PuzzleId, WrongMove},
    rules::{Mark, Position, SmallBoard},
    web::{
        assets,
        solving::{Solving, Step},
        urls::{self, Fields, Urls},
        words::{News, Status, Text, Words, msg, paragraph},
    },
};

#[derive(Template)]
#[template(path = "puzzle/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct PuzzlePage<'a> {
    words: Words,
    urls: &'a Urls,
    solving: &'a Solving,
    status: Status,
    board: BoardView,
    /// The puzzle's start, where its forms are posted too.
    address: String,
    origin: String,
    is_field_focused: bool,
}

swappable!(PuzzlePage<'_>);

impl<'a> PuzzlePage<'a> {
    pub fn new(words: Words, urls: &'a Urls, solving: &'a Solving, origin: String) -> Self {
        let (attempt, game) = (&solving.attempt, &solving.attempt.game);
        let mut board = BoardView::of(words, game.position());
        // The solver did not see the marks being made.
        for (order, square) in (1..).zip(game.position().vanishing_order()) {
            board.square(square).order = (!attempt.is_solved()).then_some(order);
        }
        match solving.step {
            Step::Played => {
                board.introduce(&game.played()[attempt.last_turn()]);
                board.is_celebrating = attempt.is_solved();
            }
            Step::Hinted(square) => board.square(square).is_hinted = true,
            Step::Failed(WrongMove { square, reply, .. }) => {
                board.square(square).ghost = Some(Mark::X);
                reply.into_iter().for_each(|reply| board.square(reply).ghost = Some(Mark::O));
            }
            Step::Arrived | Step::Asked(_) | Step::Refused(_) => {}
        }
        let (status, address) = (words.puzzle_status(solving), urls.puzzle(solving.name));
        Self { words, urls, solving, status, board, address, origin, is_field_focused: false }
    }

    /// Puts focus back where it was before a plain form loaded this page.
    pub fn into_whole_page(mut self) -> Self {
        self.is_field_focused = self.solving.typed.is_some();
        let pressed = match self.solving.step {
            Step::Arrived => None,
            Step::Played => self.solving.attempt.line.last().copied(),
            Step::Hinted(square) | Step::Failed(WrongMove { square, .. }) => Some(square),
            Step::Asked(_) | Step::Refused(_) => Some(self.board.entry),
        };
        if let Some(square) = pressed.filter(|_| !self.is_field_focused) {
            self.board.square(square).is_focused = true;
        }
        self
    }

    fn position(&self) -> &Position {
        self.solving.attempt.game.position()
    }

    fn is_solved(&self) -> bool {
        self.solving.attempt.is_solved()
    }

    fn fields(&self) -> Fields {
        urls::attempt_fields(self.solving)
    }

    fn refused_move(&self) -> Option<&str> {
        self.solving.problem().and(self.solving.typed.as_deref())
    }

    fn notes(&self) -> Text {
        let has_order = self.position().vanishing_order().next().is_some();
        let rules = self.words.unusual_rules(self.position().rules());
        paragraph(rules.into_iter().chain(has_order.then(|| self.words.order_note())))
    }

    /// It would give the answer away any sooner.
    fn review(&self) -> Option<String> {
        self.is_solved().then(|| self.urls.review_of_puzzle(self.solving))
    }

    fn next(&self) -> Link {
        let next = match self.solving.name {
            PuzzleId::Graded(set, number) => Some(PuzzleId::Graded(set, number + 1)),
            PuzzleId::Daily(_) => None,
        };
        let (address, label) = match next.filter(|next| next.puzzle().is_some()) {
            Some(next) => (self.urls.puzzle(next), self.words.next_puzzle()),
            None => (self.urls.puzzles(), self.words.more_puzzles()),
        };
        Link { id: "next-puzzle", address, icon: "puzzle", label }
    }

    /// Says how it went, and names no square.
    fn boast(&self) -> Text {
        let Solving { name, puzzle, slips, hints, .. } = *self.solving;
        let result = self.words.say(msg::Boast {
            count: puzzle.turns,
            hints: usize::from(hints),
            slips: usize::from(slips),
        });
        paragraph([
            self.words.puzzle_name(name),
            result,
            [&*self.origin, &self.address].concat().into(),
        ])
    }
}
