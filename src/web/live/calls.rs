//! Works out a page's banner: what a visitor's rooms, queue and matches have for them.

use std::{sync::Arc, time::Duration};

use super::page::Page;
use crate::{
    play::{
        Code, Id, Preset,
        matchmaking::Matches,
        online::{Attendance, Awaited, RoomNotice},
        queue::QueueStatus,
        room::{Room, Stage},
    },
    store::{Attendee, ListedMatch, StoreError},
    web::{
        http::{Banner, BannerKind, BannerLink, State, Visitor},
        i18n::{Text, Words, msg, paragraph},
        queue::ticket::{self, Wait},
        urls::Urls,
    },
};

/// For how long after a room has closed its guests are told their places, and are still called if it starts afresh.
const PLACE_SHOWN_MS: u64 = 5 * 60 * 1000;
const CLOSED_ROOM_FOLLOWED_MS: u64 = 30 * 60 * 1000;
/// For how long a game that has begun is news, even to the side that is not to move.
const JUST_BEGUN: Duration = Duration::from_secs(10 * 60);

/// A visitor on a page, with what their cookie says may call them.
pub struct Caller {
    pub visitor: Id,
    pub page: Page,
    pub rooms: Vec<Code>,
    pub queue: Option<Preset>,
    /// How long a look at the queue counts for.
    pub lease: u64,
    pub words: Words,
}

pub struct Calls {
    pub banner: Banner,
    pub wait: Wait,
    /// The rooms from which nothing more can come.
    pub spent_rooms: Vec<Code>,
    /// When time alone changes any of this.
    pub changes_at: Option<u64>,
}

impl Caller {
    pub fn new(visitor: &Visitor, page: Page, lease: u64, words: Words) -> Self {
        // Somebody without a cookie can still watch a game.
        let id = visitor.known_id().unwrap_or_else(Id::random);
        Self {
            visitor: id,
            page,
            rooms: visitor.followed_rooms(),
            queue: visitor.queue(),
            lease,
            words,
        }
    }

    /// What they count as in each room that they follow or look at.
    pub fn attendees(&self) -> impl Iterator<Item = Attendee> {
        let shown = if let Page::Room(code) = self.page { Some(code) } else { None };
        self.rooms.iter().copied().chain(shown).map(|code| Attendee::in_room(code, self.visitor))
    }

    /// Only a look shows the queue that they are there, and may pair them.
    pub async fn find_calls(&self, state: &State, is_look: bool) -> Result<Calls, StoreError> {
        let wait = match self.queue {
            Some(game) if is_look => ticket::stay(state, self.visitor, game, self.lease).await?,
            Some(game) => ticket::peek(state, self.visitor, game, self.lease).await?,
            None => Wait::NONE,
        };
        let listed = state.store.live_matches_of(self.visitor).await?;
        let codes = self.rooms_with(&listed);
        let mut rooms =
            state.store.rooms.load_all(codes.iter().map(|code| code.id()).collect()).await?;
        let now = state.clock.now();
        rooms.retain(|room| self.may_hear_from(room, now));
        let is_spent = |code: &Code| rooms.iter().all(|room| room.code != *code);
        let expiries = listed.iter().filter_map(|listed| listed.online.expires_at());
        Ok(Calls {
            banner: self.banner(&state.urls, &rooms, wait, &listed, now),
            spent_rooms: codes.into_iter().filter(is_spent).collect(),
            changes_at: expiries.chain(wait.next_look_at).min(),
            wait,
        })
    }

    /// Those of the cookie, and any other that has a game for them.
    fn rooms_with(&self, listed: &[ListedMatch]) -> Vec<Code> {
        let mut codes = self.rooms.clone();
        for room_game in listed.iter().filter_map(|listed| listed.online.room_game()) {
            if room_game.notice == RoomNotice::RoundIsOn && !codes.contains(&room_game.code) {
                codes.push(room_game.code);
            }
        }
        codes
    }

    fn may_hear_from(&self, room: &Room, now: u64) -> bool {
        let is_long_closed = room.stage == Stage::Closed
            && now.saturating_sub(room.closed_at) >= CLOSED_ROOM_FOLLOWED_MS;
        let guest = room.guest(self.visitor);
        !is_long_closed
            && guest.is_some_and(|guest| {
                ![Attendance::Left, Attendance::Away].contains(&guest.attendance)
            })
    }

