use askama::Template;

use super::{
    standings::Standings,
    tiles::{self, Tile},
};
use crate::{
    play::{
        Action, Badge, Id, Keyword, Preset,
        matchmaking::Matches,
        online::{Attendance, Visit},
        room::{Guest, Room, RoomAction, RoomForm, Stage},
    },
    web::{
        assets,
        http::{Problem, respond::has_fragment},
        i18n::{Text, Words, msg},
        ui::{NewsKind, SharedLink, Status},
        urls::Urls,
    },
};

/// A room, for its host, a guest, or somebody who has not entered.
#[derive(Template)]
#[template(path = "rooms/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct RoomPage<'a> {
    words: Words,
    urls: &'a Urls,
    room: &'a Room,
    matches: &'a Matches,
    visitor: Id,
    now: u64,
    standings: Standings,
    role: Role,
    status: Status,
    url: String,
    is_whole_page: bool,
    /// Whether its code was just typed. Orca is then in focus mode, and skips the title.
    pub is_after_typing: bool,
}

enum Role {
    /// `entry_url` is the URL at which the code is typed.
    Host {
        invitation: SharedLink,
        entry_url: String,
    },
    /// The game is theirs of a round that is on.
    Guest {
        badge: Badge,
        game: Option<String>,
        is_absent: bool,
    },
    Outsider,
    /// Anybody, once the room is closed.
    Closed,
}

has_fragment!(RoomPage<'_>);

impl<'a> RoomPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        room: &'a Room,
        matches: &'a Matches,
        Visit { visitor, now, .. }: Visit,
        origin: &str,
    ) -> Self {
        let url = urls.room(room.code);
        let role = match room.member(visitor) {
            _ if room.stage == Stage::Closed => Role::Closed,
            Some(guest) => {
                let game = room.match_in_round(visitor).map(|id| urls.game(Some(id)));
                Role::Guest { badge: guest.badge, game, is_absent: !guest.is_here() }
            }
            None if room.host == visitor => Role::Host {
                invitation: SharedLink::new([origin, &url].concat()),
                entry_url: [origin.rsplit("://").next().unwrap_or(origin), &urls.room_entry()]
                    .concat(),
            },
            None => Role::Outsider,
        };
        let standings = Standings(room.standings(matches));
        let status = words.room_status(room, matches, &standings, visitor);
        Self {
            words,
            urls,
            room,
            matches,
            visitor,
            now,
            standings,
            role,
            status,
            url,
            is_whole_page: false,
            is_after_typing: false,
        }
    }

    pub fn with_error(mut self, problem: Option<&Problem>) -> Self {
        if let Some(problem) = problem {
            self.status = self.status.with_error(self.words.problem(problem));
        }
        self
    }

    pub fn into_whole_page(self) -> Self {
        Self { is_whole_page: true, ..self }
    }

    fn title(&self) -> Text {
        if self.is_whole_page { self.status.full_text() } else { self.status.headline_first() }
    }

    fn is_outsider(&self) -> bool {
        matches!(self.role, Role::Outsider)
    }

    fn allows(&self, action: RoomAction) -> bool {
        self.room
            .check(self.matches, self.visitor, RoomForm { action, round: self.room.round })
            .is_ok()
    }

    /// Whether a plain page should put focus on `#wait`. A host who presses Enter again must not start a round.
    fn has_only_to_wait(&self) -> bool {
        let is_idle = |guest: &Guest| guest.is_here() && !self.room.calls(self.matches, guest.id);
        self.is_host() || self.room.guest(self.visitor).is_some_and(is_idle)
    }

    fn tiles(&self) -> Vec<Tile> {
        tiles::of(self.words, self.urls, self.room, self.matches)
    }

    fn is_host(&self) -> bool {
        self.room.host == self.visitor
    }

    fn is_round_on(&self) -> bool {
        self.room.unfinished(self.matches) > 0
    }

    fn removed_guests(&self) -> Vec<Badge> {
        let removed =
            self.room.guests.iter().filter(|guest| guest.attendance == Attendance::Removed);
        removed.map(|guest| guest.badge).collect()
    }

    /// Who would lose if the round were ended now, in words.
    fn forfeits(&self) -> Text {
        let badges = self.room.forfeits(self.matches, self.now);
        let names: Vec<Text> =
            badges.into_iter().map(|badge| self.words.player_name(Some(badge))).collect();
        match names.is_empty() {
            true => self.words.nobody_would_lose(),
            false => {
                self.words.say(msg::WouldLose { list: names.join(&self.words.list_separator()) })
            }
        }
    }

    /// The milliseconds until time alone adds to those.
    fn refresh_in_ms(&self) -> Option<u64> {
        let moments = self.matches.0.iter().filter_map(|(_, online)| online.stalls_at());
        let next = moments.filter(|&moment| moment > self.now).min().filter(|_| self.is_host());
        next.map(|moment| moment - self.now)
    }

    /// Differs whenever the page does, though the room's version is the same.
    fn stamp(&self) -> String {
        format!("{}.{}", progress(self.matches), self.room.forfeits(self.matches, self.now).len())
    }
}

/// Grows with each change to a match of the latest round.
fn progress(matches: &Matches) -> u64 {
    matches.0.iter().map(|(_, online)| online.version()).sum()
}

/// Differs whenever a visitor's page has something new. For a guest, another's move or arrival is not.
pub fn revision_for(visitor: Id, room: &Room, matches: &Matches) -> u64 {
    match room.guest(visitor) {
        Some(guest) => {
            let parts = [
                room.round,
                room.unfinished(matches),
                room.stage as usize,
                guest.attendance as usize,
            ];
            parts.into_iter().fold(0, |revision, part| revision << 8 | part as u64)
        }
        None => room.version << 32 | progress(matches),
    }
}
