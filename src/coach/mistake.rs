use crate::{engine::Value, rules::Square};

/// The lengths of a loss, in turns of one player: one that a beginner is taught to see, such as an
/// open three or a fork, one that a player can be expected to see, and one that only a search finds.
const PLAIN_LOSS: usize = 3;
pub(super) const SHORT_LOSS: usize = 5;
const HIDDEN_LOSS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    pub better: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    ThrewWin,
    ThrewDraw,
    /// It loses by a short line, and the better move is not proven to lose.
    Blundered,
    /// It loses at once, where the better move loses only by a line that nobody could see.
    Hastened,
    /// It loses by a long line, though nothing proves that the better move holds.
    AllowedWin,
    /// There was a forced win, though nothing proves that it has gone.
    MissedWin,
    /// Nothing is proven: the move only looks worse.
    Slipped,
    /// The game was lost from its start, and this is the move that is most worth trying again.
    Hopeless,
}

impl MistakeKind {
    /// Whether the blame rests partly on an estimate.
    pub fn is_estimate(self) -> bool {
        matches!(self, Self::AllowedWin | Self::MissedWin | Self::Slipped)
    }

    /// Compares what the mover had with what their move got, where either is proven.
    pub(super) fn between(had: Value, got: Value) -> Option<Self> {
        match (had, got) {
            (Value::Win(_), Value::Draw | Value::Loss(_)) => Some(Self::ThrewWin),
            (Value::Draw, Value::Loss(_)) => Some(Self::ThrewDraw),
            (Value::Estimate(_), Value::Loss(_)) if got.turns() <= SHORT_LOSS => {
                Some(Self::Blundered)
            }
            (Value::Estimate(_), Value::Loss(_)) => Some(Self::AllowedWin),
            (Value::Loss(_), Value::Loss(_))
                if got.turns() <= PLAIN_LOSS && had.turns() >= HIDDEN_LOSS =>
            {
                Some(Self::Hastened)
            }
            (Value::Win(_), Value::Estimate(_)) => Some(Self::MissedWin),
            _ => None,
        }
    }
}
