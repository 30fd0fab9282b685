use askama::Template;

use crate::{
    play::{Actor, Event, Id, Match, Record, Setup},
    store::IDLE_DAYS,
    web::{
        assets,
        urls::Urls,
        words::{Narrator, Text, Words, paragraph},
    },
};

/// A visitor's unfinished online games.
#[derive(Template)]
#[template(path = "lobby/page.html", whitespace = "minimize")]
pub struct LobbyPage<'a> {
    words: Words,
    urls: &'a Urls,
    games: Vec<Listed>,
    /// The record of the empty board that an invitation would start on.
    invitation: String,
    idle_days: usize,
}

struct Listed {
    address: String,
    summary: Text,
}

impl<'a> LobbyPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        visitor: Id,
        setup: &Setup,
        games: &[(Id, Match)],
    ) -> Self {
        let list = |(id, current): &(Id, Match)| -> Listed {
            Listed { address: urls.game(Some(*id)), summary: summary(words, visitor, current) }
        };
        Self {
            words,
            urls,
            games: games.iter().map(list).collect(),
            invitation: setup.to_record(),
            idle_days: IDLE_DAYS as usize,
        }
    }
}

fn summary(words: Words, visitor: Id, current: &Match) -> Text {
    let name = words.name_of(current.settings().rules);
    if current.event() == Event::OfferedRematch {
        return words.listed_with_offer(name);
    }
    let headline = Narrator::new(words, current, Actor::Visitor(visitor)).headline();
    paragraph([words.listed_at_move(current.game().cursor() + 1, name), headline])
}
