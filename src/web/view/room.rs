use askama::Template;

use super::{invitation::SharedLink, picture::Picture, swappable::swappable};
use crate::{
    play::{Badge, Gathering, Host, Id, Keyword, Match, RoomAction, Stage},
    rules::{Mark, Outcome},
    web::{
        assets,
        problem::Problem,
        urls::Urls,
        words::{News, Status, Text, Words, msg},
    },
};

/// A room, for its host, a guest, or someone at the door.
#[derive(Template)]
#[template(path = "room/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct RoomPage<'a> {
    words: Words,
    urls: &'a Urls,
    gathering: &'a Gathering,
    host: &'a Host,
    visitor: Id,
    role: Role,
    status: Status,
    address: String,
    is_whole_page: bool,
}

enum Role {
    /// `door` is the address at which the code is typed.
    Host {
        invitation: SharedLink,
        door: String,
    },
    /// The game is theirs of a round that is on.
    Guest {
        badge: Badge,
        game: Option<String>,
    },
    Outsider,
    /// Anybody, once the room is closed.
    TooLate,
}

/// A game of the round, as the host sees it.
struct Tile {
    address: String,
    picture: Picture,
    seats: [Seat; 2],
    is_over: bool,
    description: Text,
}

struct Seat {
    side: Mark,
    /// The computer has none.
    badge: Option<Badge>,
    /// The class that shows how the game stands for it.
    state: &'static str,
}

struct Standing {
    /// Those with the same points share one.
    place: usize,
    badge: Badge,
    points: usize,
    is_own: bool,
}

swappable!(RoomPage<'_>);

impl<'a> RoomPage<'a> {
    /// None for a room without a host.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        gathering: &'a Gathering,
        visitor: Id,
        origin: &str,
    ) -> Option<Self> {
        let host = gathering.room.host.as_ref()?;
        let address = urls.room(host.code);
        let role = match gathering.room.guest(visitor) {
            _ if host.stage == Stage::Closed => Role::TooLate,
            Some(guest) => {
                let game = gathering.room.game_in_round(visitor);
                Role::Guest { badge: guest.badge, game: game.map(|id| urls.game(Some(id))) }
            }
            None if host.id == visitor => Role::Host {
                invitation: SharedLink::new([origin, &address].concat()),
                door: [origin.split("://").last()?, &urls.lobby()].concat(),
            },
            None => Role::Outsider,
        };
        let status = words.room_status(gathering, host, visitor);
        Some(Self {
            words,
            urls,
            gathering,
            host,
            visitor,
            role,
            status,
            address,
            is_whole_page: false,
        })
    }

    pub fn refusing(mut self, problem: Option<&Problem>) -> Self {
        if let Some(problem) = problem {
            self.status = self.status.refusing(self.words.problem(problem));
        }
        self
    }

    pub fn into_whole_page(self) -> Self {
        Self { is_whole_page: true, ..self }
    }

    fn title(&self) -> Text {
        if self.is_whole_page { self.status.told() } else { self.status.at_a_glance() }
    }

    fn is_outsider(&self) -> bool {
        matches!(self.role, Role::Outsider)
    }

    fn allows(&self, action: RoomAction) -> bool {
        self.gathering.check(self.visitor, action).is_ok()
    }

    /// Whether a plain page should put focus on `#wait`. A host who presses Enter again must not start a round.
    fn has_only_to_wait(&self) -> bool {
        let game =
            self.gathering.room.guest(self.visitor).map(|guest| self.gathering.game_of(guest));
        self.host.id == self.visitor
            || game.is_some_and(|game| game.is_none_or(|(_, game)| game.first_result().is_some()))
    }

    /// In the order of the guests, so that a board keeps its place.
    fn tiles(&self) -> Vec<Tile> {
        let mut games: Vec<&(Id, Match)> = self.gathering.games.iter().collect();
        games.sort_by_key(|(id, _)| {
            self.gathering.room.guests.iter().position(|guest| guest.game == Some(*id))
        });
        let tile = |(id, game): &(Id, Match)| -> Option<Tile> {
            let (badges, result) = (game.table()?.badges, game.first_result());
            let position = game.game().position();
            let seat = |side: Mark| -> Seat {
                let state = match result {
                    None if position.turn() == side => "to-move",
                    Some(Outcome::Won(winner)) if winner == side => "winner",
                    Some(Outcome::Draw) => "level",
                    _ => "",
                };
                Seat { side, badge: badges[side as usize], state }
            };
            Some(Tile {
                address: self.urls.game(Some(*id)),
                picture: Picture::of(position).round_its_marks(),
                seats: [Mark::X, Mark::O].map(seat),
                is_over: result.is_some(),
                description: self.words.table_summary(game.table()?, result),
            })
        };
        games.into_iter().filter_map(tile).collect()
    }

    fn standings(&self) -> Vec<Standing> {
        let standings = self.gathering.standings();
        let rows = standings.iter().map(|&(guest, points)| Standing {
            place: 1 + standings.iter().filter(|&&(_, other)| other > points).count(),
            badge: guest.badge,
            points,
            is_own: guest.id == self.visitor,
        });
        rows.collect()
    }

    /// Whether a tile's squares are so small that its marks need a bolder pen.
    fn has_fine_boards(&self) -> bool {
        self.gathering.room.rules().size() > 5
    }

    /// The class by which the boards and standings are sized to fill a projector.
    fn crowd(&self) -> &'static str {
        match self.gathering.room.guests.len() {
            ..=4 => "handful",
            5..=12 => "few",
            13..=24 => "class",
            25..=30 => "big-class",
            31..=40 => "many",
            _ => "full",
        }
    }
}
