//! Unfinished games that others have replaced.

use std::cmp::Reverse;

use crate::{
    play::{Id, NewBoard, Opponent, Settings, score::Scoring},
    rules::Game,
};

const MAX_GAMES: usize = 6;
/// There is always room for this many, however long they are. More would not fit the cookie.
const MAX_FULL_BOARDS: usize = 3;
const MOVES_ON_FULL_BOARD: usize = 19 * 19;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub settings: Settings,
    pub game: Game,
    pub(in crate::play) scoring: Scoring,
    pub(in crate::play) is_assisted: bool,
    /// Whether no game has been finished since it was saved. Only then is it offered unasked.
    pub is_recent: bool,
}

impl SavedGame {
    pub fn key(&self) -> u32 {
        let board =
            NewBoard { settings: self.settings, game: self.game.clone(), is_practice: false };
        Id::derived(&[&board.to_form_value()]).short()
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames(pub(in crate::play) Vec<SavedGame>);

impl SavedGames {
    pub fn all(&self) -> &[SavedGame] {
        &self.0
    }

    /// The index of the one that somebody who now plays this opponent most likely wants back.
    pub(super) fn likeliest(&self, opponent: Opponent) -> Option<usize> {
        (0..self.0.len()).min_by_key(|&index| {
            let SavedGame { settings, game, is_recent, .. } = &self.0[index];
            Reverse((*is_recent, settings.opponent == opponent, game.moves().len()))
        })
    }

    pub(super) fn index_of(&self, key: u32) -> Option<usize> {
        self.0.iter().position(|saved| saved.key() == key)
    }

    pub(super) fn take(&mut self, index: usize) -> Option<SavedGame> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }

    pub(super) fn add(&mut self, saved: SavedGame) {
        self.0.insert(0, saved);
    }

    pub(super) fn stop_offering(&mut self) {
        self.0.iter_mut().for_each(|saved| saved.is_recent = false);
    }

    /// Drops the shortest games until the rest fit. Of two as short, the older goes.
    pub(super) fn make_room(&mut self) {
        let length = |saved: &SavedGame| saved.game.moves().len();
        while self.0.len() > MAX_GAMES
            || self.0.iter().map(length).sum::<usize>() > MAX_FULL_BOARDS * MOVES_ON_FULL_BOARD
        {
            let oldest_first = (0..self.0.len()).rev();
            let shortest = oldest_first.min_by_key(|&index| length(&self.0[index]));
            self.0.remove(shortest.unwrap_or_default());
        }
    }
}
