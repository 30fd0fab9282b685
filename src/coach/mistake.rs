use crate::{engine::Value, rules::Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    pub better: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    ThrewWin,
    ThrewDraw,
    /// It loses by force, though nothing proves that the better move holds.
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
            (Value::Estimate(_), Value::Loss(_)) => Some(Self::AllowedWin),
            (Value::Win(_), Value::Estimate(_)) => Some(Self::MissedWin),
            _ => None,
        }
    }
}
