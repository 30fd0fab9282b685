//! An item in a list of online matches, or of one match's games.

use std::{cmp::Ordering, time::Duration};

use super::messages::OnlineNarrator;
use crate::{
    play::{Badge, online::Visit},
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
    /// The other player's.
    pub badge: Option<Badge>,
    pub name: Text,
    /// Whose turn it is, or who won.
    pub state: Text,
    /// Short phrases, drawn in one line.
    pub notes: Vec<Text>,
    /// What the picture shows, and the whole score.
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
        let game =
            Narrator { own_side: narrator.game.own_side.or(narrator.lost_seat()), ..narrator.game };
        let badge = game.own_side.and_then(|own| online.badge_of(own.other()));
        let (rules, spoken_score) = (
            words.name_of(current.settings().rules),
            (!online.has_free_seat()).then(|| game.score()),
        );
        let (name, rules) = match badge {
            Some(badge) => (words.badge_name(badge).into(), Some(rules)),
            None => (rules, None),
        };
        Self {
            url: urls.game(Some(*id)),
            picture: Picture::of(current.game().position()).cropped_to_marks(),
            badge,
            name,
            state: match online.offer_for(visit.visitor) {
                Some(offer) => narrator.offer(offer),
                None => narrator.headline(),
            },
            notes: [rules, standing(game), Some(when(words, *idle))]
                .into_iter()
                .flatten()
                .collect(),
            spoken_only: paragraph([narrator.seat(), spoken_score.unwrap_or_default()]),
            is_urgent: online.awaits(visit.visitor).is_some(),
        }
    }
}

/// Who leads, once a game has been finished.
pub fn standing(narrator: Narrator<'_>) -> Option<Text> {
    let Narrator { words, current, own_side, .. } = narrator;
    let (score, side) = (current.score(), own_side.unwrap_or(Mark::X));
    let [wins, losses] = [side, side.other()].map(|side| score.wins(side) as usize);
    (score.games() > 0).then(|| match (own_side, wins.cmp(&losses)) {
        (_, Ordering::Equal) => words.say(msg::ScoreLevel { wins, losses }),
        (Some(_), Ordering::Greater) => words.say(msg::YouLead { wins, losses }),
        (Some(_), Ordering::Less) => words.say(msg::YouTrail { wins, losses }),
        (None, _) => {
            format!("{} {wins} – {losses} {}", narrator.side(Mark::X), narrator.side(Mark::O))
                .into()
        }
    })
}

fn when(words: Words, idle: Duration) -> Text {
    match idle.as_secs() as usize / 60 {
        minutes @ ..60 => words.say(msg::MinutesAgo { count: minutes }),
        minutes @ ..1440 => words.say(msg::HoursAgo { count: minutes / 60 }),
        minutes => words.say(msg::DaysAgo { count: minutes / 1440 }),
    }
}
