//! Unfinished games that others have replaced. Each game keeps the last board that was left, and its longest other.

use std::cmp::Reverse;

use crate::{
    play::{Id, NewBoard, Settings, score::Scoring},
    rules::{Game, Rules},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub settings: Settings,
    pub game: Game,
    pub(in crate::play) scoring: Scoring,
    pub(in crate::play) is_assisted: bool,
    /// It was stored in a format that kept more boards of one game, and stays beside the two.
    pub(in crate::play) is_pinned: bool,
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

    pub(super) fn index_of(&self, key: u32) -> Option<usize> {
        self.0.iter().position(|saved| saved.key() == key)
    }

    pub(super) fn take(&mut self, index: usize) -> Option<SavedGame> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }

    pub(super) fn add(&mut self, saved: SavedGame) {
        self.0.retain(|other| (other.settings, &other.game) != (saved.settings, &saved.game));
        self.0.insert(0, saved);
    }

    pub(super) fn keep_two_of_each_game(&mut self) {
        let stays = |index: usize| -> bool {
            let rules = self.0[index].settings.rules;
            let mut alike = (0..self.0.len())
                .filter(|&other| self.0[other].settings.rules == rules && !self.0[other].is_pinned);
            self.0[index].is_pinned
                || alike.next() == Some(index)
                || alike.min_by_key(|&other| Reverse(self.length(other))) == Some(index)
        };
        let mut staying = Vec::from_iter((0..self.0.len()).map(stays)).into_iter();
        self.0.retain(|_| staying.next() == Some(true));
    }

    /// Never the one just left. Of two as short, the older goes.
    pub(super) fn drop_shortest(&mut self) -> Option<Rules> {
        let shortest = (1..self.0.len()).rev().min_by_key(|&index| self.length(index))?;
        Some(self.0.remove(shortest).settings.rules)
    }

    fn length(&self, index: usize) -> usize {
        self.0[index].game.moves().len()
    }
}
