//! One move of a reviewed game, beside what else could have been played.

use super::{
    analyst::{Analyst, RankedMoves, Unfinished},
    best_moves::{self, Depth, Evidence},
    mistake::{Mistake, MistakeKind, SHORT_LOSS},
};
use crate::{
    engine::{self, Value},
    rules::{Position, Square},
};

/// What a quick search makes of a position.
#[derive(Clone, Copy)]
pub struct Finding {
    /// None if the game is over there.
    pub best: Option<Square>,
    /// To the side to move.
    pub value: Value,
}

pub struct Choice<'a> {
    pub index: usize,
    pub position: &'a Position,
    pub played: Square,
    pub had: Finding,
    /// What the move that was played is worth to its player.
    pub got: Value,
    /// The position's best moves, once it has had a closer look.
    pub examined: Option<(Depth, RankedMoves)>,
}

impl Choice<'_> {
    pub fn depth(&self) -> Option<Depth> {
        self.examined.as_ref().map(|(depth, _)| *depth)
    }

    pub fn examine(&mut self, analyst: &mut Analyst<'_>, depth: Depth) -> Result<(), Unfinished> {
        let evidence = Evidence { suspect: Some(self.played), ..self.evidence() };
        self.examined = Some((depth, best_moves::list(analyst, self.position, depth, &evidence)?));
        Ok(())
    }

    pub fn evidence(&self) -> Evidence {
        let best = self.had.best.map(|best| (best, self.had.value));
        let known = best.into_iter().chain([(self.played, self.got)]);
        let proven = known.filter(|(_, value)| matches!(value, Value::Win(_) | Value::Loss(_)));
        Evidence { proven: proven.collect(), suspect: None }
    }

    /// The best of the other moves. Before a closer look, only a proven one is known.
    pub fn alternative(&self) -> Option<(Square, Value)> {
        let Finding { best, value } = self.had;
        match &self.examined {
            Some((_, moves)) => {
                moves.iter().find(|it| it.square != self.played).map(|it| (it.square, it.value))
            }
            None if engine::is_solved(self.position.rules()) || matches!(value, Value::Win(_)) => {
                best.filter(|&best| best != self.played).map(|best| (best, value))
            }
            None => None,
        }
    }

    /// What the player could have had by another move. Before a closer look, the position's own worth stands for it.
    pub fn missed(&self) -> Value {
        match self.examined {
            Some(_) => self.alternative().map_or(Value::Loss(0), |(_, value)| value),
            None => self.had.value,
        }
    }

    /// Whether it is proven to lose, and another move is not.
    pub fn allows_win(&self) -> bool {
        matches!(self.got, Value::Loss(_)) && !matches!(self.missed(), Value::Loss(_))
    }

    pub fn is_blunder(&self) -> bool {
        self.allows_win() && self.got.turns() <= SHORT_LOSS
    }

    /// Whether a closer look may find it a mistake that the list marks.
    pub fn needs_closer_look(&self) -> bool {
        let kind = MistakeKind::between(self.had.value, self.got);
        matches!(kind, Some(MistakeKind::Blundered | MistakeKind::Hastened))
    }

    /// What the move list says of it, whichever move is the turning point.
    pub fn mistake(&self) -> Option<Mistake> {
        let (better, value) = self.alternative()?;
        let kind = MistakeKind::between(value, self.got)?;
        (kind != MistakeKind::AllowedWin).then_some(Mistake { kind, better })
    }

    /// Lowers the estimate of the move that was played to the best that came of it.
    pub fn apply_hindsight(&mut self, lead: f32) {
        let Some((_, moves)) = &mut self.examined else { return };
        if let Some(listed) =
            moves.iter_mut().find(|it| it.square == self.played && it.is_estimate())
        {
            listed.value = Value::Estimate(listed.value.lead().min(lead));
        }
        best_moves::sort(moves);
    }
}