    fn banner(
        &self,
        urls: &Urls,
        rooms: &[Arc<Room>],
        wait: Wait,
        listed: &[ListedMatch],
        now: u64,
    ) -> Banner {
        let matches = Matches(listed.iter().map(|it| (it.id, it.online.clone())).collect());
        let from_rooms = rooms
            .iter()
            .map(|room| (Page::Room(room.code), self.room_link(urls, room, &matches, now)));
        let from_queue = self.queue.filter(|_| wait.status != QueueStatus::NotWaiting);
        let from_queue =
            from_queue.map(|game| (Page::Queue(game), self.queue_link(urls, game, wait)));
        let sources: Vec<(Page, Option<BannerLink>)> = from_rooms.chain(from_queue).collect();

        let paired: Vec<Id> =
            sources.iter().filter_map(|(_, link)| link.as_ref()?.game()).collect();
        let is_here = |page: Page| page == self.page;
        let is_own_room =
            |source: Page| self.room_of_shown_game(&matches).map(Page::Room) == Some(source);
        let is_other_match =
            |listed: &&ListedMatch| !is_here(Page::Game(listed.id)) && !paired.contains(&listed.id);
        let others: Vec<&ListedMatch> = listed.iter().filter(is_other_match).collect();
        let mut banner = Banner {
            is_live: !sources.is_empty() || !listed.is_empty(),
            keeps_room: sources.iter().any(|&(source, _)| !is_here(source) && !is_own_room(source))
                || others
                    .iter()
                    .any(|listed| listed.online.pairing.is_none() || !listed.online.is_finished()),
            links: Vec::new(),
        };
        let elsewhere = sources.into_iter().filter(|&(source, _)| !is_here(source));
        let links = elsewhere.filter_map(|(_, link)| link);
        let links = links.filter(|link| link.game().is_none_or(|id| !is_here(Page::Game(id))));
        banner.links.extend(links.min_by_key(|link| link.kind.rank()));
        let is_hook_taken = paired.iter().any(|&id| !is_here(Page::Game(id)));
        banner.links.extend(self.matches_link(urls, &others, is_hook_taken));
        banner
    }

    fn room_of_shown_game(&self, matches: &Matches) -> Option<Code> {
        Some(matches.get(self.page.row()?)?.room_game()?.code)
    }

    fn room_link(
        &self,
        urls: &Urls,
        room: &Room,
        matches: &Matches,
        now: u64,
    ) -> Option<BannerLink> {
        let (words, url) = (self.words, urls.room(room.code));
        let (kind, label) = match room.guest(self.visitor)?.attendance {
            _ if room.stage == Stage::Closed => {
                let is_news = now.saturating_sub(room.closed_at) < PLACE_SHOWN_MS;
                let standings = is_news.then(|| room.standings(matches))?;
                let place = words.own_place(&standings, self.visitor)?;
                (BannerKind::RoomNews, paragraph([words.tournament_is_over(), place]))
            }
            Attendance::Absent => {
                (BannerKind::SittingOut { round: room.round }, words.sitting_out())
            }
            Attendance::Removed => (BannerKind::RoomNews, words.you_were_removed()),
            // That game's page still tells of the last tournament's end.
            Attendance::Here
                if room.round == 0 && self.room_of_shown_game(matches) == Some(room.code) =>
            {
                (BannerKind::RoomNews, words.new_tournament())
            }
            Attendance::Here | Attendance::Away | Attendance::Left => {
                let id = room
                    .match_in_round(self.visitor)
                    .filter(|_| room.calls(matches, self.visitor))?;
                let label = words.say(msg::GameIsReady { number: room.round });
                return Some(BannerLink {
                    kind: BannerKind::Paired(id),
                    url: urls.game(Some(id)),
                    label,
                });
            }
        };
        Some(BannerLink { kind, url, label })
    }

    fn queue_link(&self, urls: &Urls, game: Preset, wait: Wait) -> Option<BannerLink> {
        let words = self.words;
        let (kind, url, label) = match (wait.status, wait.other_game) {
            (QueueStatus::NotWaiting, _) => return None,
            (QueueStatus::Paired(id), _) => {
                (BannerKind::Paired(id), urls.game(Some(id)), words.go_to_opponent())
            }
            (QueueStatus::Waiting, Some(other)) => {
                (BannerKind::Queue, urls.queue(game), words.waiting_for(other))
            }
            (QueueStatus::Waiting, None) => {
                (BannerKind::Queue, urls.queue(game), words.still_looking())
            }
        };
        Some(BannerLink { kind, url, label })
    }

    /// Leads to the latest match that wants them. Only the front page counts them all.
    fn matches_link(
        &self,
        urls: &Urls,
        listed: &[&ListedMatch],
        is_hook_taken: bool,
    ) -> Option<BannerLink> {
        let awaiting =
            listed.iter().filter_map(|it| Some((it.id, it.online.awaits(self.visitor)?)));
        let awaiting: Vec<(Id, Awaited)> = awaiting.collect();
        let is_front = self.page == Page::Front;
        let (id, label) = match awaiting.first() {
            Some(&(id, _)) if is_front => {
                ((awaiting.len() == 1).then_some(id), self.label(&awaiting))
            }
            Some(&(id, _)) => (Some(id), self.label(&awaiting[..1])),
            None => {
                let begun =
                    listed.iter().find(|it| it.online.has_just_begun() && it.idle < JUST_BEGUN);
                (Some(begun.filter(|_| !is_hook_taken)?.id), self.words.online_game_begun())
            }
        };
        let is_second_hook = is_hook_taken || (is_front && !awaiting.is_empty());
        let kind = if is_second_hook { BannerKind::WaitingGames } else { BannerKind::Match };
        let url = id.map_or_else(|| urls.lobby(), |id| urls.game(Some(id)));
        Some(BannerLink { kind, url, label })
    }

    fn label(&self, games: &[(Id, Awaited)]) -> Text {
        let (words, count) = (self.words, games.len());
        match games {
            [(_, Awaited::Answer)] => words.offer_awaits(),
            [(_, Awaited::Move)] if matches!(self.page, Page::Game(_)) => {
                words.your_turn_elsewhere()
            }
            _ if games.iter().all(|&(_, awaited)| awaited == Awaited::Move) => {
                words.say(msg::YourTurnOnline { count })
            }
            _ => words.say(msg::GamesAwait { count }),
        }
    }
}
