use askama::Template;

use super::{
    controls::{OnlineControls, Role},
    load::OnlineGame,
    messages::OnlineNarrator,
};
use crate::{
    play::{
        Keyword,
        online::{OnlineAction, OnlineEvent, OnlineMatch},
    },
    rules::{Mark, SmallBoard},
    web::{
        assets,
        game::{ActionResult, Focus, GameView},
        http::respond::has_fragment,
        i18n::{Text, Words, msg},
        ui::{NewsKind, Picture},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "online/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct OnlinePage<'a> {
    words: Words,
    urls: &'a Urls,
    online: &'a OnlineMatch,
    view: GameView<'a>,
    controls: OnlineControls,
    first_move_rule: Option<Text>,
    is_own_turn: bool,
}

has_fragment!(OnlinePage<'_>);

impl<'a> OnlinePage<'a> {
    /// `origin` is the scheme and host, for a link that is passed on.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        game: &'a OnlineGame,
        result: &'a ActionResult,
        origin: &str,
    ) -> Self {
        let online = &game.online;
        let narrator = OnlineNarrator::new(words, online, game.visit);
        let can_play = |square| online.check(game.visit, OnlineAction::Play(square)).is_ok();
        let url = urls.game(Some(game.id));
        let mut view = GameView::new(narrator.game, narrator.status(), result, url, can_play);
        view.has_move_field = !online.has_free_seat() || narrator.game.own_side.is_some();
        view.names =
            online.room_game().map(|game| game.badges.map(|badge| words.player_name(badge)));
        if online.event == OnlineEvent::Played {
            view.animate_last_turn();
        }
        if matches!(online.event, OnlineEvent::Played | OnlineEvent::EndedEarly) {
            view.celebrate_if_won();
        }
        Self {
            words,
            urls,
            online,
            view,
            is_own_turn: online.is_turn_of(game.visit.visitor),
            first_move_rule: narrator.first_move_rule(),
            controls: OnlineControls::new(words, urls, game, origin),
        }
    }

    pub fn has_call(&self) -> bool {
        self.controls.onward_link.as_ref().is_some_and(|link| link.id == "my-game")
    }

    pub fn into_whole_page(mut self) -> Self {
        self.view.make_whole_page(self.likely_next());
        self
    }

    /// What the visitor will want to press.
    fn likely_next(&self) -> Option<Focus> {
        let current = &self.online.current;
        match self.controls.role {
            Role::Invited { .. } => Some(Focus::button(OnlineAction::Join)),
            Role::LinkHolder { .. } => Some(Focus::button(OnlineAction::ClaimSeat)),
            Role::Player(_)
                if current.outcome().is_some() && self.online.is_between_strangers() =>
            {
                Some(Focus::button(OnlineAction::FindOpponent))
            }
            Role::Player(_) if current.outcome().is_some() => {
                Some(match &self.controls.onward_link {
                    Some(link) => Focus::Link(link.id),
                    None => Focus::button(OnlineAction::Rematch),
                })
            }
            Role::Player(_)
                if self.view.narrator.own_side == Some(current.game().position().turn()) =>
            {
                Some(Focus::Square(self.view.board.entry))
            }
            Role::Player(_) => Some(Focus::Link("wait")),
            Role::Inviter { .. } | Role::Watcher { .. } | Role::Cancelled => None,
        }
    }
}
