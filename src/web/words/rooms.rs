//! Tells a room, or the queue, to someone who is at it.

use super::{
    messages::{Text, Words, msg, paragraph},
    status::Status,
    variable::Who,
};
use crate::{
    play::{
        Badge, Gathering, Guest, Host, Id, MOST_GUESTS, Place, Preset, RoomAction, RoomRefusal,
        Stage, Table,
    },
    rules::Outcome,
};

impl Words {
    /// The computer has no badge.
    pub fn player_name(self, badge: Option<Badge>) -> Text {
        match badge {
            Some(badge) => self.say(msg::Badge { animal: badge.animal(), colour: badge.colour() }),
            None => self.say(msg::ScoreOf { who: Who::Computer }),
        }
    }

    /// Who plays whom.
    pub fn table_players(self, table: Table) -> Text {
        let [x, o] = table.badges.map(|badge| self.player_name(badge));
        self.say(msg::Versus { name: o, text: x })
    }

    pub fn table_summary(self, table: Table, result: Option<Outcome>) -> Text {
        let result = result.map(|result| match result {
            Outcome::Won(side) => {
                self.say(msg::TableWon { name: self.player_name(table.badges[side as usize]) })
            }
            Outcome::Draw => self.review_drawn(),
        });
        paragraph([self.table_players(table), result.unwrap_or_default()])
    }

    pub fn queue_status(self, game: Preset, place: Place) -> Status {
        let name = self.say(msg::GameNamed { text: self.name_of(game.rules()) });
        match place {
            Place::Outside => Status::plain(Text::default(), self.not_waiting()),
            Place::Waiting => Status::plain(paragraph([name, self.nobody_else()]), self.looking()),
            Place::Paired(_) => {
                Status::plain(paragraph([name, self.a_person()]), self.opponent_found())
            }
        }
    }

    /// It says nothing of single moves, since a change of it is read aloud.
    pub fn room_status(self, gathering: &Gathering, host: &Host, visitor: Id) -> Status {
        let name = self.say(msg::RoomName {
            name: self.name_of(gathering.room.rules()),
            text: host.code.to_string(),
        });
        match gathering.room.guest(visitor) {
            _ if host.stage == Stage::Closed => Status::plain(name, self.room_is_closed()),
            Some(guest) => {
                let badge = self.say(msg::YourBadge { name: self.player_name(Some(guest.badge)) });
                Status::plain(badge, self.guest_headline(gathering, host, guest))
            }
            None if host.id == visitor => {
                let lock = host.is_locked.then(|| self.room_is_locked());
                Status::plain(
                    paragraph([name, lock.unwrap_or_default()]),
                    self.host_headline(gathering, host),
                )
            }
            None => match gathering.check(visitor, RoomAction::Enter) {
                Ok(()) => Status::plain(name, self.come_in()),
                Err(why) => {
                    Status::plain(paragraph([name, self.room_refusal(why)]), self.cannot_come_in())
                }
            },
        }
    }

    fn host_headline(self, gathering: &Gathering, host: &Host) -> Text {
        let (games, guests) = (gathering.games.len(), gathering.room.guests.len());
        match (host.round, gathering.unfinished()) {
            (0, _) => self.say(msg::GuestsHere { count: guests }),
            (round, 0) => self.say(msg::RoundIsOver { number: round }),
            (round, unfinished) => self.say(msg::RoundProgress {
                count: games - unfinished,
                number: round,
                total: games,
            }),
        }
    }

    fn guest_headline(self, gathering: &Gathering, host: &Host, guest: &Guest) -> Text {
        match gathering.game_of(guest).map(|(_, game)| game.first_result()) {
            None if host.round == 0 => self.wait_for_host(),
            Some(None) => self.say(msg::GameIsReady { number: host.round }),
            None | Some(Some(_)) => self.wait_for_round(),
        }
    }

    pub(super) fn room_refusal(self, why: RoomRefusal) -> Text {
        match why {
            RoomRefusal::Closed => self.room_is_closed(),
            RoomRefusal::Locked => self.room_is_locked(),
            RoomRefusal::Full => self.say(msg::RoomIsFull { limit: MOST_GUESTS }),
            RoomRefusal::Removed => self.you_were_removed(),
            RoomRefusal::HostCannotEnter => self.host_cannot_enter(),
            RoomRefusal::OnlyHost => self.only_host(),
            RoomRefusal::NoGuests => self.no_guests(),
            RoomRefusal::RoundIsOn => self.round_is_on(),
            RoomRefusal::NoRound => self.no_round(),
        }
    }
}
