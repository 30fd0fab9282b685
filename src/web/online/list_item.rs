//! An item in a list of online matches, or of one match's games.

use std::time::Duration;

use super::messages::OnlineNarrator;
use crate::{
    play::online::Visit,
    rules::Mark,
    store::ListedMatch,
    web::{
        game::Narrator,
        i18n::{Text, Words, msg, paragraph},
        ui::Picture,
        urls::Urls,
    },
};

pub struct ListItem {
    pub url: String,
    pub picture: Picture,
    pub name: Text,
    /// Whose turn it is, or who won.
    pub state: Text,
    /// The visitor's wins and their opponent's, for the eye.
    pub score: Option<[u64; 2]>,
    pub note: Text,
    /// What the score and the picture show.
    pub spoken_only: Text,
    /// Whether the visitor is awaited there.
    pub is_urgent: bool,
}

impl ListItem {
    pub fn of_match(
        words: Words,
        urls: &Urls,
        visit: Visit,
        ListedMatch { id, online, idle }: &ListedMatch,
    ) -> Self {
        let (narrator, current) = (OnlineNarrator::new(words, online, visit), &online.current);
        let awaited = online.awaits(visit.visitor);
        let spoken_score = (!online.has_free_seat()).then(|| narrator.game.score());
        Self {
            url: urls.game(Some(*id)),
            picture: match current.game().cursor() {
                0 => Picture::of_rules(current.settings().rules),
                _ => Picture::of(current.game().position()).cropped_to_marks(),
            },
            name: words.name_of(current.settings().rules),
            state: match (online.seats.request, online.rematch_offer) {
                (Some(request), _) => words.say(msg::SeatAsked { side: request.side }),
                (None, Some(_)) => narrator.rematch_offer(),
                (None, None) => narrator.headline(),
            },
            score: short_score(narrator.game),
            note: when(words, *idle),
            spoken_only: paragraph([narrator.seat(), spoken_score.unwrap_or_default()]),
            is_urgent: awaited.is_some(),
        }
    }
}

pub fn short_score(Narrator { current, own_side, .. }: Narrator<'_>) -> Option<[u64; 2]> {
    let (score, side) = (current.score(), own_side.unwrap_or(Mark::X));
    (score.games() > 0).then(|| [side, side.other()].map(|side| score.wins(side).into()))
}

fn when(words: Words, idle: Duration) -> Text {
    match idle.as_secs() as usize / 60 {
        minutes @ ..60 => words.say(msg::MinutesAgo { count: minutes }),
        minutes @ ..1440 => words.say(msg::HoursAgo { count: minutes / 60 }),
        minutes => words.say(msg::DaysAgo { count: minutes / 1440 }),
    }
}
