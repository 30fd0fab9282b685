use askama::Template;

use super::{
    standings::Standings,
    tiles::{self, Tile},
};
use crate::{
    play::{
        Action, Badge, Id, Keyword, Preset,
        matchmaking::Matches,
        online::Visit,
        room::{Room, RoomAction, Stage},
    },
    web::{
        assets,
        http::{Problem, respond::has_fragment, stamp},
        i18n::{Text, Words, msg},
        ui::{NewsKind, SharedLink, Status},
        urls::Urls,
    },
};

/// A room, for its host, a guest, or somebody who has not entered.
#[derive(Template)]
#[template(path = "rooms/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct RoomPage<'a> {
    words: Words,
    urls: &'a Urls,
    room: &'a Room,
    matches: &'a Matches,
    visitor: Id,
    now: u64,
    standings: Standings<'a>,
    role: Role,
    status: Status,
    url: String,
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

has_fragment!(RoomPage, "rooms/game.html");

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
            None if room.is_host(visitor) => Role::Host {
                invitation: SharedLink::new([origin, &url].concat()),
                entry_url: [origin.rsplit("://").next().unwrap_or(origin), &urls.room_entry()]
                    .concat(),
            },
            None => Role::Outsider,
        };
        let standings = Standings::new(words, urls, room, matches, visitor, room.is_host(visitor));
        let status = words.room_status(room, matches, &standings, Visit::new(visitor, now));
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
            is_after_typing: false,
        }
    }

    pub fn with_error(mut self, problem: Option<&Problem>) -> Self {
        if let Some(problem) = problem {
            self.status = self.status.with_error(self.words.problem(problem));
        }
        self
    }

    /// The id of what takes focus when the page loads.
    pub fn focus(&self) -> &'static str {
        match self.role {
            Role::Outsider | Role::Guest { is_absent: true, .. } => "enter-room",
            Role::Guest { .. } if self.is_called() => "my-game",
            // A host who presses Enter again must not start a round.
            Role::Guest { .. } | Role::Host { .. } => "wait",
            Role::Closed => "ending",
        }
    }

    fn is_outsider(&self) -> bool {
        matches!(self.role, Role::Outsider)
    }

    fn allows(&self, action: RoomAction) -> bool {
        self.room
            .check(self.matches, Visit::new(self.visitor, self.now), self.room.form_for(action))
            .is_ok()
    }

    fn is_called(&self) -> bool {
        self.room.calls(self.matches, self.visitor)
    }

    /// A closed room has news only for its guests, since the host may play again.
    fn has_wait_link(&self) -> bool {
        self.room.stage != Stage::Closed || self.room.member(self.visitor).is_some()
    }

    fn tiles(&self) -> Vec<Tile> {
        tiles::of(self.words, self.urls, self.room, self.matches)
    }

    fn is_host(&self) -> bool {
        self.room.is_host(self.visitor)
    }

    fn is_round_on(&self) -> bool {
        self.room.unfinished(self.matches) > 0
    }

    /// Who would lose if the round were ended now, in words. Empty between rounds.
    fn forfeits(&self) -> Text {
        if !self.is_round_on() {
            return Text::default();
        }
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

    fn stamp(&self) -> u64 {
        stamp_for(Visit::new(self.visitor, self.now), self.room, self.matches)
    }
}

/// Differs whenever a visitor's page has something new. For the host it grows with each version of a match.
/// For anybody else a move is nothing new, nor is an arrival before the first round.
pub fn stamp_for(visit: Visit, room: &Room, matches: &Matches) -> u64 {
    let visitor = visit.visitor;
    if room.is_host(visitor) {
        return (room.version << 32) + matches.0.iter().map(|(_, it)| it.version()).sum::<u64>();
    }
    let entry = room.check(matches, visit, room.form_for(RoomAction::Enter));
    let own = room.guest(visitor).map(|guest| (guest.badge.number(), guest.attendance.word()));
    let standings = if room.round > 0 { room.standings(matches) } else { Vec::new() };
    let rows: Vec<(usize, usize, usize, bool)> = standings
        .iter()
        .map(|it| (it.guest.badge.number(), it.points, it.opponents_points, it.guest.is_here()))
        .collect();
    let round = (room.tournament, room.round, room.stage.word(), room.game.word());
    stamp((round, entry.err().map(|why| why as usize), own, room.calls(matches, visitor), rows))
}
