//! The status, the board, the score and the forms of a game's page.

use super::{ActionResult, Narrator};
use crate::{
    play::{Action, FormField, Match, OwnResult},
    rules::{Mark, Square},
    web::{
        http::Problem,
        i18n::{Text, Who, msg, paragraph},
        ui::{BoardView, Button, NewsKind, Status},
    },
};

pub struct GameView<'a> {
    pub narrator: Narrator<'a>,
    pub current: &'a Match,
    pub result: &'a ActionResult,
    pub status: Status,
    pub board: BoardView,
    /// Where the forms are posted.
    pub url: String,
    /// A new board, which its forms carry until it is the visitor's game.
    pub new_board: Option<String>,
    pub has_move_field: bool,
    /// The names of X and O, where they have any.
    pub names: Option<[Text; 2]>,
    /// Only a whole page has one, since htmx leaves focus where it is.
    pub focus: Option<Focus>,
    is_whole_page: bool,
}

/// What has focus when a page loads.
#[derive(Clone, PartialEq)]
pub enum Focus {
    Square(Square),
    Button(FormField),
    /// By its id.
    Link(&'static str),
    MoveField,
}

impl Focus {
    pub fn button(action: impl Action) -> Self {
        Self::Button(action.to_field())
    }
}

impl<'a> GameView<'a> {
    /// `status` is the match's own, to which this adds what the request came to.
    pub fn new(
        narrator: Narrator<'a>,
        mut status: Status,
        result: &'a ActionResult,
        url: String,
        can_play: impl Fn(Square) -> bool,
    ) -> Self {
        let Narrator { words, current, .. } = narrator;
        let position = current.game().position();
        let mut board = BoardView::new(words, position, current.outcome(), can_play);
        match result {
            ActionResult::Arrived | ActionResult::Done | ActionResult::Typed => {}
            ActionResult::Called => {
                status.news = paragraph([words.taken_to_game(), status.news]);
                status.kind = NewsKind::Event;
            }
            ActionResult::Asked(query) => {
                status = status.with_answer(words.answer(*query, position, narrator.last_moves()));
            }
            ActionResult::Hinted(hint) => {
                (status.news, status.kind) = (words.hint_for(hint, position), NewsKind::Event);
                board.square(hint.square).is_hinted = true;
            }
            ActionResult::Refused { why: why @ Problem::StaleForm, .. } => {
                status = status.with_stale_notice(words.problem(why));
            }
            ActionResult::Refused { why, .. } => status = status.with_error(words.problem(why)),
        }
        Self {
            narrator,
            current,
            result,
            status,
            board,
            url,
            new_board: None,
            has_move_field: true,
            names: None,
            focus: None,
            is_whole_page: false,
        }
    }

    pub fn animate_last_turn(&mut self) {
        self.board.animate(&self.current.game().moves()[self.current.last_turn()]);
    }

    pub fn celebrate_if_won(&mut self) {
        self.board.is_celebrating = self.narrator.own_result() == Some(OwnResult::Win);
    }

    /// Puts focus back where it was before a plain form loaded this page, or else on `likely_next`.
    pub fn make_whole_page(&mut self, likely_next: Option<Focus>) {
        self.is_whole_page = true;
        self.focus = match self.result {
            ActionResult::Arrived => None,
            ActionResult::Typed | ActionResult::Asked(_) => Some(Focus::MoveField),
            ActionResult::Hinted(hint) => Some(Focus::Square(hint.square)),
            ActionResult::Refused { focus, .. } => focus.clone().or(likely_next),
            ActionResult::Called | ActionResult::Done => likely_next,
        };
        if let Some(Focus::Square(square)) = self.focus
            && self.current.settings().rules.contains(square)
        {
            self.board.square(square).is_focused = true;
        }
    }

    pub fn title(&self) -> Text {
        if self.is_whole_page { self.status.full_text() } else { self.status.headline_first() }
    }

    pub fn has_focus(&self, button: &Button) -> bool {
        matches!(&self.focus, Some(Focus::Button(field)) if *field == button.field)
    }

    pub fn has_focus_on_any(&self, buttons: &[Button]) -> bool {
        buttons.iter().any(|button| self.has_focus(button))
    }

    pub fn has_focus_on_link(&self, id: &str) -> bool {
        matches!(self.focus, Some(Focus::Link(focused)) if focused == id)
    }

    pub fn is_typing(&self) -> bool {
        self.focus == Some(Focus::MoveField)
    }

    /// On a square, or in the move field beside a large board.
    pub fn has_focus_on_board(&self) -> bool {
        matches!(self.focus, Some(Focus::Square(_))) || (self.is_typing() && self.board.is_large())
    }

    /// Whether focus is in a move field that is kept under More.
    pub fn is_typing_under_more(&self) -> bool {
        self.is_typing() && !self.board.is_large()
    }

    /// Text that was refused, given back to be corrected.
    pub fn refused_move(&self) -> Option<&str> {
        if let ActionResult::Refused { typed, .. } = self.result { typed.as_deref() } else { None }
    }

    /// What the score calls this side.
    pub fn name_of(&self, side: Mark) -> Text {
        let Narrator { words, own_side, .. } = self.narrator;
        match (self.narrator.who(side), &self.names) {
            (Who::Side(Mark::X), Some([name, _])) | (Who::Side(Mark::O), Some([_, name])) => {
                name.clone()
            }
            (Who::Side(_), None) if own_side.is_some() => words.opponent(),
            (who, _) => words.say(msg::ScoreOf { who }),
        }
    }

    pub fn is_to_move(&self, side: Mark) -> bool {
        self.current.outcome().is_none() && self.current.game().position().turn() == side
    }

    /// The class that styles the page for how the game has ended.
    pub fn ending_class(&self) -> &'static str {
        match self.narrator.own_result() {
            None => "playing",
            Some(OwnResult::Win) => "won",
            Some(OwnResult::Loss) => "lost",
            Some(OwnResult::Draw) => "drawn",
            Some(OwnResult::Perfect) => "perfect",
        }
    }
}
