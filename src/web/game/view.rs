//! The status, the board, the score and the forms of a game's page.

use super::{ActionResult, Narrator};
use crate::{
    play::{Action, Badge, Match, OwnResult, Settings},
    rules::{Choice, Mark, Opening, Square, Task},
    web::{
        http::Problem,
        i18n::{Text, Who, msg, paragraph},
        ui::{BoardView, Button, MOVE_FIELD, NewsKind, Status},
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
    /// The answers to what the game asks: Swap2's choice, or whether a forbidden move is meant.
    pub choices: Vec<Button>,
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
            choices: Vec::new(),
        }
    }

    /// Adds those of the choices that are allowed, given the actions of this kind of game.
    pub fn add_choices<A: Action>(
        &mut self,
        choose: fn(Choice) -> A,
        play_anyway: fn(Square) -> A,
        is_allowed: impl Fn(A) -> bool,
    ) {
        let (words, position) = (self.narrator.words, self.current.game().position());
        let mut add =
            |id: &'static str, icon: &'static str, action: A, label: &dyn Fn() -> Text| {
                if is_allowed(action) {
                    self.choices.push(Button::new(id, action, label(), true).with_icon(icon));
                }
            };
        add("choose-black", "stone", choose(Choice::Take(Mark::X)), &|| words.play_black());
        add("choose-white", "stone", choose(Choice::Take(Mark::O)), &|| words.play_white());
        add("place-two", "", choose(Choice::PlaceTwo), &|| words.place_two());
        if let ActionResult::Refused { square: Some(square), ref why, .. } = *self.result
            && *why != Problem::StaleForm
            && position.foul_at(square, position.turn()).is_some()
        {
            add("play-anyway", "resign", play_anyway(square), &|| {
                words.say(msg::PlayAnyway { square })
            });
        }
    }

    pub fn animate_last_turn(&mut self) {
        self.board.animate(self.current.game().squares_in(self.current.last_turn()));
    }

    pub fn celebrate_if_won(&mut self) {
        self.board.is_celebrating = self.narrator.own_result() == Some(OwnResult::Win);
    }

    /// The id of what had focus before a plain form loaded this page, or else `likely_next`.
    pub fn focus(&self, likely_next: Option<String>) -> Option<String> {
        match self.result {
            ActionResult::Arrived => None,
            ActionResult::Typed | ActionResult::Asked(_) => Some(MOVE_FIELD.to_owned()),
            ActionResult::Hinted(hint) => Some(hint.square.to_string()),
            ActionResult::Refused { focus, .. } => focus.clone().or(likely_next),
            // Not a choice itself, or one Enter too many would make it.
            ActionResult::Done if !self.choices.is_empty() => Some("choices".to_owned()),
            ActionResult::Called | ActionResult::Done => likely_next,
        }
    }

    /// Whether that was a square, or the move field beside a large board.
    pub fn was_board_pressed(&self) -> bool {
        self.focus(None).is_some_and(|id| {
            id.parse::<Square>().is_ok() || (id == MOVE_FIELD && self.board.is_large())
        })
    }

    /// Text that was refused, given back to be corrected.
    pub fn refused_move(&self) -> Option<&str> {
        if let ActionResult::Refused { typed, .. } = self.result { typed.as_deref() } else { None }
    }

    pub fn badge_of(&self, side: Mark) -> Option<Badge> {
        self.narrator.badges[side as usize]
    }

    /// What the score calls this side.
    pub fn name_of(&self, side: Mark) -> Text {
        match self.narrator.name(side) {
            Who::Named(name) if name != side.letter() => name,
            who => self.narrator.words.say(msg::ScoreOf { who }),
        }
    }

    /// Not until Swap2 has settled them.
    pub fn has_colours(&self) -> bool {
        self.current.game().task() == Task::Move
    }

    /// The game's name, and its opening if it has one.
    pub fn game_name(&self) -> String {
        let (words, Settings { rules, opening, .. }) =
            (self.narrator.words, self.current.settings());
        let opening = (opening != Opening::Free).then(|| words.opening(opening));
        Vec::from_iter([words.name_of(rules)].into_iter().chain(opening)).join(" · ")
    }

    pub fn is_to_move(&self, side: Mark) -> bool {
        self.current.outcome().is_none() && self.current.game().player_to_act() == side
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
