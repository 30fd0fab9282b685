//! Tells Swap2, one question at a time.

use super::Narrator;
use crate::{
    rules::{Choice, Deed, Mark, Task},
    web::i18n::{Text, msg, paragraph},
};

impl Narrator<'_> {
    pub(super) fn plays_both(self) -> bool {
        self.own_side.is_none() && self.badges == [None; 2]
    }

    /// What the reader has to do, if that is no ordinary move.
    pub(super) fn opening_task(self) -> Option<Text> {
        let game = self.current.game();
        let is_own = self.plays_both() || self.own_side == Some(game.player_to_act());
        match game.task() {
            Task::Place if is_own => {
                Some(self.words.say(msg::PlaceStone { stone: game.position().turn() }))
            }
            Task::Choose if is_own => Some(self.words.choose_colour()),
            Task::Place | Task::Choose | Task::Move => None,
        }
    }

    /// Where the opening stands. None once it is over.
    pub(super) fn opening_rule(self) -> Option<Text> {
        let (words, game) = (self.words, self.current.game());
        let rule = match game.task() {
            _ if self.current.outcome().is_some() => return None,
            Task::Move => return None,
            Task::Choose => words.white_moves_next(),
            Task::Place if game.cursor() < 3 => words.swap2_rule(),
            Task::Place => words.two_more_stones(),
        };
        // The headline does not say which of two people at one screen is meant.
        let turn = self
            .plays_both()
            .then(|| words.say(msg::Turn { who: self.name(game.player_to_act()) }));
        Some(paragraph(turn.into_iter().chain([rule])))
    }

    /// Whether the last turn holds a choice, which the board does not show.
    pub(super) fn has_just_chosen(self) -> bool {
        self.current
            .last_turn()
            .any(|step| matches!(self.current.game().step(step).deed, Deed::Choice(_)))
    }

    pub(super) fn placing(self, by: Mark, index: usize) -> Text {
        let game = self.current.game();
        self.words.say(msg::PlacedStone {
            who: self.name(by),
            stone: game.mover(index),
            square: game.moves()[index],
        })
    }

    pub(super) fn choice(self, by: Mark, choice: Choice) -> Text {
        let (words, who) = (self.words, self.name(by));
        match choice {
            Choice::PlaceTwo => words.say(msg::ChoseToPlace { who }),
            Choice::Take(colour) => {
                let own = (self.own_side != Some(by)).then(|| self.your_side());
                paragraph(
                    [words.say(msg::ChoseColour { who, side: self.side(colour) })]
                        .into_iter()
                        .chain(own),
                )
            }
        }
    }
}
