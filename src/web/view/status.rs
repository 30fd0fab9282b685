//! The words of the live region: what just happened, then how things stand.

use std::{fmt::Write, ops::Range};

use super::variant;
use crate::{
    engine,
    play::{Actor, COMPUTER, Event, Keyword, Match, Settings},
    rules::{Level, Mark, Outcome},
};

pub struct Status {
    pub news: String,
    pub headline: String,
    /// The side whose colour the headline takes, as a class.
    pub side: &'static str,
    /// What only the picture shows, for those who hear the page.
    pub aside: String,
}

/// The moves of the last turn: a person's, and the computer's answer.
pub fn last_turn(current: &Match) -> Range<usize> {
    current.turn_before().unwrap_or(0)..current.game().cursor()
}

/// Tells a match to one of the people at it.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    current: &'a Match,
    /// The side that is "you".
    pub own: Option<Mark>,
}

impl<'a> Narrator<'a> {
    pub fn new(current: &'a Match, actor: Actor) -> Self {
        Self { current, own: current.side_of(actor) }
    }

    pub fn status(self) -> Status {
        let position = self.current.game().position();
        let side = match self.current.outcome() {
            None if self.current.has_free_seat() => "open",
            None => position.turn().word(),
            Some(Outcome::Won(winner)) => winner.word(),
            Some(Outcome::Draw) => "draw",
        };

        let moves = match self.current.event() {
            Event::Played | Event::Redid => &self.current.game().moves()[last_turn(self.current)],
            _ => &[],
        };
        let is_stopped = self.current.has_free_seat() || self.current.resigned().is_some();
        let aside = if is_stopped {
            String::new()
        } else {
            variant::closed_by(position, moves) + &variant::aside(position)
        };
        Status { news: self.news(), headline: self.headline(), side, aside }
    }

    pub fn name(self, side: Mark) -> &'static str {
        if self.own == Some(side) {
            "You"
        } else if self.current.is_computer(side) {
            "Computer"
        } else {
            side.letter()
        }
    }

    /// The ending of a verb that follows a side's name.
    pub fn ending(self, side: Mark) -> &'static str {
        if self.own == Some(side) { "" } else { "s" }
    }

    pub fn headline(self) -> String {
        let game = self.current.game();
        let (moves, turn) = (game.cursor(), game.position().turn());
        match self.current.outcome() {
            None if self.current.has_free_seat() && self.own.is_some() => {
                "Waiting for a friend.".to_owned()
            }
            None if self.current.has_free_seat() => "Join to play as O.".to_owned(),
            None if self.own == Some(turn) => "Your turn.".to_owned(),
            None => format!("{}’s turn.", self.name(turn)),
            Some(Outcome::Won(winner)) => {
                let plural = if moves == 1 { "" } else { "s" };
                let when = if self.current.resigned().is_some() { "after" } else { "in" };
                format!(
                    "{} win{} {when} {moves} move{plural}.",
                    self.name(winner),
                    self.ending(winner)
                )
            }
            Some(Outcome::Draw) => format!("A draw after {moves} moves."),
        }
    }

    fn news(self) -> String {
        let (current, game) = (self.current, self.current.game());
        let seat =
            || self.own.map_or("You are watching.".to_owned(), |side| format!("You are {side}."));
        match current.event() {
            Event::Started if current.is_practice() => self.played("Practice game. ".to_owned()),
            Event::Started if game.cursor() == 0 => self.greeting().to_owned(),
            Event::Started | Event::Played => self.played(String::with_capacity(48)),
            Event::Redid => self.played("Redone. ".to_owned()),
            Event::Undid => {
                let undone =
                    &game.moves()[game.cursor()..current.turn_after().unwrap_or(game.cursor())];
                let names: Vec<String> = undone.iter().map(ToString::to_string).collect();
                format!("Took back {}.", names.join(" and "))
            }
            Event::ResetScore => "The score is reset.".to_owned(),
            Event::Joined => format!("{} joined. {}", self.name(Mark::O), seat()),
            Event::Resigned => {
                format!("{} resigned.", self.name(current.resigned().unwrap_or(Mark::X)))
            }
            Event::OfferedRematch => {
                let side = current.seats().and_then(|seats| seats.wants_rematch).unwrap_or(Mark::X);
                format!("{} offer{} a rematch.", self.name(side), self.ending(side))
            }
            Event::Rematched => format!("The rematch is on. {}", seat()),
        }
    }

    fn greeting(self) -> &'static str {
        let Settings { level, rules, .. } = self.current.settings();
        match (self.current.has_free_seat(), self.own) {
            (true, Some(_)) => "You are X. Send the link below.",
            (true, None) => "You are invited to a game.",
            _ if !self.current.is_computer(COMPUTER) => "New game for two players.",
            _ if level == Level::Hard && engine::is_unbeatable_second(rules) => {
                "You are X. Hard is unbeatable here."
            }
            _ => "New game. You are X.",
        }
    }

    fn played(self, mut text: String) -> String {
        let game = self.current.game();
        for index in last_turn(self.current) {
            let name = self.name(game.mover(index));
            let then =
                if index + 1 == game.cursor() { variant::consequence(game.position()) } else { "" };
            write!(text, "{name} played {}{then}. ", game.moves()[index])
                .expect("a string takes any text");
        }
        text.pop();
        text
    }
}
