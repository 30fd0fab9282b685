use askama::Template;

use super::{cards::GameCard, controls::LocalControls, load::LocalGame, messages, offers::Offer};
use crate::{
    play::{
        Keyword, NewBoard, SettingsQuery,
        local::{LocalAction, LocalEvent, LocalPlay},
    },
    puzzle::{Day, PuzzleId},
    rules::{Mark, SmallBoard},
    web::{
        assets,
        game::{ActionResult, GameView, Narrator},
        http::respond::has_fragment,
        i18n::{Words, msg, paragraph},
        ui::{NewsKind, Picture, SettingsForm, lost_by_own_line},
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
    today: Day,
}

has_fragment!(LocalPage, "local/game.html");

impl<'a> LocalPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        game: &'a LocalGame,
        result: &'a ActionResult,
        today: Day,
    ) -> Self {
        let play = &game.play;
        let narrator = Narrator {
            words,
            current: &play.current,
            own_side: play.own_side(),
            badges: [None; 2],
        };
        let can_play = |square| play.check(LocalAction::PlayAnyway(square)).is_ok();
        let status = messages::status(narrator, play);
        let mut view = GameView::new(narrator, status, result, urls.staying(urls.home()), can_play);
        view.add_choices(LocalAction::Choose, LocalAction::PlayAnyway, |action| {
            play.check(action).is_ok()
        });
        view.new_board = game.new_board.as_ref().map(NewBoard::to_form_value);
        if matches!(play.event, LocalEvent::Started | LocalEvent::Played | LocalEvent::Redid) {
            view.animate_last_turn();
        }
        if play.event == LocalEvent::Played {
            view.celebrate_if_won();
        }
        let controls = LocalControls::new(words, urls, play);
        // The offers take the place of the news, unless that answers a press.
        if matches!(result, ActionResult::Arrived | ActionResult::Done | ActionResult::Typed) {
            if let Some(notice) = words.forgotten(play) {
                view.status.spoken_only = paragraph([view.status.news, view.status.spoken_only]);
                (view.status.news, view.status.kind) = (notice, NewsKind::Problem);
            } else if controls.has_offers() {
                view.status.kind = NewsKind::Obvious;
            }
        }
        Self { words, urls, play, view, controls, correction: None, is_first_visit: false, today }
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
            LocalEvent::Played => current
                .game()
                .squares_in(current.last_turn())
                .first()
                .unwrap_or(&self.view.board.entry)
                .to_string(),
            LocalEvent::Undid => self.controls.undo.id.to_owned(),
            LocalEvent::Redid if self.controls.is_redo_shown => self.controls.redo.id.to_owned(),
            LocalEvent::Redid
            | LocalEvent::ResetScore
            | LocalEvent::Started
            | LocalEvent::Resumed => self.view.board.entry.to_string(),
        })
    }

    /// Whether the rule under the headline matters no longer, and may give way to an offer on a short screen.
    fn is_caption_spent(&self) -> bool {
        let current = &self.play.current;
        current.outcome().is_some()
            && !current.is_practice()
            && !lost_by_own_line(current.game().position())
            && current.game().position().foul().is_none()
    }

    fn other_games(&self) -> Vec<GameCard<'a>> {
        let own = self.play.own_settings();
        let others =
            GameCard::LEADING.iter().map(|game| game.rules()).filter(|&rules| rules != own.rules);
        others
            .take(3)
            .map(|rules| GameCard::new(self.words, self.urls, self.play, rules, own).brief())
            .collect()
    }

    fn puzzle_picture(&self) -> Option<Picture> {
        Some(Picture::of(PuzzleId::Daily(self.today).puzzle()?.game.position()).cropped_to_marks())
    }

    /// Whether the last press left everything where it was. One under More may uncover the board.
    fn is_in_place(&self) -> bool {
        !matches!(self.view.result, ActionResult::Arrived)
            && !matches!(self.play.event, LocalEvent::ResetScore | LocalEvent::Resumed)
    }
}
