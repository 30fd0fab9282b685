//! Tells a match to one of the people at it.

use std::ops::Range;

use super::{
    messages::{Text, Words, msg, paragraph},
    status::{News, Status},
    variable::Who,
    variant,
};
use crate::{
    engine,
    play::{Actor, EarlyEnd, Ending, Event, Keyword, Match, RoomNews, Settings, Silence, Visit},
    rules::{Difficulty, Mark, MoveLimit, Outcome, SmallBoard},
};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    words: Words,
    current: &'a Match,
    /// The side that is "you".
    pub own: Option<Mark>,
    visit: Option<Visit>,
}

impl<'a> Narrator<'a> {
    pub fn new(words: Words, current: &'a Match, actor: Actor) -> Self {
        let visit = if let Actor::Visitor(visit) = actor { Some(visit) } else { None };
        Self { words, current, own: current.side_of(actor), visit }
    }

    /// For an earlier game of a series, whose seats may have been in other browsers.
    pub fn for_side(words: Words, current: &'a Match, own: Option<Mark>) -> Self {
        Self { words, current, own, visit: None }
    }

    pub fn who(self, side: Mark) -> Who {
        if self.own == Some(side) {
            Who::You
        } else if self.current.is_computer(side) {
            Who::Computer
        } else {
            Who::Side(side)
        }
    }

    pub fn ending(self) -> Option<Ending> {
        Ending::of(self.current, self.own)
    }

    pub fn status(self) -> Status {
        let tone = match self.current.outcome() {
            None if self.current.has_free_seat() => "open",
            None => self.current.game().position().turn().word(),
            Some(outcome) => outcome.word(),
        };
        let icon = self.ending().and_then(|ending| match ending {
            Ending::Win => Some("trophy"),
            Ending::Perfect => Some("star"),
            Ending::Loss | Ending::Draw => None,
        });
        let news = paragraph([self.news(), self.seat_request(), self.pairing_news()]);
        let (headline, aside) = (self.headline(), self.aside());
        let status = Status { news, kind: News::Event, headline, tone, icon, aside };
        match self.current.room_news() {
            Some(RoomNews::NextRound) => status.overtaken_by(self.words.next_round_began()),
            _ if self.is_clock_running_out() => Status { kind: News::Problem, ..status },
            _ => status,
        }
    }

    pub fn headline(self) -> Text {
        let (words, game) = (self.words, self.current.game());
        match self.current.outcome() {
            None if self.current.event() == Event::Cancelled => words.invitation_cancelled(),
            None if self.key_to().is_some() => words.your_seat_awaits(),
            None if self.current.has_free_seat() && self.own.is_some() => {
                words.waiting_for_friend()
            }
            None if self.current.has_free_seat() => words.join_to_play(),
            None => words.say(msg::Turn { who: self.who(game.position().turn()) }),
            Some(Outcome::Won(winner)) => words.say(msg::Won { who: self.who(winner) }),
            Some(Outcome::Draw) if self.ending() == Some(Ending::Perfect) => words.perfect_draw(),
            Some(Outcome::Draw)
                if game.position().rules().spec().move_limit == MoveLimit::Moves(game.cursor()) =>
            {
                words.say(msg::DrawnAtLimit { limit: game.cursor() })
            }
            Some(Outcome::Draw) => words.drawn(),
        }
    }

