//! Who plays whom in a round: the Swiss system.

use std::{cmp::Reverse, collections::HashSet};

use super::Guest;

/// The dead ends to be explored before one more repeat is allowed. Up to 20 guests there cannot be so many.
const MAX_DEAD_ENDS: usize = 12_000;

/// Two indices among the guests, or one and the computer.
pub type Pair = (usize, Option<usize>);

/// Pairs those who are here by score from the top, with as few repeats as can be found.
pub fn pair_by_score(guests: &[Guest]) -> Vec<Pair> {
    let mut ranking: Vec<usize> =
        (0..guests.len()).filter(|&index| guests[index].is_here()).collect();
    ranking.sort_by_key(|&index| Reverse(guests[index].points));
    // The computer ranks last, so that it falls to the lowest who has not had it.
    let computer = (ranking.len() % 2 == 1).then_some(None);
    let players: Vec<Option<usize>> = ranking.into_iter().map(Some).chain(computer).collect();
    let everyone = (0..players.len()).map(|rank| 1 << rank).sum();
    let attempt = |repeats: usize| {
        PairSearch { guests, players: &players, dead_ends: HashSet::new() }.pair(everyone, repeats)
    };
    (0..=players.len() / 2).find_map(attempt).unwrap_or_default()
}

struct PairSearch<'a> {
    guests: &'a [Guest],
    players: &'a [Option<usize>],
    dead_ends: HashSet<(u64, usize)>,
}

impl PairSearch<'_> {
    /// `left` has a bit for each rank that is not yet paired.
    fn pair(&mut self, left: u64, repeats: usize) -> Option<Vec<Pair>> {
        if left == 0 {
            return Some(Vec::new());
        }
        if self.dead_ends.len() > MAX_DEAD_ENDS || self.dead_ends.contains(&(left, repeats)) {
            return None;
        }
        let top = left.trailing_zeros() as usize;
        let index = self.players[top]?;
        let mut opponents: Vec<usize> =
            (top + 1..self.players.len()).filter(|rank| left >> rank & 1 == 1).collect();
        opponents.sort_by_cached_key(|&rank| self.unsuitability(index, self.players[rank]));
        for rank in opponents {
            let opponent = self.players[rank];
            if let Some(repeats) = repeats.checked_sub(self.have_met(index, opponent).into())
                && let Some(mut pairs) = self.pair(left & !(1 << top | 1 << rank), repeats)
            {
                pairs.insert(0, (index, opponent));
                return Some(pairs);
            }
        }
        self.dead_ends.insert((left, repeats));
        None
    }

    fn have_met(&self, index: usize, opponent: Option<usize>) -> bool {
        let guest = &self.guests[index];
        match opponent {
            Some(opponent) => guest.opponents & self.guests[opponent].badge.bit() != 0,
            None => self.guests.iter().any(|other| other.is_here() && other.byes < guest.byes),
        }
    }

    /// From the worst: a repeat, a side three times too often, a gap in score, and any uneven side.
    fn unsuitability(&self, index: usize, opponent: Option<usize>) -> (bool, bool, usize, bool) {
        let (guest, is_repeat) = (&self.guests[index], self.have_met(index, opponent));
        let Some(opponent) = opponent.map(|opponent| &self.guests[opponent]) else {
            return (is_repeat, false, usize::MAX, false);
        };
        let want_same_side = guest.side_balance * opponent.side_balance > 0;
        let are_overdue =
            want_same_side && guest.side_balance.abs().min(opponent.side_balance.abs()) > 1;
        (is_repeat, are_overdue, guest.points.abs_diff(opponent.points), want_same_side)
    }
}
