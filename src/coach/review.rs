//! What each position of a game was worth, and the moves that changed it.

use super::{
    analyst::{self, Analyst, Effort, RankedMoves},
    mistake::{Mistake, MistakeKind},
    turning_point::{self, Unfinished},
};
use crate::{
    engine::{self, Value},
    rules::{Game, Position, Square},
};

pub struct Review {
    /// The moves at the game's cursor, best first.
    pub options: RankedMoves,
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
    pub fn of(analyst: &mut Analyst<'_>, game: &Game) -> Self {
        let (positions, moves) = (game.positions().collect::<Vec<Position>>(), game.moves());
        // The step that is shown comes first, so that there is always something to show.
        let quick = analyst.search(game.position(), Effort::Quick).unwrap_or_default();
        let mut findings: Vec<Finding> =
            positions.iter().map_while(|position| find(analyst, position)).collect();
        let mut mistakes = vec![None; moves.len()];
        let verdict = if findings.len() < positions.len() {
            // The rest is for the turning point.
            Verdict::Pending { percent: 80 * findings.len() / positions.len() }
        } else {
            carry_back(&mut findings, moves);
            mistakes =
                certain_mistakes(&findings, moves, engine::is_solved(game.position().rules()));
            judge(analyst, &positions, moves, &findings, &mistakes)
                .unwrap_or(Verdict::Pending { percent: 90 })
        };
        if let Verdict::Turned(index, mistake) = verdict {
            mistakes[index] = Some(mistake);
        }
        let mut values: Vec<Option<Value>> =
            findings.into_iter().map(|(_, value)| Some(value)).collect();
        values.resize(positions.len(), None);
        let played =
            moves.get(game.cursor()).copied().zip(values.get(game.cursor() + 1).copied().flatten());
        let options = match engine::is_solved(game.position().rules()) {
            true => quick,
            false => options(analyst, game.position(), quick, played),
        };
        Self { options, values, mistakes, verdict }
    }
}

fn find(analyst: &mut Analyst<'_>, position: &Position) -> Option<Finding> {
    if let Some(result) = analyst::result(position) {
        return Some((None, result));
    }
    Some(match analyst.search(position, Effort::Quick)?.first() {
        // Where not every move is settled, a drawn one shows only that things are no worse.
        Some(&(best, Value::Draw)) if !engine::is_solved(position.rules()) => {
            (Some(best), Value::Estimate(0.0))
        }
        Some(&(best, value)) => (Some(best), value),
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

fn judge(
    analyst: &mut Analyst<'_>,
    positions: &[Position],
    moves: &[Square],
    findings: &[Finding],
    mistakes: &[Option<Mistake>],
) -> Result<Verdict, Unfinished> {
    let values: Vec<Value> = findings.iter().map(|&(_, value)| value).collect();
    let losing = match engine::is_solved(positions[0].rules()) {
        true => None,
        false => turning_point::find(analyst, positions, moves, &values)?,
    };
    // A win that was passed over turned nothing if that side went on to win anyway.
    let (end, last) = (&positions[moves.len()], values[moves.len()]);
    let still_wins = |index: usize| {
        matches!(
            if positions[index].turn() == end.turn() { last } else { last.before() },
            Value::Win(_)
        )
    };
    let certain = mistakes.iter().enumerate().rev().filter(|&(index, _)| !still_wins(index));
    let last_certain = certain.filter_map(|(index, mistake)| Some((index, (*mistake)?))).next();
    Ok(losing
        .or(last_certain)
        .map_or(Verdict::NoBlame, |(index, mistake)| Verdict::Turned(index, mistake)))
}

/// The best few moves. The first is tried as its own page would try it, so that it is not refuted there.
/// `played` is the game's next move, with the worth of what it led to.
fn options(
    analyst: &mut Analyst<'_>,
    position: &Position,
    quick: RankedMoves,
    played: Option<(Square, Value)>,
) -> RankedMoves {
    let mut options = analyst.search(position, Effort::Medium).unwrap_or(quick);
    let mut has_best = false;
    for (square, value) in
        options.iter_mut().filter(|(_, value)| matches!(value, Value::Estimate(_)))
    {
        let in_the_game =
            played.filter(|(played, _)| played == square).map(|(_, next)| next.before());
        let efforts = [Effort::Quick, Effort::Medium].into_iter().filter(|_| !has_best);
        let tests = efforts.filter_map(|effort| analyst.test(position, *square, effort));
        match in_the_game.into_iter().chain(tests).find(|found| matches!(found, Value::Loss(_))) {
            Some(loss) => *value = loss,
            None => has_best = true,
        }
    }
    options.sort_by_key(|(_, value)| matches!(value, Value::Loss(_)));
    options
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