    fn news(self) -> Text {
        let (words, current) = (self.words, self.current);
        match current.event() {
            Event::Cancelled => Text::default(),
            Event::Paired | Event::GotMoreTime if self.is_clock_running_out() => Text::default(),
            _ if let Some(side) = self.key_to() => words.say(msg::LinkOpened { side }),
            Event::Started if current.is_practice() => {
                // The moves so far were another game's, so neither "you" nor the computer made them.
                let position = current.game().position();
                let last = position.last_move().map(|at| {
                    words.say(msg::Played { square: at, who: Who::Side(position.turn().other()) })
                });
                paragraph([words.practice_game(), self.seat(), last.unwrap_or_default()])
            }
            Event::Started if current.game().cursor() == 0 => self.greeting(),
            Event::Started => paragraph([self.seat(), self.last_turn()]),
            Event::Played => self.last_turn(),
            Event::Resumed => paragraph([words.resumed(), self.last_turn()]),
            Event::Redid => paragraph([words.redone(), self.last_turn()]),
            Event::Undid => self.undone(),
            Event::ResetScore => words.score_was_reset(),
            Event::Joined => {
                paragraph([words.say(msg::Joined { who: self.who(Mark::O) }), self.seat()])
            }
            Event::Paired => match current.table() {
                Some(table) => {
                    paragraph([words.say(msg::RoundNumber { number: table.round }), self.seat()])
                }
                None => paragraph([words.opponent_found(), self.seat()]),
            },
            Event::EndedEarly => self.early_end(),
            Event::GotMoreTime => {
                words.say(msg::GotMoreTime { who: self.who(current.game().position().turn()) })
            }
            Event::RoomChanged => Text::default(),
            Event::OfferedRematch => self.offer(),
            Event::Rematched => paragraph([words.rematch_is_on(), self.seat(), self.last_turn()]),
            Event::DeclinedRematch(side) => words.say(msg::DeclinedRematch { who: self.who(side) }),
            Event::AskedSeat => Text::default(),
            Event::RefusedSeat(side) => words.say(msg::SeatRefused { side }),
            Event::MovedSeat(side) if self.own == Some(side) => words.say(msg::SeatIsHere { side }),
            Event::MovedSeat(side) if self.lost_seat() == Some(side) => {
                words.say(msg::SeatLost { side })
            }
            Event::MovedSeat(side) => words.say(msg::SeatMoved { side }),
        }
    }

    pub fn early_end(self) -> Text {
        match self.current.early_end() {
            None => Text::default(),
            Some(EarlyEnd::Resigned(side)) => self.words.say(msg::Resigned { who: self.who(side) }),
            Some(EarlyEnd::TimedOut(side)) => self.words.say(msg::TimedOut { who: self.who(side) }),
            Some(EarlyEnd::Removed(side)) if self.own == Some(side) => {
                self.words.you_were_removed()
            }
            Some(EarlyEnd::Removed(side)) => self.words.say(msg::PlayerRemoved { side }),
            Some(EarlyEnd::Stopped) => self.words.game_stopped(),
        }
    }

    fn silence(self) -> Option<Silence> {
        Some(self.current.clock()?.silence(self.visit?.at))
    }

    fn is_clock_running_out(self) -> bool {
        matches!(self.silence(), Some(Silence::Warned | Silence::TooLong))
    }

    /// What the clock or the room has to say, for as long as it holds.
    fn pairing_news(self) -> Text {
        let (words, to_move) = (self.words, self.who(self.current.game().position().turn()));
        match (self.silence(), self.current.room_news()) {
            (Some(Silence::Warned), _) => words.say(msg::SilenceWarned { who: to_move }),
            (Some(Silence::TooLong), _) => words.say(msg::SilenceTooLong { who: to_move }),
            (_, Some(RoomNews::RoundOver)) => words.host_ended_round(),
            (_, Some(RoomNews::Closed)) => words.room_is_closed(),
            _ => Text::default(),
        }
    }

    pub fn offer(self) -> Text {
        let offerer = self.current.seats().and_then(|seats| seats.wants_rematch);
        offerer
            .map(|side| self.words.say(msg::OfferedRematch { who: self.who(side) }))
            .unwrap_or_default()
    }

    /// Told for as long as it is open, since a press from an old page can hide its coming.
    fn seat_request(self) -> Text {
        let Some(request) = self.current.seats().and_then(|seats| seats.handovers.request) else {
            return Text::default();
        };
        match self.own {
            Some(own) if own == request.side => self.words.your_seat_asked(),
            None if self.visit.is_some_and(|visit| visit.id == request.by) => {
                self.words.say(msg::YouAskedSeat { side: request.side })
            }
            _ => self.words.say(msg::SeatAsked { side: request.side }),
        }
    }

    fn key_to(self) -> Option<Mark> {
        self.visit?.key_to.filter(|_| self.own.is_none())
    }

