//! Who plays whom in a round: the Swiss system.

use std::{cmp::Reverse, collections::HashSet};

use super::Guest;
use crate::play::Badge;

/// The dead ends to be explored before one more repeat is allowed. Up to 20 guests there cannot be so many.
const MAX_DEAD_ENDS: usize = 12_000;

/// Two indices among the guests, or one and the computer.
pub type Pair = (usize, Option<usize>);

/// A guest who is here, as the pairing sees them.
struct Player {
    /// Among the guests.
    index: usize,
    points: usize,
    side_balance: i64,
    /// A bit for the rank of each whom they have met. The computer counts as met if another has had it less.
    met: u64,
}

/// Pairs those who are here by score from the top, with as few repeats as can be found.
pub fn pair_by_score(guests: &[Guest]) -> Vec<Pair> {
    let players = ranked_players(guests);
    // The computer ranks last, so that it falls to the lowest who has not had it.
    let ranks = players.len().next_multiple_of(2);
    let everyone = (0..ranks).map(|rank| 1 << rank).sum();
    let attempt = |repeats: usize| {
        PairSearch { players: &players, dead_ends: HashSet::new() }.pair(everyone, repeats)
    };
    (0..=ranks / 2).find_map(attempt).unwrap_or_default()
}

fn ranked_players(guests: &[Guest]) -> Vec<Player> {
    let mut ranking: Vec<(usize, &Guest)> =
        guests.iter().enumerate().filter(|(_, guest)| guest.is_here()).collect();
    ranking.sort_by_cached_key(|(_, guest)| Reverse(guest.points()));
    let fewest_byes = ranking.iter().map(|(_, guest)| guest.byes()).min().unwrap_or(0);
    let player = |&(index, guest): &(usize, &Guest)| -> Player {
        let rank_of = |badge: Badge| ranking.iter().position(|(_, other)| other.badge == badge);
        let has_had_computer = ranking.len() % 2 == 1 && guest.byes() > fewest_byes;
        let ranks = guest.opponents().flatten().filter_map(rank_of);
        let ranks = ranks.chain(has_had_computer.then_some(ranking.len()));
        let met = ranks.fold(0, |met, rank| met | 1 << rank);
        Player { index, points: guest.points(), side_balance: guest.side_balance, met }
    };
    ranking.iter().map(player).collect()
}

struct PairSearch<'a> {
    /// By rank. The rank after the last is the computer's.
    players: &'a [Player],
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
        let (players, top) = (self.players, left.trailing_zeros() as usize);
        let player = players.get(top)?;
        let mut opponents: Vec<usize> =
            (top + 1..u64::BITS as usize).filter(|rank| left >> rank & 1 == 1).collect();
        opponents.sort_by_cached_key(|&rank| self.unsuitability(player, rank));
        for rank in opponents {
            if let Some(repeats) = repeats.checked_sub(player.has_met(rank).into())
                && let Some(mut pairs) = self.pair(left & !(1 << top | 1 << rank), repeats)
            {
                pairs.insert(0, (player.index, players.get(rank).map(|other| other.index)));
                return Some(pairs);
            }
        }
        self.dead_ends.insert((left, repeats));
        None
    }

    /// From the worst: a repeat, a side three times too often, a gap in score, and any uneven side.
    fn unsuitability(&self, player: &Player, rank: usize) -> (bool, bool, usize, bool) {
        let is_repeat = player.has_met(rank);
        let Some(opponent) = self.players.get(rank) else {
            return (is_repeat, false, usize::MAX, false);
        };
        let want_same_side = player.side_balance * opponent.side_balance > 0;
        let are_overdue =
            want_same_side && player.side_balance.abs().min(opponent.side_balance.abs()) > 1;
        (is_repeat, are_overdue, player.points.abs_diff(opponent.points), want_same_side)
    }
}

impl Player {
    fn has_met(&self, rank: usize) -> bool {
        self.met >> rank & 1 == 1
    }
}
