//! The words of the live region: what just happened, then how things stand.

use std::{fmt::Write, ops::Range};

use crate::{
    engine,
    play::{COMPUTER, Event, Keyword, Match, Settings},
    rules::{Level, Mark, Outcome, Rules},
};

pub struct Status {
    pub news: String,
    pub headline: String,
    /// The side whose colour the headline takes, as a class.
    pub side: &'static str,
    /// What only the picture shows, for those who hear the page.
    pub aside: String,
}

impl Status {
    pub fn of(current: &Match) -> Self {
        let side = match current.outcome() {
            None => current.game().position().turn().word(),
            Some(Outcome::Won(winner)) => winner.word(),
            Some(Outcome::Draw) => "draw",
        };
        let lines = current.game().position().deciding_lines();
        Self {
            news: news(current),
            headline: headline(current),
            side,
            aside: lines
                .iter()
                .map(|line| format!("Line from {} to {}. ", line.from, line.to))
                .collect(),
        }
    }
}

/// The rules, unless they are the ones that everybody knows.
pub fn rules(rules: Rules) -> Option<String> {
    let (size, win) = (rules.size(), rules.win());
    (rules != Rules::default()).then(|| format!("{size}×{size}: {win} in a row wins."))
}

/// What a side is called.
pub fn name(current: &Match, side: Mark) -> &'static str {
    if current.is_computer(side) {
        "Computer"
    } else if current.is_computer(side.other()) {
        "You"
    } else {
        side.letter()
    }
}

/// The ending of a verb that follows a side's name.
pub fn verb_ending(name: &str) -> &'static str {
    if name == "You" { "" } else { "s" }
}

/// The moves of the last turn: a person's, and the computer's answer.
pub fn last_turn(current: &Match) -> Range<usize> {
    current.turn_before().unwrap_or(0)..current.game().cursor()
}

fn headline(current: &Match) -> String {
    let moves = current.game().cursor();
    match current.outcome() {
        None => match name(current, current.game().position().turn()) {
            "You" => "Your turn.".to_owned(),
            name => format!("{name}’s turn."),
        },
        Some(Outcome::Won(winner)) => {
            let name = name(current, winner);
            format!("{name} win{} in {moves} moves.", verb_ending(name))
        }
        Some(Outcome::Draw) => format!("A draw after {moves} moves."),
    }
}

fn news(current: &Match) -> String {
    let game = current.game();
    match current.event() {
        Event::Started if game.cursor() == 0 && current.is_computer(COMPUTER) => {
            let Settings { level, rules, .. } = current.settings();
            match level == Level::Hard && engine::is_unbeatable_second(rules) {
                true => "You are X. Hard is unbeatable here.".to_owned(),
                false => "New game. You are X.".to_owned(),
            }
        }
        Event::Started if game.cursor() == 0 => "New game for two players.".to_owned(),
        Event::Started | Event::Played => played(current, String::with_capacity(48)),
        Event::Redid => played(current, "Redone. ".to_owned()),
        Event::Undid => {
            let undone =
                &game.moves()[game.cursor()..current.turn_after().unwrap_or(game.cursor())];
            let names: Vec<String> = undone.iter().map(ToString::to_string).collect();
            format!("Took back {}.", names.join(" and "))
        }
        Event::ResetScore => "The score is reset.".to_owned(),
    }
}

fn played(current: &Match, mut text: String) -> String {
    let game = current.game();
    for index in last_turn(current) {
        let name = name(current, game.mover(index));
        write!(text, "{name} played {}. ", game.moves()[index]).expect("a string takes any text");
    }
    text.pop();
    text
}
