//! What each position of a game was worth, and the moves that changed it.

use super::{
    analyst::{self, Analyst, Effort, LISTED_MOVES, RankedMoves, Unfinished, Variation},
    best_moves::{self, Depth},
    choice::{Choice, Finding},
    mistake::Mistake,
    turning_point::{self, Blame},
};
use crate::{
    engine::{self, Value},
    play::{EndReason, Ending},
    rules::{Game, Mark, Position, Square},
};

/// What a review needs to know besides the moves.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// How many of the first moves only set the position up, and so are nobody's fault.
    pub set_up: usize,
    pub ending: Option<Ending>,
    /// Whether the position at the cursor is to be searched deeper.
    pub goes_deeper: bool,
}

pub struct Review {
    /// The moves at the game's cursor, best first.
    pub options: RankedMoves,
    /// Whether a deeper search was asked for, and is not yet done.
    pub is_deepening: bool,
    /// Whether the options come from one, as those that the verdict rests on always do.
    pub is_deeper: bool,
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

impl Review {
    /// Gets as far as the analyst's budget goes. Asked again, it goes on from there.
    pub fn of(analyst: &mut Analyst<'_>, game: &Game, scope: Scope) -> Self {
        let (positions, moves) = (game.positions().collect::<Vec<Position>>(), game.moves());
        // The step that is shown comes first, so that there is always something to show.
        let first_look = analyst.search(game.position(), Effort::Medium).unwrap_or_default();
        let mut findings: Vec<Finding> = positions
            .iter()
            .map_while(|position| find(analyst, position, Effort::Quick).ok())
            .collect();
        // The rest is for the turning point.
        let mut verdict = Verdict::Pending { percent: 80 * findings.len() / positions.len() };
        let mut choices: Vec<Choice<'_>> = Vec::new();
        if findings.len() == positions.len()
            && carry_back(analyst, &mut findings, &positions, moves).is_ok()
        {
            choices = choices_of(&findings, &positions, moves);
            let played = choices.get_mut(scope.set_up..).unwrap_or_default();
            verdict = match judge(analyst, played, scope.ending) {
                Ok(Some((index, mistake))) => Verdict::Turned(index, mistake),
                Ok(None) => Verdict::NoBlame,
                Err(Unfinished) => Verdict::Pending { percent: 90 },
            };
        }
        let mut values: Vec<Option<Value>> = findings.iter().map(|it| Some(it.value)).collect();
        values.resize(positions.len(), None);
        for Choice { index, position, examined, .. } in &choices {
            let best = examined.as_ref().and_then(|(_, moves)| moves.first());
            values[*index] = best.map(|best| best.assured(position.rules())).or(values[*index]);
        }

        let (shown, mut choice) = (game.position(), choices.get_mut(game.cursor()));
        let mut list = |depth: Depth| list_at(analyst, shown, choice.as_deref_mut(), depth);
        let deeper = scope.goes_deeper.then(|| list(Depth::Deeper));
        let is_deepening = matches!(deeper, Some(Err(Unfinished)));
        let is_deeper = matches!(deeper, Some(Ok(_)));
        let options = deeper.and_then(Result::ok).or_else(|| list(Depth::Usual).ok());
        let is_deeper =
            is_deeper || choice.as_ref().is_some_and(|it| it.depth() == Some(Depth::Deeper));
        let evidence = choice.map(|choice| choice.evidence()).unwrap_or_default();
        let options = options.unwrap_or_else(|| best_moves::with_proofs(first_look, &evidence));

        let mut mistakes: Vec<Option<Mistake>> = vec![None; moves.len()];
        for choice in choices.iter().skip(scope.set_up) {
            mistakes[choice.index] = choice.mistake();
        }
        if let Verdict::Turned(index, mistake) = verdict {
            mistakes[index] = Some(mistake);
        }
        Self { options, is_deepening, is_deeper, values, mistakes, verdict }
    }

