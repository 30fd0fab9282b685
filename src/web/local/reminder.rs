//! What awaits a visitor online while they play on their own screen. The front page must work
//! without the database, so it waits only briefly, and a failure shows no reminder.

use std::time::Duration;

use tokio::time::timeout;

use crate::{
    play::{Id, online::Awaited},
    web::{
        http::{Context, State, Visitor},
        i18n::{Text, Words, msg},
        ui::Link,
    },
};

const TIMEOUT: Duration = Duration::from_millis(250);

/// Leads to the online games in which they have to move or to answer, unless the banner does.
pub async fn link(context: &Context, state: &State, visitor: &Visitor) -> Option<Link> {
    let (games, urls) = (waiting_games(state, visitor).await, context.urls());
    let url = match games[..] {
        [] => return None,
        [(only, _)] => urls.game(Some(only)),
        _ => urls.lobby(),
    };
    let is_in_banner = context.banner().call_link().is_some_and(|call| call.url == url);
    let label = label(context.words, &games);
    (!is_in_banner).then_some(Link { id: "waiting-games", url, icon: "online", label })
}

fn label(words: Words, games: &[(Id, Awaited)]) -> Text {
    let count = games.len();
    match games {
        [(_, Awaited::RematchOffer)] => words.rematch_awaits(),
        [(_, Awaited::SeatRequest)] => words.seat_request_awaits(),
        _ if games.iter().all(|&(_, awaited)| awaited == Awaited::Move) => {
            words.say(msg::YourTurnOnline { count })
        }
        _ => words.say(msg::GamesAwait { count }),
    }
}

async fn waiting_games(state: &State, visitor: &Visitor) -> Vec<(Id, Awaited)> {
    if !visitor.may_have_matches() {
        return Vec::new();
    }
    let id = visitor.id();
    let Ok(Ok(matches)) = timeout(TIMEOUT, state.store.matches_of(id)).await else {
        return Vec::new();
    };
    if matches.is_empty() {
        visitor.note_no_matches();
    }
    matches.iter().filter_map(|listed| Some((listed.id, listed.online.awaits(id)?))).collect()
}
