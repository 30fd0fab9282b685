//! The finished games of an online match, each with its result and its review.

use actix_web::{HttpResponse, web::Data};
use askama::Template;
use serde::Deserialize;

use super::{
    list_item::{ListItem, standing},
    load::OnlineGame,
    messages,
};
use crate::{
    play::{Id, online::OnlineMatch},
    rules::Mark,
    web::{
        assets,
        http::{Context, Problem, Query, State, respond},
        i18n::{Words, msg},
        ui::Picture,
        urls::Urls,
    },
};

const GAMES_PER_PAGE: u64 = 30;

#[derive(Deserialize)]
pub struct SeriesQuery {
    /// The number of the latest game to list.
    from: u64,
}

pub async fn show(
    mut context: Context,
    state: Data<State>,
    OnlineGame { id, online, visit, .. }: OnlineGame,
    asked: Option<Query<SeriesQuery>>,
) -> Result<HttpResponse, Problem> {
    let (finished, own) = (online.current.score().games(), online.seats.side_of(visit.visitor));
    let seat = own.map(|side| online.seats.first_colour(side));
    let latest = asked.map_or(finished, |Query(asked)| asked.from.min(finished));
    let older = latest.saturating_sub(GAMES_PER_PAGE);
    let mut games = state.store.earlier_games(id, older + 1..=latest).await?;
    if online.current.scored_outcome().is_some() && latest == finished {
        games.retain(|game| game.current.score().games() < finished);
        games.insert(0, online);
    }
    context.lead_back_to(Some(context.urls().game(Some(id))));
    let page = SeriesPage::new(context.words, context.urls(), id, seat, &games, older);
    Ok(respond::page(&context, None, &page))
}

#[derive(Template)]
#[template(path = "online/series.html", whitespace = "minimize")]
struct SeriesPage<'a> {
    words: Words,
    urls: &'a Urls,
    games: Vec<ListItem>,
    older: Option<String>,
    back: String,
}

impl<'a> SeriesPage<'a> {
    /// `seat` is the visitor's, by its first colour. `older` is how many games came before these.
    fn new(
        words: Words,
        urls: &'a Urls,
        id: Id,
        seat: Option<Mark>,
        games: &[OnlineMatch],
        older: u64,
    ) -> Self {
        let list = |online: &OnlineMatch| -> ListItem {
            let (game, own_side) =
                (&online.current, seat.map(|seat| online.seats.first_colour(seat)));
            let narrator = messages::narrator_for(own_side, words, online);
            let number = words.say(msg::GameNumber { number: game.score().games() as usize });
            ListItem {
                url: urls.review_of(game),
                picture: Picture::of(game.game().position()).cropped_to_marks(),
                badge: None,
                name: number,
                state: narrator.headline(),
                notes: [words.name_of(game.settings().rules), messages::early_end(narrator)]
                    .into_iter()
                    .filter(|note| !note.is_empty())
                    .chain(standing(narrator))
                    .collect(),
                spoken_only: narrator.score(),
                is_urgent: false,
            }
        };
        let older = (older > 0).then(|| urls.series(id, Some(older)));
        Self {
            words,
            urls,
            games: games.iter().map(list).collect(),
            older,
            back: urls.game(Some(id)),
        }
    }
}
