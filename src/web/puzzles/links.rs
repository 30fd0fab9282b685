//! The URLs that hold an attempt at a puzzle.

use super::attempt::{AttemptState, Step};
use crate::{
    rules::{Game, write_moves},
    web::urls::{QueryFields, Urls, played_fields, with_query},
};

impl Urls {
    /// It opens where the puzzle began, since the moves before that were not the solver's.
    pub(super) fn review_of_puzzle(
        &self,
        AttemptState { puzzle, attempt, .. }: &AttemptState,
    ) -> String {
        let mut fields = played_fields(&attempt.game);
        let start = puzzle.game.cursor().to_string();
        fields.extend([("start", start.clone()), ("solution", "1".to_owned()), ("at", start)]);
        self.onward(with_query(self.review_form(), &fields))
    }

    /// An attempt as it stands.
    pub(super) fn puzzle_so_far(&self, state: &AttemptState) -> String {
        with_query(self.puzzle(state.name), &attempt_fields(state))
    }

    /// An attempt with its last step, which a page that loads has to take again in order to tell it.
    pub(super) fn puzzle_step(&self, state: &AttemptState) -> String {
        let mut fields = attempt_fields(state);
        match state.step {
            Step::Failed(failure) => fields.push(("cell", failure.square.to_string())),
            Step::Nudged(_) | Step::Hinted(_) => fields.push(("hint", "1".to_owned())),
            _ => {}
        }
        fields.extend(state.was_nudged().then(|| nudged_field(state)));
        fields.extend(state.typed.as_ref().map(|_| ("typed", "1".to_owned())));
        with_query(self.puzzle(state.name), &fields)
    }
}

pub fn attempt_fields(state: &AttemptState) -> QueryFields {
    let line = &state.attempt.line;
    Vec::from_iter((!line.is_empty()).then(|| ("line", write_moves(line))))
}

pub fn nudged_field(state: &AttemptState) -> (&'static str, String) {
    ("nudged", state.attempt.line.len().to_string())
}

/// A game as the query of its review.
pub fn review_query(game: &Game) -> String {
    with_query(String::new(), &played_fields(game)).split_off(1)
}
