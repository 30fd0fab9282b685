//! One of a room's tournaments: its standings, the reviews of its games, and its download.

use actix_web::{HttpResponse, web::Path};
use askama::Template;
use serde::Deserialize;

use super::{load::FoundRoom, standings::Standings};
use crate::{
    play::{
        Id,
        online::OnlineMatch,
        room::{MAX_TOURNAMENTS, Room},
    },
    web::{
        assets,
        http::{Context, Problem, Query, respond},
        i18n::{Text, Words, msg},
        ui::Picture,
        urls::Urls,
    },
};

const ROUNDS_PER_PAGE: usize = 10;

#[derive(Deserialize)]
pub struct TournamentPath {
    number: Option<String>,
}

impl TournamentPath {
    /// A link from before a room had several names none, and means the first.
    pub fn number(&self) -> Result<usize, Problem> {
        let number = self.number.as_ref().map_or(Some(1), |text| text.parse().ok());
        number.filter(|number| (1..=MAX_TOURNAMENTS).contains(number)).ok_or(Problem::NotFound)
    }
}

#[derive(Deserialize)]
pub struct RoundsQuery {
    /// The first round to list.
    from: usize,
}

#[derive(Template)]
#[template(path = "rooms/tournament.html", whitespace = "minimize")]
struct TournamentPage<'a> {
    words: Words,
    urls: &'a Urls,
    room: &'a Room,
    standings: Standings<'a>,
    games: Vec<ListedGame>,
    /// The first round of the next page.
    later: Option<usize>,
    back: String,
}

struct ListedGame {
    round: usize,
    picture: Picture,
    summary: Text,
    review: String,
}

pub async fn show(
    mut context: Context,
    found: FoundRoom,
    path: Path<TournamentPath>,
    asked: Option<Query<RoundsQuery>>,
) -> Result<HttpResponse, Problem> {
    let (room, matches) = found.tournament(path.number()?).await?;
    let first = asked.map_or(1, |Query(asked)| asked.from.min(room.round));
    let games =
        found.state.store.games_of_rounds(&room, first..=first + ROUNDS_PER_PAGE - 1).await?;
    context.lead_back_to(Some(context.urls().tournament(room.code, room.tournament)));
    let (words, urls) = (context.words, context.urls());
    // The review of a game that is under way would be a hint.
    let list = |online: &OnlineMatch| -> Option<ListedGame> {
        let (room_game, (game, ending)) =
            online.result_in_room().and(online.room_game().zip(online.game_in_room()))?;
        Some(ListedGame {
            round: room_game.round,
            picture: Picture::of(game.position()).cropped_to_marks(),
            summary: words.game_summary(room_game, online),
            review: urls.review_of_game(game, ending),
        })
    };
    // Their badge may have moved since.
    let badge =
        found.visitor.known_id().and_then(|id| found.room.guest(id)).map(|guest| guest.badge);
    let own =
        badge.and_then(|badge| room.with_badge(badge)).map_or_else(Id::random, |guest| guest.id);
    let page = TournamentPage {
        words,
        urls,
        room: &room,
        standings: Standings::new(words, urls, &room, &matches, own, found.is_host()),
        games: games.iter().filter_map(list).collect(),
        later: Some(first + ROUNDS_PER_PAGE).filter(|&next| next <= room.round),
        back: if found.is_host() { urls.class(room.code) } else { urls.room(room.code) },
    };
    Ok(respond::page(&context, None, &page))
}
