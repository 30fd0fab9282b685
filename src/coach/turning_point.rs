//! Finds the move that lost a game on a board too large to solve: the one at which the loser gave
//! up most of a chance that never came back.

use super::{
    analyst::{Analyst, Effort, RankedMoves, Unfinished, Variation},
    best_moves,
    mistake::{Mistake, MistakeKind},
};
use crate::{
    engine::Value,
    rules::{Position, SearchMethod, Square},
};

/// A position that looks worse than this counts as lost already, since a longer search often
/// proves it so. The second is used only if the loser never stood better than the first.
const FLOORS: [f32; 2] = [-0.9, -1.0];
/// The floor that is tried before those in gomoku, where a poor position is often lost by a very long line.
const SHARP_FLOOR: f32 = -0.55;
/// A lead beyond this adds nothing to a fall. Letting a win slip is not what loses a game.
const CEILING: f32 = 0.1;
/// The most positions that are searched deeply, unless none of them has a move that holds.
const SUSPECTS: usize = 5;
/// The most pieces of advice that get a final test. Each takes up to four requests.
const FINAL_TESTS: usize = 2;

/// One of the loser's moves.
pub struct Suspect {
    pub index: usize,
    /// How good the best other move is: at first by a quick search, and then by `moves`.
    missed: f32,
    /// The position's best moves, once it has been searched deeply.
    pub moves: Option<RankedMoves>,
    mistake: Option<Mistake>,
}

pub struct Inquiry<'a> {
    positions: &'a [Position],
    moves: &'a [Square],
    /// The worth of each position to the side to move.
    values: &'a [Value],
    pub suspects: Vec<Suspect>,
}

impl<'a> Inquiry<'a> {
    /// `indices` are those of the loser's moves.
    pub fn new(
        positions: &'a [Position],
        moves: &'a [Square],
        values: &'a [Value],
        indices: impl Iterator<Item = usize>,
    ) -> Self {
        let suspect = |index: usize| Suspect {
            index,
            missed: values[index].lead(),
            moves: None,
            mistake: None,
        };
        Self { positions, moves, values, suspects: indices.map(suspect).collect() }
    }

    /// `last` is the loser's lead when the game ended. None if the game was lost from the start.
    pub fn find(
        &mut self,
        analyst: &mut Analyst<'_>,
        last: f32,
    ) -> Result<Option<(usize, Mistake)>, Unfinished> {
        // Gomoku's forced wins are long and begin quietly. The other searches see a loss coming.
        let is_sharp = self.positions[0].rules().spec().search == SearchMethod::AlphaBeta;
        let mut final_tests = if is_sharp { FINAL_TESTS } else { 0 };
        for floor in is_sharp.then_some(SHARP_FLOOR).into_iter().chain(FLOORS) {
            while let Some((place, later)) = self.greatest_fall(last.max(floor)) {
                let Suspect { index, ref moves, mistake, .. } = self.suspects[place];
                if moves.is_none() {
                    self.suspects[place] = self.examine(analyst, index, later)?;
                } else if final_tests > 0 && self.refute(analyst, place)? {
                    final_tests -= 1;
                } else {
                    return Ok(mistake.map(|mistake| (index, mistake)));
                }
            }
        }
        Ok(None)
    }

    /// The place of the likeliest suspect, with the best that the loser stood after it.
    fn greatest_fall(&self, floor: f32) -> Option<(usize, f32)> {
        let (mut later, mut falls) = (floor, Vec::new());
        for (place, suspect) in self.suspects.iter().enumerate().rev() {
            falls.push((place, later, suspect.missed.min(CEILING) - later));
            later = later.max(suspect.missed);
        }
        falls.retain(|&(.., fall)| fall > 0.0);
        let is_examined = |&(place, ..): &(usize, f32, f32)| self.suspects[place].moves.is_some();
        let examined = self.suspects.iter().filter(|suspect| suspect.moves.is_some()).count();
        if examined >= SUSPECTS && falls.iter().any(is_examined) {
            falls.retain(is_examined);
        }
        falls.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)).map(|(place, later, _)| (place, later))
    }

    /// Says whether a suspect's better move fails after all. Its position then counts as poor, or as lost if that is proven.
    fn refute(&mut self, analyst: &mut Analyst<'_>, place: usize) -> Result<bool, Unfinished> {
        let Suspect { index, missed, moves: Some(moves), mistake: Some(mistake) } =
            &mut self.suspects[place]
        else {
            return Ok(false);
        };
        let is_unproven_advice = |it: &&mut Variation| {
            it.square == mistake.better && matches!(it.value, Value::Estimate(_))
        };
        let Some(advice) = moves.iter_mut().find(is_unproven_advice) else { return Ok(false) };
        let position = &self.positions[*index];
        if *missed > SHARP_FLOOR && analyst.allows_attack(position, advice.square)? {
            *missed = SHARP_FLOOR;
            return Ok(true);
        }
        let Some(refuted) = analyst.refutation(position, advice.square)? else {
            return Ok(false);
        };
        (*advice, *missed) = (refuted, -1.0);
        best_moves::sort(moves);
        Ok(true)
    }

    fn examine(
        &self,
        analyst: &mut Analyst<'_>,
        index: usize,
        later: f32,
    ) -> Result<Suspect, Unfinished> {
        let (position, played) = (&self.positions[index], self.moves[index]);
        let mut moves = analyst.search(position, Effort::Medium)?;
        // What the game went on to show is evidence too.
        let got = match self.values[index + 1].before() {
            lost @ Value::Loss(_) => lost,
            shown => Value::Estimate(shown.lead().min(later)),
        };
        if let Some(listed) =
            moves.iter_mut().find(|it| it.square == played && got.compare(it.value).is_lt())
        {
            listed.value = got;
        }
        best_moves::sort(&mut moves);
        best_moves::verify(
            analyst,
            position,
            &mut moves,
            Some(played),
            &[Effort::Quick, Effort::Deep],
        )?;
        let better: Option<&Variation> = moves.iter().find(|it| it.square != played);
        let mistake = better.map(|better| Mistake {
            kind: MistakeKind::between(better.value, got).unwrap_or(MistakeKind::Slipped),
            better: better.square,
        });
        let missed = better.map_or(-1.0, |better| better.value.lead());
        Ok(Suspect { index, missed, moves: Some(moves), mistake })
    }
}
