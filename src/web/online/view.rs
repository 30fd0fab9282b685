use askama::Template;

use super::{
    company::as_minutes,
    controls::{OnlineControls, Role},
    load::OnlineGame,
    messages::OnlineNarrator,
    offers::OfferCard,
};
use crate::{
    play::{
        Keyword,
        online::{LOW_TIME_MS, OnlineAction, OnlineEvent, OnlineMatch},
    },
    rules::{Mark, Opening, SmallBoard},
    web::{
        assets,
        game::{ActionResult, GameView},
        http::respond::has_fragment,
        i18n::{Words, msg, paragraph},
        ui::{BoardQuery, NewsKind, Picture},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "online/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct OnlinePage<'a> {
    words: Words,
    urls: &'a Urls,
    online: &'a OnlineMatch,
    view: GameView<'a>,
    controls: OnlineControls,
    offer: Option<OfferCard>,
    narrator: OnlineNarrator<'a>,
    is_own_turn: bool,
    /// None for a watcher, and in a room.
    is_other_here: Option<bool>,
}

has_fragment!(OnlinePage, "online/game.html");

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
        let can_play = |square| online.check(game.visit, OnlineAction::PlayAnyway(square)).is_ok();
        let url = urls.game(Some(game.id));
        let mut view = GameView::new(narrator.game, narrator.status(), result, url, can_play);
        view.has_move_field = !online.has_free_seat() || narrator.game.own_side.is_some();
        view.add_choices(OnlineAction::Choose, OnlineAction::PlayAnyway, |action| {
            online.check(game.visit, action).is_ok()
        });
        if let (ActionResult::Asked(BoardQuery::Time), Some(clock)) = (result, online.clock) {
            view.status.news = narrator.time_left(clock);
        }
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
            offer: OfferCard::of(narrator, game),
            is_other_here: game.is_other_here(),
            narrator,
            controls: OnlineControls::new(words, urls, game, origin),
        }
    }

    /// For a page that loads whole, and so may have no script to say these things.
    pub fn with_passing_news(mut self) -> Self {
        self.view.status.spoken_only =
            paragraph([self.view.status.spoken_only, self.narrator.passing_news()]);
        self
    }

    fn time_of(&self, side: Mark) -> u64 {
        self.online.clock.map_or(0, |clock| clock.left(side, self.narrator.visit.now))
    }

    pub fn has_call(&self) -> bool {
        self.controls.onward_link.as_ref().is_some_and(|link| link.id == "my-game")
    }

    /// The id of what takes focus when the page loads.
    pub fn focus(&self) -> Option<String> {
        self.view.focus(self.likely_next())
    }

    /// What the visitor will want to press.
    fn likely_next(&self) -> Option<String> {
        // Not Yes, or one Enter too many on Wait for updates would accept it.
        if self
            .offer
            .as_ref()
            .is_some_and(|offer| offer.answers.iter().any(|answer| answer.id == "decline"))
        {
            return Some("answers".to_owned());
        }
        let id = match &self.controls.role {
            Role::Invited { join } => join.id,
            Role::Player(player)
                if self.online.current.outcome().is_some() && self.offer.is_none() =>
            {
                let find = player.find_opponent.as_ref().map(|find| find.id);
                let onward = self.controls.onward_link.as_ref().map(|link| link.id);
                find.or(onward).unwrap_or(player.rematch.id)
            }
            Role::Player(_) if self.is_own_turn => return Some(self.view.board.entry.to_string()),
            Role::Player(_) => "wait",
            Role::Inviter { .. } | Role::Watcher { .. } | Role::Cancelled => return None,
        };
        Some(id.to_owned())
    }
}
