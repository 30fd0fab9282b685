//! What each position of a game was worth, and the moves that changed it.

use super::{
    analyst::{self, Analyst, Effort, Moves},
    fault::{Fault, Flaw},
    turning_point::{self, Unfinished},
};
use crate::{
    engine::{self, Value},
    rules::{Game, Position, Square},
};

pub struct Review {
    /// The moves at the game's cursor, best first.
    pub options: Moves,
    /// For the start and after each move: the worth to the side to move, as far as it is known yet.
    pub values: Vec<Option<Value>>,
    /// One for each move.
    pub faults: Vec<Option<Fault>>,
    pub verdict: Verdict,
}

/// It depends on the game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pending {
        percent: usize,
    },
    /// The index of the move that settled the game.
    Turned(usize, Fault),
    NoBlame,
}

/// A position's best move, unless the game is over there, and its worth.
type Finding = (Option<Square>, Value);

impl Review {
    /// Gets as far as the analyst's budget goes. Asked again, it goes on from there.
    pub fn of(analyst: &mut Analyst<'_>, game: &Game) -> Self {
        let (positions, moves) = (game.positions().collect::<Vec<Position>>(), game.moves());
        // The step that is shown comes first, so that there is always something to show.
        let glance = analyst.search(game.position(), Effort::Glance).unwrap_or_default();
        let mut findings: Vec<Finding> =
            positions.iter().map_while(|position| find(analyst, position)).collect();
        let mut faults = vec![None; moves.len()];
        let verdict = if findings.len() < positions.len() {
            // The rest is for the turning point.
            Verdict::Pending { percent: 80 * findings.len() / positions.len() }
        } else {
            carry_back(&mut findings, moves);
            faults = certain_faults(&findings, moves, engine::is_solved(game.position().rules()));
            judge(analyst, &positions, moves, &findings, &faults)
                .unwrap_or(Verdict::Pending { percent: 90 })
        };
        if let Verdict::Turned(index, fault) = verdict {
            faults[index] = Some(fault);
        }
        let mut values: Vec<Option<Value>> =
            findings.into_iter().map(|(_, value)| Some(value)).collect();
        values.resize(positions.len(), None);
        let played =
            moves.get(game.cursor()).copied().zip(values.get(game.cursor() + 1).copied().flatten());
        let options = match engine::is_solved(game.position().rules()) {
            true => glance,
            false => options(analyst, game.position(), glance, played),
        };
        Self { options, values, faults, verdict }
    }
}

fn find(analyst: &mut Analyst<'_>, position: &Position) -> Option<Finding> {
    if let Some(result) = analyst::result(position) {
        return Some((None, result));
    }
    Some(match analyst.search(position, Effort::Glance)?.first() {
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
fn certain_faults(findings: &[Finding], moves: &[Square], is_solved: bool) -> Vec<Option<Fault>> {
    let fault = |(index, &played): (usize, &Square)| -> Option<Fault> {
        let (best, had) = findings[index];
        let better =
            best.filter(|&best| best != played && (is_solved || matches!(had, Value::Win(_))))?;
        Some(Fault { flaw: Flaw::between(had, findings[index + 1].1.before())?, better })
    };
    moves.iter().enumerate().map(fault).collect()
}

fn judge(
    analyst: &mut Analyst<'_>,
    positions: &[Position],
    moves: &[Square],
    findings: &[Finding],
    faults: &[Option<Fault>],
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
    let certain = faults.iter().enumerate().rev().filter(|&(index, _)| !still_wins(index));
    let last_certain = certain.filter_map(|(index, fault)| Some((index, (*fault)?))).next();
    Ok(losing
        .or(last_certain)
        .map_or(Verdict::NoBlame, |(index, fault)| Verdict::Turned(index, fault)))
}

/// The best few moves. The first is tried as its own page would try it, so that it is not refuted there.
/// `played` is the game's next move, with the worth of what it led to.
fn options(
    analyst: &mut Analyst<'_>,
    position: &Position,
    glance: Moves,
    played: Option<(Square, Value)>,
) -> Moves {
    let mut options = analyst.search(position, Effort::Close).unwrap_or(glance);
    let mut has_best = false;
    for (square, value) in
        options.iter_mut().filter(|(_, value)| matches!(value, Value::Estimate(_)))
    {
        let in_the_game =
            played.filter(|(played, _)| played == square).map(|(_, next)| next.before());
        let efforts = [Effort::Glance, Effort::Close].into_iter().filter(|_| !has_best);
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
        coach::Notebook,
        engine::{Budget, Engine},
        rules::{Mark, Rules, read_moves},
    };

    #[test]
    fn the_verdict_is_the_same_whatever_the_budget_the_step_or_the_engine_has_seen() {
        let (mut game, _) =
            read_moves(Rules::classic(15, 5).unwrap(), Mark::X, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
        let mut engine = Engine::default();
        let verdicts = [(0, 0), (100_000, 4), (u64::MAX, 9)].map(|(nodes, cursor)| {
            let notebook = Notebook::default();
            game.seek(cursor);
            let mut ask = || {
                Review::of(&mut Analyst::new(&mut engine, &notebook, Budget::Nodes(nodes)), &game)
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