    fn lost_seat(self) -> Option<Mark> {
        self.current.seats()?.lost_by(self.visit?.id)
    }

    fn greeting(self) -> Text {
        let (words, Settings { level, rules, .. }) = (self.words, self.current.settings());
        match (self.current.has_free_seat(), self.own) {
            (true, Some(_)) => paragraph([self.seat(), words.send_the_link()]),
            (true, None) => words.you_are_invited(),
            _ if self.own.is_none() => words.new_for_two(),
            _ if level == Difficulty::Hard && engine::is_unbeatable_second(rules) => {
                paragraph([self.seat(), words.unbeatable()])
            }
            _ => paragraph([words.new_for_one(), self.seat()]),
        }
    }

    pub fn seat(self) -> Text {
        match (self.own, self.lost_seat()) {
            (Some(side), _) => self.words.say(msg::YouAre { side }),
            (None, Some(side)) => self.words.say(msg::SeatLost { side }),
            (None, None) => self.words.you_are_watching(),
        }
    }

    /// Each side's last move.
    pub fn last_moves(self) -> Text {
        match self.current.game().cursor() {
            0 => self.words.answer_no_moves(),
            cursor => self.moves(cursor.saturating_sub(2)..cursor),
        }
    }

    fn last_turn(self) -> Text {
        self.moves(self.current.last_turn())
    }

    fn moves(self, indices: Range<usize>) -> Text {
        let game = self.current.game();
        paragraph(indices.map(|index| {
            let (square, who) = (game.moves()[index], self.who(game.mover(index)));
            match index + 1 == game.cursor() && variant::is_own_goal(game.position()) {
                true => self.words.say(msg::PlayedMakingLine { square, who }),
                false => self.words.say(msg::Played { square, who }),
            }
        }))
    }

    fn undone(self) -> Text {
        let (game, end) = (self.current.game(), self.current.turn_after());
        match game.moves()[game.cursor()..end.unwrap_or(game.cursor())] {
            [square] => self.words.say(msg::TookBack { square }),
            [square, then] => self.words.say(msg::TookBackTwo { square, then }),
            _ => Text::default(),
        }
    }

    fn aside(self) -> Text {
        paragraph([self.introduction(), self.on_the_board(), self.final_score()])
    }

    /// Which game this is, when it has just come onto the board.
    fn introduction(self) -> Text {
        let (words, settings) = (self.words, self.current.settings());
        let level = settings.computer().map(|_| words.say(msg::LevelIs { level: settings.level }));
        match self.current.event() {
            _ if self.is_clock_running_out() => Text::default(),
            Event::Started | Event::Resumed | Event::Joined | Event::Paired | Event::Rematched => {
                let players = self.current.table().map(|table| words.table_players(table));
                paragraph([
                    players.unwrap_or_default(),
                    words.rules_of(settings.rules),
                    level.unwrap_or_default(),
                ])
            }
            _ => Text::default(),
        }
    }

    fn final_score(self) -> Text {
        let is_result =
            self.current.outcome().is_some() && self.current.event() != Event::OfferedRematch;
        if is_result { self.score() } else { Text::default() }
    }

    pub fn score(self) -> Text {
        let (score, side) = (self.current.score(), self.own.unwrap_or(Mark::X));
        let tallies = [score.draws, score.wins(side.other()), score.wins(side)];
        let [draws, losses, wins] = tallies.map(|count| count as usize);
        self.words.say(msg::ScoreIs {
            draws,
            losses,
            rival: self.who(side.other()),
            who: self.who(side),
            wins,
        })
    }

    fn on_the_board(self) -> Text {
        let (current, game) = (self.current, self.current.game());
        if current.has_free_seat() || current.early_end().is_some() {
            return Text::default();
        }
        let turn = match current.event() {
            Event::Played | Event::Redid => current.last_turn(),
            _ => 0..0,
        };
        let gone = self.words.vanishings(game, turn.clone());
        let mut touched: Vec<SmallBoard> =
            game.moves()[turn].iter().copied().map(SmallBoard::holding).collect();
        touched.dedup();
        let position = game.position();
        paragraph([gone, self.words.closed_boards(position, touched), self.words.aside(position)])
    }
}
