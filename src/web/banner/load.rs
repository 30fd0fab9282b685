//! Asks a visitor's rooms and queue what they have for them. Every page must work without the
//! database, so this waits only briefly, and the script asks again.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::{
    play::{
        Code, Id, Preset,
        matchmaking::{MatchFilter, Matches},
        online::Attendance,
        queue::QueueStatus,
        room::{Room, Stage},
    },
    web::{
        http::{Banner, BannerKind, BannerLink, Context, Problem, State, Visitor},
        i18n::{Text, msg, paragraph},
        queue::ticket,
    },
};

const TIMEOUT: Duration = Duration::from_millis(400);
/// For how long after a room has closed its guests are told their places, and are still called if it starts afresh.
const PLACE_SHOWN_MS: u64 = 5 * 60 * 1000;
const CLOSED_ROOM_FOLLOWED_MS: u64 = 30 * 60 * 1000;

/// What may have a game for a visitor.
#[derive(Clone, Copy)]
pub enum Source {
    Room(Code),
    Queue(Preset),
}

enum Answer {
    Link(BannerLink),
    NothingYet,
    /// Nothing more can come.
    Spent,
}

#[derive(Default)]
pub struct Found {
    pub banner: Banner,
    pub spent: Vec<Source>,
}

impl Source {
    pub fn all_of(visitor: &Visitor) -> Vec<Self> {
        let rooms = visitor.followed_rooms().into_iter().map(Self::Room);
        let sources = rooms.chain(visitor.queue().map(Self::Queue));
        sources.filter(|_| visitor.known_id().is_some()).collect()
    }

    pub fn forget(self, visitor: &Visitor) {
        match self {
            Self::Room(code) => visitor.unfollow_room(code),
            Self::Queue(_) => visitor.note_queue(None),
        }
    }
}

/// `lease` is how long this look keeps a place in the queue.
pub async fn find(
    context: &Context,
    state: &State,
    visitor: &Visitor,
    sources: Vec<Source>,
    lease: u64,
) -> Found {
    let here = context.url();
    let is_here = |url: &str| context.urls().is_same_page(url, &here);
    let ask = async |source: Source| -> (Source, String, Answer) {
        let url = match source {
            Source::Room(code) => context.urls().room(code),
            Source::Queue(game) => context.urls().queue(game),
        };
        let asking = async {
            match source {
                // Its own page says it all.
                _ if is_here(&url) => Ok(Answer::NothingYet),
                Source::Room(code) => ask_room(context, state, visitor.id(), code).await,
                Source::Queue(game) => ask_queue(context, state, visitor, game, lease).await,
            }
        };
        let answer = timeout(TIMEOUT, asking).await.ok().and_then(Result::ok);
        (source, url, answer.unwrap_or(Answer::NothingYet))
    };
    let (mut found, mut links) = (Found::default(), Vec::new());
    for (source, url, answer) in join_all(sources.into_iter().map(ask)).await {
        match answer {
            Answer::Spent => {
                found.spent.push(source);
                continue;
            }
            Answer::Link(link) if !is_here(&link.url) => links.push(link),
            // They are at the game that the queue made, so it has nothing more to say.
            Answer::Link(_) if matches!(source, Source::Queue(_)) => continue,
            Answer::Link(_) | Answer::NothingYet => {}
        }
        found.banner.sources.push(url);
    }
    found.banner.link = links.into_iter().min_by_key(|link| link.kind);
    found
}

async fn ask_room(
    context: &Context,
    state: &State,
    visitor: Id,
    code: Code,
) -> Result<Answer, Problem> {
    let (words, urls) = (context.words, context.urls());
    let room: Option<Room> = state.store.rooms.load(code.id()).await?;
    let Some((room, guest)) = room.as_ref().and_then(|room| Some((room, room.guest(visitor)?)))
    else {
        return Ok(Answer::Spent);
    };
    let to_room = |label: Text| link(BannerKind::Room, urls.room(code), label);
    if room.stage == Stage::Closed {
        return Ok(match context.now().saturating_sub(room.closed_at) {
            ..PLACE_SHOWN_MS => {
                match words.own_place(&room.standings(&Matches::default()), visitor) {
                    Some(place) => to_room(paragraph([words.tournament_is_over(), place])),
                    None => Answer::NothingYet,
                }
            }
            PLACE_SHOWN_MS..CLOSED_ROOM_FOLLOWED_MS => Answer::NothingYet,
            _ => Answer::Spent,
        });
    }
    Ok(match (guest.attendance, room.match_in_round(visitor)) {
        (Attendance::Left, _) => Answer::Spent,
        (Attendance::Absent, _) => to_room(words.sitting_out_banner()),
        (Attendance::Here, Some(id)) => {
            let matches = state.store.load_matches(&MatchFilter::WithIds(vec![id])).await?;
            let label = words.say(msg::GameIsReady { number: room.round });
            match room.calls(&matches, visitor) {
                true => link(BannerKind::Call, urls.game(Some(id)), label),
                false => Answer::NothingYet,
            }
        }
        // One who was removed may be readmitted.
        (Attendance::Here | Attendance::Removed, _) => Answer::NothingYet,
    })
}

async fn ask_queue(
    context: &Context,
    state: &State,
    visitor: &Visitor,
    game: Preset,
    lease: u64,
) -> Result<Answer, Problem> {
    let (words, urls) = (context.words, context.urls());
    let wait = ticket::stay(state, visitor, game, lease).await?;
    Ok(match wait.status {
        QueueStatus::NotWaiting => Answer::Spent,
        QueueStatus::Waiting => {
            let label = wait
                .other_game
                .map_or_else(|| words.still_looking(), |other| words.waiting_for(other));
            link(BannerKind::Queue, urls.queue(game), label)
        }
        QueueStatus::Paired(id) => {
            link(BannerKind::Call, urls.game(Some(id)), words.go_to_opponent())
        }
    })
}

fn link(kind: BannerKind, url: String, label: Text) -> Answer {
    Answer::Link(BannerLink { kind, url, label })
}
