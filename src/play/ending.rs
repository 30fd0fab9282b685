//! How a game ended. A match, a review's address and a record all tell it by this one value.

use super::keywords;
use crate::rules::{Mark, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    Line,
    /// No move was left.
    Full,
    Resignation,
    Time,
    Forfeit,
    Agreement,
    /// The loser made a move that their rules forbid.
    Forbidden,
    /// Also when a record gives no reason.
    Other,
}

keywords!(EndReason {
    Line => "line",
    Full => "full",
    Resignation => "resignation",
    Time => "time",
    Forfeit => "forfeit",
    Agreement => "agreement",
    Forbidden => "forbidden",
    Other => "other",
});

impl Ending {
    /// An ending that is told, and not seen on a board. A reason that cannot lead to it is dropped.
    pub fn stated(outcome: Outcome, reason: EndReason) -> Self {
        let is_possible = match reason {
            EndReason::Line | EndReason::Full => false,
            EndReason::Resignation | EndReason::Time | EndReason::Forbidden => {
                outcome != Outcome::Draw
            }
            EndReason::Agreement => outcome == Outcome::Draw,
            EndReason::Forfeit | EndReason::Other => true,
        };
        Self { outcome, reason: if is_possible { reason } else { EndReason::Other } }
    }

    pub fn lost_by(loser: Mark, reason: EndReason) -> Self {
        Self::stated(Outcome::Won(loser.other()), reason)
    }

    /// None while there is a move to make.
    pub fn on_board(position: &Position) -> Option<Self> {
        let outcome = position.outcome()?;
        let reason = match outcome {
            Outcome::Draw => EndReason::Full,
            Outcome::Won(_) if position.foul().is_some() => EndReason::Forbidden,
            Outcome::Won(_) => EndReason::Line,
        };
        Some(Self { outcome, reason })
    }

    /// The ending of a game whose last position this is. What is stated outranks the board,
    /// which gives the reason where the two agree.
    pub fn of(last: &Position, stated: Option<Self>) -> Option<Self> {
        let agrees = |shown: &Self| stated.is_none_or(|stated| stated.outcome == shown.outcome);
        Self::on_board(last).filter(agrees).or(stated)
    }

    pub fn winner(self) -> Option<Mark> {
        if let Outcome::Won(winner) = self.outcome { Some(winner) } else { None }
    }

    pub fn loser(self) -> Option<Mark> {
        self.winner().map(Mark::other)
    }
}
