use askama::Template;

use crate::{
    play::{
        Action, Badge, Id, Keyword,
        matchmaking::Matches,
        room::{Guest, Room, RoomAction, RoomForm, Stage},
    },
    rules::{Mark, Outcome},
    web::{
        assets,
        http::{Problem, respond::has_fragment},
        i18n::{Text, Words, msg},
        ui::{NewsKind, Picture, SharedLink, Status},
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
    },
    Outsider,
    /// Anybody, once the room is closed.
    Closed,
}

/// A game of the round, as the host sees it.
struct Tile {
    url: String,
    picture: Picture,
    seats: [TilePlayer; 2],
    is_over: bool,
    description: Text,
}

struct TilePlayer {
    side: Mark,
    /// The computer has none.
    badge: Option<Badge>,
    /// The class that shows how the game stands for it.
    state: &'static str,
}

struct StandingsRow {
    /// Those with the same points share one.
    place: usize,
    badge: Badge,
    points: usize,
    is_own: bool,
}

has_fragment!(RoomPage<'_>);

impl<'a> RoomPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        room: &'a Room,
        matches: &'a Matches,
        visitor: Id,
        origin: &str,
    ) -> Self {
        let url = urls.room(room.code);
        let role = match room.guest(visitor) {
            _ if room.stage == Stage::Closed => Role::Closed,
            Some(guest) => {
                let game = room.match_in_round(visitor).map(|id| urls.game(Some(id)));
                Role::Guest { badge: guest.badge, game }
            }
            None if room.host == visitor => Role::Host {
                invitation: SharedLink::new([origin, &url].concat()),
                entry_url: [origin.rsplit("://").next().unwrap_or(origin), &urls.lobby()].concat(),
            },
            None => Role::Outsider,
        };
        let status = words.room_status(room, matches, visitor);
        Self {
            words,
            urls,
            room,
            matches,
            visitor,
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
        let is_idle = |guest: &Guest| {
            let online = guest.match_id.and_then(|id| self.matches.get(id));
            online.is_none_or(|online| online.result_in_room().is_some())
        };
        self.room.host == self.visitor || self.room.guest(self.visitor).is_some_and(is_idle)
    }

    /// In the order of the guests, so that a board keeps its place.
    fn tiles(&self) -> Vec<Tile> {
        let tile = |id: Id| -> Option<Tile> {
            let online = self.matches.get(id)?;
            let (room_game, result) = (online.room_game()?, online.result_in_room());
            let position = online.current.game().position();
            let seat = |side: Mark| -> TilePlayer {
                let state = match result {
                    None if position.turn() == side => "to-move",
                    Some(Outcome::Won(winner)) if winner == side => "winner",
                    Some(Outcome::Draw) => "level",
                    _ => "",
                };
                TilePlayer { side, badge: room_game.badges[side as usize], state }
            };
            Some(Tile {
                url: self.urls.game(Some(id)),
                picture: Picture::of(position).cropped_to_marks(),
                seats: [Mark::X, Mark::O].map(seat),
                is_over: result.is_some(),
                description: self.words.game_summary(room_game, result),
            })
        };
        self.room.match_ids().into_iter().filter_map(tile).collect()
    }

    fn standings(&self) -> Vec<StandingsRow> {
        let standings = self.room.standings(self.matches);
        let rows = standings.iter().map(|&(guest, points)| StandingsRow {
            place: 1 + standings.iter().filter(|&&(_, other)| other > points).count(),
            badge: guest.badge,
            points,
            is_own: guest.id == self.visitor,
        });
        rows.collect()
    }

    /// Whether a tile's squares are so small that its marks need a bolder pen.
    fn has_small_squares(&self) -> bool {
        self.room.game.rules().size() > 5
    }

    /// The class by which the boards and standings are sized to fill a projector.
    fn size_class(&self) -> &'static str {
        match self.room.guests.len() {
            ..=4 => "handful",
            5..=12 => "few",
            13..=24 => "class",
            25..=30 => "big-class",
            31..=40 => "many",
            _ => "full",
        }
    }
}

/// Grows with each change to a match of the latest round.
fn progress(matches: &Matches) -> u64 {
    matches.0.iter().map(|(_, online)| online.version()).sum()
}

/// Differs whenever a visitor's page has something new. For a guest, another's move or arrival is not.
pub fn revision_for(visitor: Id, room: &Room, matches: &Matches) -> u64 {
    match room.guest(visitor) {
        Some(_) => (room.round as u64) << 2 | room.stage as u64,
        None => room.version << 32 | progress(matches),
    }
}
