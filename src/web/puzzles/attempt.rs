//! An attempt at a puzzle, which lives in its URL and its forms. They hold only the solver's
//! own moves, which are judged afresh each time.

use serde::Deserialize;

use crate::{
    puzzle::{Attempt, Nudge, Puzzle, PuzzleId, Tally, WrongMove},
    rules::{Square, split_moves},
    web::{http::Problem, i18n::Words, ui::BoardQuery},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AttemptForm {
    line: String,
    /// How many wrong tries and hints came before the step that the form's page shows.
    seen: String,
    /// A square to try, or a question.
    pub cell: Option<String>,
    hint: Option<String>,
    /// The turn, from 0, that has had its nudge, so that the next hint is the square.
    nudged: String,
    pub typed: Option<String>,
}

/// What the last press came to.
pub enum Step {
    Arrived,
    Played,
    Failed(WrongMove),
    Nudged(Nudge),
    Hinted(Square),
    Asked(BoardQuery),
    Refused(Problem),
}

pub struct AttemptState {
    pub name: PuzzleId,
    pub puzzle: &'static Puzzle,
    pub attempt: Attempt,
    seen: u32,
    nudged: Option<usize>,
    pub step: Step,
    /// What was sent from the move field, if that was used.
    pub typed: Option<String>,
}

impl AttemptState {
    pub fn read(
        words: Words,
        name: PuzzleId,
        puzzle: &'static Puzzle,
        fields: AttemptForm,
    ) -> Self {
        let AttemptForm { line, seen, cell, hint, nudged, typed } = fields;
        let seen = seen.parse().unwrap_or(u32::MAX);
        let typed = typed.map(|_| cell.clone().unwrap_or_default());
        let attempt = Attempt::at(puzzle);
        let nudged = nudged.parse().ok();
        let mut state = Self { name, puzzle, attempt, seen, nudged, step: Step::Arrived, typed };
        for text in split_moves(&line) {
            state.step = state.press(words, &text);
            if !matches!(state.step, Step::Played) {
                return state;
            }
        }
        match (cell.as_deref().and_then(|text| words.question(text)), cell, hint) {
            (Some(question), ..) => state.step = Step::Asked(question),
            (None, Some(text), _) => state.step = state.press(words, &text),
            (None, None, Some(_)) if let Some(key) = state.attempt.key() => {
                let nudge = state.attempt.nudge().filter(|_| !state.was_nudged());
                state.step = nudge.map_or(Step::Hinted(key), Step::Nudged);
            }
            (None, None, _) => {}
        }
        state
    }

    /// Whether this turn had its nudge before the last press.
    pub fn was_nudged(&self) -> bool {
        self.nudged == Some(self.attempt.line.len())
    }

    /// Names this step, if it is a wrong move or a hint.
    pub fn cost(&self) -> Option<String> {
        let turn = self.attempt.line.len();
        match &self.step {
            Step::Failed(failure) => Some(format!("{turn}{}", failure.square)),
            Step::Nudged(_) => Some(format!("{turn}n")),
            Step::Hinted(_) => Some(format!("{turn}hint")),
            _ => None,
        }
    }

    /// The tally with this step in it. None if it costs nothing, or is the last press over again.
    pub fn added_to(&self, tally: &Tally) -> Option<Tally> {
        let last = Some(self.cost()?);
        if last == tally.last && self.seen < tally.total() {
            return None;
        }
        let is_hint = matches!(self.step, Step::Nudged(_) | Step::Hinted(_));
        let wrong_tries = tally.wrong_tries.saturating_add(u16::from(!is_hint));
        Some(Tally { wrong_tries, hints: tally.hints.saturating_add(is_hint.into()), last })
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Step::Refused(why) = &self.step { Some(why) } else { None }
    }

    fn press(&mut self, words: Words, text: &str) -> Step {
        let rules = self.attempt.game.position().rules();
        let not_allowed = |why| Problem::not_allowed(words.move_error(rules, why));
        match words
            .read_square(text)
            .and_then(|square| self.attempt.play(square).map_err(not_allowed))
        {
            Ok(None) => Step::Played,
            Ok(Some(failure)) => Step::Failed(failure),
            Err(why) => Step::Refused(why),
        }
    }
}
