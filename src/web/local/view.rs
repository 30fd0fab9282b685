use askama::Template;

use super::{
    controls::{LocalControls, Offer},
    load::LocalGame,
    messages,
};
use crate::{
    play::{
        Keyword, NewBoard, SettingsQuery,
        local::{LocalAction, LocalEvent, LocalPlay},
    },
    rules::{Mark, SmallBoard},
    web::{
        assets,
        game::{ActionResult, GameView, Narrator},
        http::respond::has_fragment,
        i18n::{Words, msg},
        ui::{GomokuRules, NewsKind, SettingsForm},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "local/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct LocalPage<'a> {
    words: Words,
    urls: &'a Urls,
    play: &'a LocalPlay,
    pub view: GameView<'a>,
    controls: LocalControls,
    /// Settings that were refused, given back to be corrected.
    correction: Option<SettingsForm<'a>>,
    /// Nothing has happened yet that the title would have to announce.
    pub is_first_visit: bool,
}

has_fragment!(LocalPage, "local/game.html");

impl<'a> LocalPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        game: &'a LocalGame,
        result: &'a ActionResult,
    ) -> Self {
        let play = &game.play;
        let narrator = Narrator { words, current: &play.current, own_side: play.own_side() };
        let can_play = |square| play.check(LocalAction::Play(square)).is_ok();
        let status = messages::status(narrator, play.event);
        let mut view = GameView::new(narrator, status, result, urls.staying(urls.home()), can_play);
        view.new_board = game.new_board.as_ref().map(NewBoard::to_form_value);
        if matches!(play.event, LocalEvent::Started | LocalEvent::Played | LocalEvent::Redid) {
            view.animate_last_turn();
        }
        if play.event == LocalEvent::Played {
            view.celebrate_if_won();
        }
        let controls = LocalControls::new(words, urls, play);
        // The offers take the place of the news, unless that answers a press.
        if !controls.offers.is_empty()
            && matches!(result, ActionResult::Arrived | ActionResult::Done | ActionResult::Typed)
        {
            view.status.kind = NewsKind::Obvious;
        }
        Self { words, urls, play, view, controls, correction: None, is_first_visit: false }
    }

    pub fn with_refused_settings(self, refused: SettingsQuery) -> Self {
        Self { correction: SettingsForm::refused(self.words, self.urls, refused), ..self }
    }

    /// The id of what takes focus when the page loads.
    pub fn focus(&self) -> Option<String> {
        match &self.correction {
            Some(form) => form.invalid_field.map(str::to_owned),
            None => self.view.focus(self.last_pressed()),
        }
    }

    /// As far as the match tells.
    fn last_pressed(&self) -> Option<String> {
        let current = &self.play.current;
        Some(match self.play.event {
            _ if current.version() == 0 => return None,
            LocalEvent::Played => {
                current.game().moves().get(current.last_turn().start)?.to_string()
            }
            LocalEvent::Undid => self.controls.undo.id.to_owned(),
            LocalEvent::Redid => self.controls.redo.id.to_owned(),
            LocalEvent::ResetScore => self.controls.reset_score.id.to_owned(),
            LocalEvent::Started | LocalEvent::Resumed => self.view.board.entry.to_string(),
        })
    }

    /// Whether the last press left everything where it was. One under More may uncover the board.
    fn is_in_place(&self) -> bool {
        !matches!(self.view.result, ActionResult::Arrived)
            && !matches!(self.play.event, LocalEvent::ResetScore | LocalEvent::Resumed)
    }
}
