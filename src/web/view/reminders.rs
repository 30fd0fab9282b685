use super::button::Link;
use crate::{
    play::{Id, Place, Preset},
    web::{
        urls::Urls,
        words::{Words, msg},
    },
};

/// What awaits a visitor online while they play on their own screen.
#[derive(Default)]
pub struct Awaiting {
    /// The games in which they are to move.
    pub games: Vec<Id>,
    pub queue: Option<(Preset, Place)>,
}

impl Awaiting {
    pub(super) fn links(&self, words: Words, urls: &Urls) -> Vec<Link> {
        let queue = self.queue.and_then(|(game, place)| match place {
            Place::Outside => None,
            Place::Waiting => Some(("queue", urls.queue(game), "wait", words.still_looking())),
            Place::Paired(id) => {
                Some(("my-game", urls.game(Some(id)), "join", words.go_to_opponent()))
            }
        });
        let address = match self.games[..] {
            [] => None,
            [only] if self.queue.is_some_and(|(_, place)| place == Place::Paired(only)) => None,
            [only] => Some(urls.game(Some(only))),
            _ => Some(urls.lobby()),
        };
        let games = address.map(|to| {
            (
                "waiting-games",
                to,
                "online",
                words.say(msg::YourTurnOnline { count: self.games.len() }),
            )
        });
        let link = |(id, address, icon, label)| Link { id, address, icon, label };
        queue.into_iter().chain(games).map(link).collect()
    }
}
