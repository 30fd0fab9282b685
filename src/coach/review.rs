//! What each position of a game was worth, and the moves that changed it.

use super::{
    analyst::{self, Analyst, Effort, LISTED_MOVES, RankedMoves, Unfinished, Variation},
    best_moves,
    mistake::{Mistake, MistakeKind},
    turning_point::Inquiry,
};
use crate::{
    engine::{self, Value},
    rules::{Game, Mark, Outcome, Position, Square},
};

/// What a review needs to know besides the moves.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// How many of the first moves only set the position up, and so are nobody's fault.
    pub set_up: usize,
    pub resigned: Option<Mark>,
    /// Whether the position at the cursor is to be searched deeper.
    pub goes_deeper: bool,
}

pub struct Review {
    /// The moves at the game's cursor, best first.
    pub options: RankedMoves,
    /// Whether a deeper search was asked for, and is not yet done.
    pub is_deepening: bool,
    /// For the start and after each move: the worth to the side to move, as far as it is known yet.
    pub values: Vec<Option<Value>>,
    /// One for each move.
    pub mistakes: Vec<Option<Mistake>>,
    pub verdict: Verdict,
}

/// It depends on the game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pending {
        percent: usize,
    },
    /// The index of the move that settled the game.
    Turned(usize, Mistake),
    NoBlame,
}

/// A position's best move, unless the game is over there, and its worth.
type Finding = (Option<Square>, Value);

impl Review {
    /// Gets as far as the analyst's budget goes. Asked again, it goes on from there.
    pub fn of(analyst: &mut Analyst<'_>, game: &Game, scope: Scope) -> Self {
        let (positions, moves) = (game.positions().collect::<Vec<Position>>(), game.moves());
        let (shown, is_solved) = (game.position(), engine::is_solved(game.position().rules()));
        // The step that is shown comes first, so that there is always something to show.
        let ranked = analyst.search(shown, Effort::Medium).unwrap_or_default();
        let mut findings: Vec<Finding> =
            positions.iter().map_while(|position| find(analyst, position).ok()).collect();
        let mut review = Self {
            options: Vec::new(),
            is_deepening: false,
            values: vec![None; positions.len()],
            mistakes: vec![None; moves.len()],
            // The rest is for the turning point.
            verdict: Verdict::Pending { percent: 80 * findings.len() / positions.len() },
        };
        if findings.len() == positions.len() {
            carry_back(&mut findings, moves);
            review.mistakes = certain_mistakes(&findings, moves, is_solved);
            review.mistakes.iter_mut().take(scope.set_up).for_each(|mistake| *mistake = None);
        }
        review.values.iter_mut().zip(&findings).for_each(|(value, found)| *value = Some(found.1));
        if findings.len() == positions.len() {
            let judged = review.judge(analyst, game, &positions, scope);
            review.verdict = judged.unwrap_or(Verdict::Pending { percent: 90 });
        }
        if review.options.is_empty() {
            review.options = ranked;
            if !is_solved {
                review.add_evidence(analyst, game);
            }
        }
        if scope.goes_deeper && !is_solved {
            match best_moves::deeper(analyst, shown) {
                Ok(moves) => review.options = moves,
                Err(Unfinished) => review.is_deepening = true,
            }
        }
        if let Verdict::Turned(index, mistake) = review.verdict {
            review.mistakes[index] = Some(mistake);
        }
        review
    }

    /// The moves that a page lists. On a solved board there are more, which it shows on the squares.
    pub fn best_moves(&self) -> impl Iterator<Item = &Variation> {
        self.options.iter().take(LISTED_MOVES)
    }

    /// Also takes up what the search for the turning point finds, so that the page agrees with the verdict.
    fn judge(
        &mut self,
        analyst: &mut Analyst<'_>,
        game: &Game,
        positions: &[Position],
        scope: Scope,
    ) -> Result<Verdict, Unfinished> {
        let (moves, values): (_, Vec<Value>) =
            (game.moves(), self.values.iter().flatten().copied().collect());
        let end = &positions[moves.len()];
        let at_the_end = |side: Mark| {
            if side == end.turn() { values[moves.len()] } else { values[moves.len()].before() }
        };
        let is_beaten = |&side: &Mark| matches!(at_the_end(side), Value::Loss(_));
        let loser = [Mark::X, Mark::O].into_iter().find(is_beaten).or(scope.resigned);
        let of_loser =
            || (scope.set_up..moves.len()).filter(move |&index| Some(game.mover(index)) == loser);

        let mut found = None;
        if let Some(loser) = loser.filter(|_| !engine::is_solved(end.rules())) {
            let mut inquiry = Inquiry::new(positions, moves, &values, of_loser());
            found = inquiry.find(analyst, at_the_end(loser).lead())?;
            for suspect in inquiry.suspects {
                let Some(examined) = suspect.moves else { continue };
                self.values[suspect.index] = examined
                    .first()
                    .map(|best| best.assured(end.rules()))
                    .or(self.values[suspect.index]);
                if suspect.index == game.cursor() {
                    self.options = examined;
                }
            }
        }
        // A win that was passed over turned nothing if that side went on to win anyway.
        let turned = |&(index, _): &(usize, &Option<Mistake>)| {
            !matches!(at_the_end(game.mover(index)), Value::Win(_))
        };
        let mut certain = self.mistakes.iter().enumerate().rev().filter(turned);
        found = found.or(certain.find_map(|(index, mistake)| Some((index, (*mistake)?))));
        if found.is_none() && matches!(end.outcome(), Some(Outcome::Won(_))) {
            found = most_hasty(analyst, positions, moves, &values, of_loser())?;
        }
        Ok(found.map_or(Verdict::NoBlame, |(index, mistake)| Verdict::Turned(index, mistake)))
    }

