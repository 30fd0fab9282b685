//! The visitor's own game, between its cookie and the reply.

use crate::{
    play::{
        NewBoard,
        local::{LocalAction, LocalPlay},
    },
    web::{
        game::GameForm,
        http::{Context, Problem, Visitor},
    },
};

pub struct LocalGame {
    pub play: LocalPlay,
    /// The new board that `play` shows, until it is saved as the visitor's game.
    pub new_board: Option<NewBoard>,
    /// The version in the cookie. None if the cookie could not be read.
    saved_version: Option<u64>,
    was_assisted: bool,
}

impl LocalGame {
    pub fn load(visitor: &Visitor) -> Self {
        let saved = visitor.play();
        let saved_version = saved.as_ref().map(|play| play.current.version());
        Self {
            was_assisted: saved.as_ref().is_some_and(|play| play.is_assisted),
            play: saved.unwrap_or_else(|| visitor.play_or_new()),
            new_board: None,
            saved_version,
        }
    }

    /// Goes to the board that a form was drawn on. Says no if the form is stale.
    pub fn go_to_board_of(&mut self, form: &GameForm, now: u64) -> bool {
        let Some(board) = &form.new_board else {
            return form.version == self.play.current.version();
        };
        let is_taken_up = self.play.take_up(board.clone(), form.version, now);
        self.new_board = is_taken_up.then(|| board.clone());
        is_taken_up
    }

    /// Carries out what a form asks for, in memory only.
    pub fn apply(
        &mut self,
        context: &Context,
        visitor: &Visitor,
        form: &GameForm,
    ) -> Result<LocalAction, Problem> {
        let (words, now) = (context.words, context.now());
        let action = form.action(words, words.only_online());
        if !self.go_to_board_of(form, now) {
            match action {
                _ if self.saved_version.is_none() => return Err(Problem::LostGame),
                Ok(action) if visitor.has_just_posted(form.digest(None)) => return Ok(action),
                Ok(LocalAction::ResumeSaved(_)) => {}
                _ => return Err(Problem::StaleForm),
            }
        }
        let (action, rules) = (action?, self.play.current.settings().rules);
        self.play
            .apply(action, now)
            .map_err(|why| Problem::not_allowed(words.local_refusal(rules, why)))?;
        Ok(action)
    }

    pub fn save(&mut self, visitor: &Visitor, form: &GameForm) {
        if self.play.current.version() != self.saved_version.unwrap_or_default()
            || self.play.is_assisted != self.was_assisted
        {
            visitor.save(&self.play);
            visitor.note_post(form.digest(None));
            self.new_board = None;
        }
    }
}
