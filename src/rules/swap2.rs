//! Swap2, the opening by which clubs make five in a row fair. One player places black, white and black. The other
//! takes a colour, or places white and black and leaves that choice to the opener.
//!
//! The opener is X until a choice says otherwise. A step is a stone or a choice, and steps count from 0.

use super::{Mark, Rules};

const MIN_SIZE: usize = 15;
/// The steps at which the first choice is made, and the second if there is one.
pub(super) const CHOICE_STEPS: [usize; 2] = [3, 6];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    Swap2,
}

impl Opening {
    /// Whether a game by these rules can open this way.
    pub fn suits(self, rules: Rules) -> bool {
        self == Self::Free || (rules.has_stones() && rules.win() == 5 && rules.size() >= MIN_SIZE)
    }

    /// This one, if the game can have it.
    pub fn on(self, rules: Rules) -> Self {
        if self.suits(rules) { self } else { Self::Free }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Mark),
    PlaceTwo,
}

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A stone of the opening, whose colour is nobody's yet.
    Place,
    Choose,
    Move,
}

/// What a step is, and who takes it, by the colour that they began with. None once the colours are
/// settled. `choices` are those made before it.
pub(super) fn step_of_opening(step: usize, choices: &[Choice]) -> Option<(Task, Mark)> {
    match (step, choices) {
        (0..3, _) => Some((Task::Place, Mark::X)),
        (3, _) => Some((Task::Choose, Mark::O)),
        (4..6, [Choice::PlaceTwo]) => Some((Task::Place, Mark::O)),
        (6, [Choice::PlaceTwo]) => Some((Task::Choose, Mark::X)),
        _ => None,
    }
}

/// The colour that a player has after these choices, given the one that they began with, or the reverse.
pub(super) fn colour_after(choices: &[Choice], colour: Mark) -> Mark {
    match choices {
        [Choice::Take(Mark::X)] | [Choice::PlaceTwo, Choice::Take(Mark::O)] => colour.other(),
        _ => colour,
    }
}
