//! The finished games of an online match.

use actix_web::{HttpResponse, web::Data};
use serde::Deserialize;

use crate::web::{
    context::{Context, Query},
    problem::Problem,
    respond,
    state::State,
    stored::{GameId, StoredMatch},
    view::SeriesPage,
};

const GAMES_A_PAGE: u64 = 30;

#[derive(Deserialize)]
pub struct From {
    /// The number of the latest game to list.
    from: u64,
}

pub async fn show(
    context: Context,
    state: Data<State>,
    GameId(id): GameId,
    StoredMatch { venue, .. }: StoredMatch,
    asked: Option<Query<From>>,
) -> Result<HttpResponse, Problem> {
    let (current, finished) = (venue.current(), venue.current().score().games());
    let latest = asked.map_or(finished, |Query(asked)| asked.from.min(finished));
    let older = latest.saturating_sub(GAMES_A_PAGE);
    let mut games = state.store.earlier_games(id, older + 1..=latest).await?;
    if current.outcome().is_some() && latest == finished {
        games.retain(|game| game.score().games() < finished);
        games.insert(0, current.clone());
    }
    let own = current.side_of(venue.actor());
    let page = SeriesPage::new(context.words, context.urls(), id, own, &games, older);
    Ok(respond::page(&context, None, &page))
}
