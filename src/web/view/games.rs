use askama::Template;

use super::{status::Narrator, variant};
use crate::{
    play::{Actor, Event, Id, Match},
    store::IDLE_DAYS,
    web::{assets, visit::Visit},
};

/// A visitor's unfinished online games.
#[derive(Template)]
#[template(path = "games.html", whitespace = "suppress")]
pub struct GamesPage<'a> {
    prefix: &'a str,
    actor: Actor,
    games: &'a [(Id, Match)],
}

impl<'a> GamesPage<'a> {
    pub fn new(visit: &'a Visit, games: &'a [(Id, Match)]) -> Self {
        Self { prefix: visit.site().prefix(), actor: Actor::Visitor(visit.id()), games }
    }

    fn describe(&self, current: &Match) -> String {
        let (name, next) = (variant::name(current.settings().rules), current.game().cursor() + 1);
        if current.event() == Event::OfferedRematch {
            return format!("{name}. A rematch is on offer.");
        }
        format!("{name}, move {next}. {}", Narrator::new(current, self.actor).headline())
    }
}
