//! Exact answers about short wins. No clock or budget has any part in them.

use super::threat_search;
use crate::rules::{LINES_3X3, Outcome, Position, SmallBoard, Square, VariantKind};

/// Whether the side to move wins in this many of its turns, whatever the other does.
pub fn wins_within(position: &Position, turns: usize) -> bool {
    match position.rules().kind() {
        _ if turns == 0 || position.outcome().is_some() => false,
        VariantKind::Classic => threat_search::wins_within(position, turns),
        VariantKind::Ultimate if marks_needed_in_ultimate(position) > turns => false,
        VariantKind::Ultimate
        | VariantKind::Exact
        | VariantKind::Renju
        | VariantKind::Misere
        | VariantKind::Vanishing => winning_moves(position, turns).next().is_some(),
    }
}

/// The moves that win in this many turns, their own included.
pub fn winning_moves(position: &Position, turns: usize) -> impl Iterator<Item = Square> {
    position.legal_moves().filter(move |&square| {
        position.after(square).is_ok_and(|next| match next.outcome() {
            Some(outcome) => outcome == Outcome::Won(position.turn()),
            None => next.legal_moves().all(|reply| !holds(&next, reply, turns - 1)),
        })
    })
}

/// The likeliest reply after which the other side cannot win in this many turns.
pub fn defence(position: &Position, turns: usize) -> Option<Square> {
    let (me, them) = (position.turn(), position.turn().other());
    let distance = |at: Square| -> usize {
        let last = position.last_move().unwrap_or(at);
        at.col().abs_diff(last.col()).max(at.row().abs_diff(last.row()))
    };
    let mut replies: Vec<Square> = position.legal_moves().collect();
    replies.sort_by_cached_key(|&at| {
        let wins = position.after(at).is_ok_and(|next| next.outcome() == Some(Outcome::Won(me)));
        (!wins, !position.completes_line(at, them), distance(at))
    });
    replies.into_iter().find(|&reply| holds(position, reply, turns))
}

fn holds(position: &Position, reply: Square, turns: usize) -> bool {
    position.after(reply).is_ok_and(|next| !wins_within(&next, turns))
}

/// The fewest marks with which the side to move could win, if it were left alone.
fn marks_needed_in_ultimate(position: &Position) -> usize {
    const NEVER: usize = 100;
    let me = position.turn();
    let cost = |at: Square| position.mark_at(at).map_or(1, |by| if by == me { 0 } else { NEVER });
    let cheapest_line = |costs: [usize; 9]| -> usize {
        let lines = LINES_3X3.iter().map(|line| line.iter().map(|&place| costs[place]).sum());
        lines.min().unwrap_or(NEVER)
    };
    cheapest_line(std::array::from_fn(|index| {
        let board = SmallBoard::at(index);
        match position.small_boards().and_then(|boards| boards.outcome(board)) {
            Some(Outcome::Won(winner)) if winner == me => 0,
            Some(_) => NEVER,
            None => cheapest_line(std::array::from_fn(|place| cost(board.square(place)))),
        }
    }))
}