    /// The moves that a page lists. On a solved board there are more, which it shows on the squares.
    pub fn best_moves(&self) -> impl Iterator<Item = &Variation> {
        self.options.iter().take(LISTED_MOVES)
    }
}

fn find(
    analyst: &mut Analyst<'_>,
    position: &Position,
    effort: Effort,
) -> Result<Finding, Unfinished> {
    if let Some(value) = analyst::result(position) {
        return Ok(Finding { best: None, value });
    }
    Ok(match analyst.search(position, effort)?.first() {
        Some(best) => Finding { best: Some(best.square), value: best.assured(position.rules()) },
        None => Finding { best: None, value: Value::Estimate(0.0) },
    })
}

/// The move that was played is evidence too, and was looked at a move more deeply.
fn carry_back(
    analyst: &mut Analyst<'_>,
    findings: &mut [Finding],
    positions: &[Position],
    moves: &[Square],
) -> Result<(), Unfinished> {
    for (index, &played) in moves.iter().enumerate().rev() {
        let Finding { best, value: had @ Value::Estimate(_) } = findings[index] else { continue };
        let got = match findings[index + 1].value.before() {
            Value::Draw => Value::Estimate(0.0),
            got => got,
        };
        if matches!(got, Value::Loss(_)) {
            // Every other move may have lost too.
            findings[index] = find(analyst, &positions[index], Effort::Medium)?;
        } else if got.compare(had).is_gt() || best == Some(played) {
            findings[index] = Finding { best: Some(played), value: got };
        }
    }
    Ok(())
}

fn choices_of<'a>(
    findings: &[Finding],
    positions: &'a [Position],
    moves: &[Square],
) -> Vec<Choice<'a>> {
    let choice = |(index, &played): (usize, &Square)| Choice {
        index,
        position: &positions[index],
        played,
        had: findings[index],
        got: findings[index + 1].value.before(),
        examined: None,
    };
    moves.iter().enumerate().map(choice).collect()
}

/// Finds every blunder, and then the move to blame. `choices` reach to the end of the game.
fn judge(
    analyst: &mut Analyst<'_>,
    choices: &mut [Choice<'_>],
    ending: Option<Ending>,
) -> Result<Option<Blame>, Unfinished> {
    for choice in choices.iter_mut().filter(|it| it.needs_closer_look()) {
        choice.examine(analyst, Depth::Usual)?;
    }
    let Some(&Choice { position, got, .. }) = choices.last() else { return Ok(None) };
    let at_the_end = |side: Mark| if side == position.turn() { got } else { got.before() };
    let is_beaten = |side: &Mark| matches!(at_the_end(*side), Value::Loss(_));
    let loser = match ending {
        Some(ending) => ending.loser(),
        None => [Mark::X, Mark::O].into_iter().find(is_beaten),
    };
    // A mistake turned nothing if its side won, stood to win when the game stopped, or was let off with a draw.
    let is_suspect = |side: Mark| match at_the_end(side) {
        Value::Win(_) => false,
        Value::Loss(_) => loser == Some(side),
        Value::Draw | Value::Estimate(_) => loser != Some(side.other()),
    };
    let mut suspects: Vec<&mut Choice<'_>> =
        choices.iter_mut().filter(|choice| is_suspect(choice.position.turn())).collect();

    // Whoever lost by the clock or by absence may have played well.
    let reason = ending.map(|ending| ending.reason);
    let has_given_up = matches!(reason, Some(EndReason::Resignation | EndReason::Other));
    let outplayed = loser.filter(|loser| has_given_up || is_beaten(loser));
    let mut blame = None;
    if let Some(loser) = outplayed.filter(|_| !engine::is_solved(position.rules())) {
        blame = turning_point::losing_move(analyst, &mut suspects, at_the_end(loser).lead())?;
        blame = turning_point::past_the_opening(analyst, &mut suspects, blame)?;
    }
    if blame.is_none() {
        blame = turning_point::last_mistake(analyst, &mut suspects)?;
    }
    if blame.is_none() && reason == Some(EndReason::Line) {
        blame = turning_point::most_hasty(analyst, &mut suspects)?;
    }
    Ok(blame)
}

/// The best moves at the step that is shown. Where a move is blamed or marked, they are those that it was judged by.
fn list_at(
    analyst: &mut Analyst<'_>,
    position: &Position,
    choice: Option<&mut Choice<'_>>,
    depth: Depth,
) -> Result<RankedMoves, Unfinished> {
    match choice {
        Some(choice) if choice.examined.is_some() || choice.mistake().is_some() => {
            if choice.depth() < Some(depth) {
                choice.examine(analyst, depth)?;
            }
            Ok(choice.examined.iter().flat_map(|(_, moves)| moves).cloned().collect())
        }
        choice => {
            let evidence = choice.map(|choice| choice.evidence()).unwrap_or_default();
            best_moves::list(analyst, position, depth, &evidence)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::SearchCache,
        engine::{Budget, Engine},
        rules::{Rules, read_moves},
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
        assert!(matches!(verdicts[0], Some(Verdict::Turned(5, _))), "{verdicts:?}");
        assert_eq!(verdicts, [verdicts[0]; 3]);
    }
}