    /// Corrects the best moves by what the game has proven, and by what the first one's own page would show.
    fn add_evidence(&mut self, analyst: &mut Analyst<'_>, game: &Game) {
        let cursor = game.cursor();
        let next = self.values.get(cursor + 1).copied().flatten().map(Value::before);
        for listed in &mut self.options {
            if let Some(proven @ (Value::Win(_) | Value::Loss(_))) = next
                && game.moves().get(cursor) == Some(&listed.square)
                && matches!(listed.value, Value::Estimate(_))
            {
                listed.value = proven;
            }
        }
        if let (Some(Some(missed)), Some(won)) = (self.mistakes.get(cursor), self.values[cursor])
            && !self
                .options
                .iter()
                .any(|it| it.square == missed.better && matches!(it.value, Value::Win(_)))
        {
            self.options.retain(|it| it.square != missed.better);
            self.options
                .insert(0, Variation { square: missed.better, value: won, replies: Vec::new() });
            self.options.truncate(LISTED_MOVES);
        }
        best_moves::sort(&mut self.options);
        // With no time left for it, the list stays as it is.
        let _ = best_moves::verify(
            analyst,
            game.position(),
            &mut self.options,
            None,
            &[Effort::Quick, Effort::Medium],
        );
    }
}

fn find(analyst: &mut Analyst<'_>, position: &Position) -> Result<Finding, Unfinished> {
    if let Some(result) = analyst::result(position) {
        return Ok((None, result));
    }
    Ok(match analyst.search(position, Effort::Quick)?.first() {
        Some(best) => (Some(best.square), best.assured(position.rules())),
        None => (None, Value::Estimate(0.0)),
    })
}

/// The move that was played is evidence too, and was looked at a move more deeply.
fn carry_back(findings: &mut [Finding], moves: &[Square]) {
    for (index, &played) in moves.iter().enumerate().rev() {
        let got = match findings[index + 1].1.before() {
            Value::Draw => Value::Estimate(0.0),
            got => got,
        };
        if let (best, had @ Value::Estimate(_)) = findings[index]
            && (got.compare(had).is_gt()
                || (best == Some(played) && matches!(got, Value::Estimate(_))))
        {
            findings[index] = (Some(played), got);
        }
    }
}

/// Those whose better move is proven, so that no other page can contradict it.
fn certain_mistakes(
    findings: &[Finding],
    moves: &[Square],
    is_solved: bool,
) -> Vec<Option<Mistake>> {
    let mistake = |(index, &played): (usize, &Square)| -> Option<Mistake> {
        let (best, had) = findings[index];
        let better =
            best.filter(|&best| best != played && (is_solved || matches!(had, Value::Win(_))))?;
        Some(Mistake { kind: MistakeKind::between(had, findings[index + 1].1.before())?, better })
    };
    moves.iter().enumerate().map(mistake).collect()
}

/// In a game that was lost from its start: the move, among these, that shortened it most.
fn most_hasty(
    analyst: &mut Analyst<'_>,
    positions: &[Position],
    moves: &[Square],
    values: &[Value],
    indices: impl Iterator<Item = usize>,
) -> Result<Option<(usize, Mistake)>, Unfinished> {
    let mut indices: Vec<usize> = indices.collect();
    indices.sort_by_key(|&index| {
        values[index + 1].before().turns() as isize - values[index].turns() as isize
    });
    for index in indices {
        let ranked = analyst.search(&positions[index], Effort::Medium)?;
        let mut others = ranked.iter().map(|it| it.square).chain(positions[index].legal_moves());
        if let Some(better) = others.find(|&square| square != moves[index]) {
            return Ok(Some((index, Mistake { kind: MistakeKind::Hopeless, better })));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::SearchCache,
        engine::{Budget, Engine},
        rules::{Mark, Rules, read_moves},
    };

    #[test]
    fn the_verdict_is_the_same_whatever_the_budget_the_step_or_the_engine_has_seen() {
        let (mut game, _) =
            read_moves(Rules::classic(15, 5).unwrap(), Mark::X, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
        let mut engine = Engine::default();
        let verdicts = [(0, 0), (100_000, 4), (u64::MAX, 9)].map(|(nodes, cursor)| {
            let search_cache = SearchCache::default();
            game.seek(cursor);
            let mut ask = || {
                Review::of(
                    &mut Analyst::new(&mut engine, &search_cache, Budget::Nodes(nodes)),
                    &game,
                    Scope::default(),
                )
                .verdict
            };
            std::iter::repeat_with(&mut ask)
                .take(60)
                .find(|verdict| !matches!(verdict, Verdict::Pending { .. }))
        });
        assert!(matches!(verdicts[0], Some(Verdict::Turned(1 | 3 | 5, _))), "{verdicts:?}");
        assert_eq!(verdicts, [verdicts[0]; 3]);
    }
}
