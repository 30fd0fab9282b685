//! The words of a room's status and refusals.

use actix_web::http::StatusCode;

use super::standings::Standings;
use crate::{
    play::{
        BadCode, Badge, Code, EarlyEnd, Id,
        matchmaking::Matches,
        online::{OnlineMatch, RoomGame, Visit},
        room::{
            Guest, MAX_GUESTS, MAX_ROUNDS, MAX_ROUNDS_IN_ALL, MAX_TOURNAMENTS, Room, RoomAction,
            RoomRefusal, Stage, UNUSED_DAYS,
        },
    },
    puzzle::Day,
    rules::{Outcome, excerpt},
    web::{
        http::Problem,
        i18n::{Text, Words, msg, paragraph},
        ui::Status,
    },
};

impl Words {
    pub(super) fn game_summary(self, room_game: RoomGame, online: &OnlineMatch) -> Text {
        let result = online.result_in_room().map(|result| match result {
            _ if online.current.is_called_off() => self.game_unplayed(),
            Outcome::Won(side) => self
                .say(msg::TableWon { player: self.player_name(room_game.badges[side as usize]) }),
            _ if let Some(EarlyEnd::StoppedWithout(side)) = online.current.early_end() => {
                let player = self.player_name(room_game.badge_of(side));
                paragraph([self.review_drawn(), self.say(msg::AbsentScoresNothing { player })])
            }
            Outcome::Draw => self.review_drawn(),
        });
        paragraph([
            self.players_of(room_game, online.current.settings().rules),
            result.unwrap_or_default(),
        ])
    }

    /// It says nothing of single moves, since a change of it is read aloud.
    pub(super) fn room_status(
        self,
        room: &Room,
        matches: &Matches,
        standings: &Standings<'_>,
        visit: Visit,
    ) -> Status {
        let visitor = visit.visitor;
        let name = self.say(msg::RoomName {
            game: self.name_of(room.game.rules()),
            code: room.code.to_string(),
        });
        match room.member(visitor) {
            _ if room.stage == Stage::Closed => self.final_status(room, standings, visitor),
            Some(guest) => {
                let badge =
                    self.say(msg::YourBadge { player: self.player_name(Some(guest.badge)) });
                Status::plain(badge, self.guest_headline(room, matches, guest))
            }
            None if room.is_host(visitor) => {
                let lock = room.is_locked.then(|| self.room_is_locked());
                Status::plain(
                    paragraph([name, lock.unwrap_or_default()]),
                    self.host_headline(room, matches),
                )
            }
            None => match room.check(matches, visit, room.form_for(RoomAction::Enter)) {
                Ok(()) => Status::plain(name, self.come_in()),
                Err(why) => {
                    Status::plain(paragraph([name, self.room_refusal(why)]), self.cannot_come_in())
                }
            },
        }
    }

    /// A guest's own place matters more to them than the winner's name.
    fn final_status(self, room: &Room, standings: &Standings<'_>, visitor: Id) -> Status {
        let podium = standings.podium();
        let winner = match podium
            .first()
            .filter(|_| room.round > 0)
            .map(|step| (&step.badges[..], step.others))
        {
            None => return Status::plain(Text::default(), self.room_is_closed()),
            Some((&[only], _)) => {
                self.say(msg::TournamentWon { player: self.player_name(Some(only)) })
            }
            Some((sharing, 0)) => {
                let names = Vec::from_iter(sharing.iter().map(|&badge| self.badge_name(badge)));
                self.say(msg::WinnersAre { list: names.join(&self.list_separator()) })
            }
            Some(_) => self.win_is_shared(),
        };
        match self.own_place(&standings.all, visitor) {
            Some(place) => Status::plain(paragraph([self.room_is_closed(), winner]), place),
            None => {
                let rounds = self.say(msg::RoundsPlayed { count: room.round });
                Status::plain(paragraph([self.room_is_closed(), rounds]), winner)
            }
        }
    }

    fn host_headline(self, room: &Room, matches: &Matches) -> Text {
        let (games, guests) = (matches.0.len(), room.attending().count());
        match (room.round, room.unfinished(matches)) {
            (0, _) => self.say(msg::GuestsHere { count: guests }),
            (round, 0) => self.say(msg::RoundIsOver { number: round }),
            (round, unfinished) => self.say(msg::RoundProgress {
                count: games - unfinished,
                number: round,
                total: games,
            }),
        }
    }

    fn guest_headline(self, room: &Room, matches: &Matches, guest: &Guest) -> Text {
        match room.round {
            _ if !guest.is_here() => self.sitting_out(),
            0 => self.wait_for_host(),
            number if room.calls(matches, guest.id) => self.say(msg::GameIsReady { number }),
            _ => self.wait_for_round(),
        }
    }

    /// By UTC.
    pub(super) fn date_at(self, time: u64) -> Text {
        self.date(Day::at(time).date())
    }

    pub(super) fn room_is_kept(self, room: &Room) -> Text {
        match room.has_had_round() {
            true => self.room_kept_a_year(),
            false => self.say(msg::RoomKeptUnused { count: UNUSED_DAYS as usize }),
        }
    }

    pub(super) fn bad_code(self, text: &str, why: BadCode) -> Text {
        match why {
            _ if text.trim().is_empty() => self.no_code_typed(),
            BadCode::Length => self.say(msg::NotACode { typed: excerpt(text) }),
            BadCode::Character(stray) => {
                self.say(msg::NotInACode { letter: stray.to_string(), typed: excerpt(text) })
            }
        }
    }

    pub(super) fn unknown_code(self, code: Code) -> Text {
        self.say(msg::NoSuchRoom { code: code.to_string() })
    }

    pub(super) fn room_problem(self, why: RoomRefusal) -> Problem {
        let is_forbidden = why == RoomRefusal::OnlyHost;
        let status =
            if is_forbidden { StatusCode::FORBIDDEN } else { StatusCode::UNPROCESSABLE_ENTITY };
        Problem::Explained { status, reason: self.room_refusal(why) }
    }

    fn room_refusal(self, why: RoomRefusal) -> Text {
        match why {
            RoomRefusal::Closed => self.room_is_closed(),
            RoomRefusal::Locked => self.room_is_locked(),
            RoomRefusal::Full => self.say(msg::RoomIsFull { limit: MAX_GUESTS }),
            RoomRefusal::Removed => self.you_were_removed(),
            RoomRefusal::HostCannotEnter => self.host_cannot_enter(),
            RoomRefusal::OnlyHost => self.only_host(),
            RoomRefusal::NotAGuest => self.not_a_guest(),
            RoomRefusal::AllAbsent => self.say(msg::AllAbsent { button: self.i_am_back() }),
            RoomRefusal::NoGuests => self.no_guests(),
            RoomRefusal::RoundIsOn => self.round_is_on(),
            RoomRefusal::TooManyRounds => self.say(msg::TooManyRounds { limit: MAX_ROUNDS }),
            RoomRefusal::NoRound => self.no_round(),
            RoomRefusal::TooMuchHistory => {
                self.say(msg::TooMuchHistory { count: MAX_TOURNAMENTS, limit: MAX_ROUNDS_IN_ALL })
            }
            RoomRefusal::NoBadgeLeft => self.say(msg::NoBadgeLeft { limit: Badge::MOST }),
            RoomRefusal::ReplacedLink => self.host_link_replaced(),
            RoomRefusal::UsedLink => self.badge_link_used(),
        }
    }
}
