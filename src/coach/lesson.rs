//! Textbook minimax on a 3×3 position, with none of the engine's short cuts, so that its counts
//! can be checked by hand. X wants 1, O wants -1, and a draw is 0.

use std::collections::HashMap;

use crate::rules::{Mark, Outcome, Position, Rules, Square};

pub struct Lesson {
    pub value: i8,
    pub branches: Vec<Branch>,
    /// Positions visited, this one included, without and with alpha-beta pruning.
    pub all: u64,
    pub pruned: u64,
}

pub struct Branch {
    pub square: Square,
    pub position: Position,
    pub value: i8,
    pub replies: Vec<Branch>,
    /// Whether alpha-beta, going in reading order, never looks at it.
    pub is_skipped: bool,
}

impl Lesson {
    /// Whether the whole tree is small enough to play out.
    pub fn covers(rules: Rules) -> bool {
        rules.move_limit() <= 9
    }

    pub fn of(position: &Position) -> Self {
        let (mut minimax, mut pruned) = (Minimax::default(), 0);
        let (value, all) = minimax.search(position);
        let mut branches = minimax.branches(position, 2);
        let same = alpha_beta(position, i8::MIN, i8::MAX, &mut branches, &mut pruned);
        debug_assert_eq!(value, same);
        Self { value, branches, all, pruned }
    }

    /// The first branch that is cut short, the reply that cuts it, and the earlier branch that is no worse.
    pub fn first_cut(&self, mover: Mark) -> Option<[&Branch; 3]> {
        let index = self
            .branches
            .iter()
            .position(|branch| branch.replies.iter().any(|reply| reply.is_skipped))?;
        let reply = self.branches[index].replies.iter().rfind(|reply| !reply.is_skipped)?;
        let best_first =
            |branch: &&Branch| if mover == Mark::X { -branch.value } else { branch.value };
        Some([&self.branches[index], reply, self.branches[..index].iter().min_by_key(best_first)?])
    }
}

fn result(position: &Position) -> Option<i8> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Won(Mark::X) => 1,
        Outcome::Won(Mark::O) => -1,
        Outcome::Draw => 0,
    })
}

fn children(position: &Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_moves().filter_map(|square| Some((square, position.after(square).ok()?)))
}

/// Remembers positions only to save time. The count is of every visit that plain minimax makes.
#[derive(Default)]
struct Minimax(HashMap<Position, (i8, u64)>);

impl Minimax {
    /// The value, and the size of the tree.
    fn search(&mut self, position: &Position) -> (i8, u64) {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let (values, sizes): (Vec<i8>, Vec<u64>) =
            children(position).map(|(_, child)| self.search(&child)).unzip();
        let best = if position.turn() == Mark::X {
            values.into_iter().max()
        } else {
            values.into_iter().min()
        };
        let found = (result(position).or(best).unwrap_or(0), 1 + sizes.iter().sum::<u64>());
        self.0.insert(position.clone(), found);
        found
    }

    fn branches(&mut self, position: &Position, depth: u8) -> Vec<Branch> {
        let branch = |(square, position): (Square, Position)| -> Branch {
            let replies = if depth > 1 { self.branches(&position, depth - 1) } else { Vec::new() };
            Branch { square, value: self.search(&position).0, replies, position, is_skipped: true }
        };
        children(position).map(branch).collect()
    }
}

/// Marks those of the `drawn` branches that it looks at.
fn alpha_beta(
    position: &Position,
    mut alpha: i8,
    mut beta: i8,
    drawn: &mut [Branch],
    visited: &mut u64,
) -> i8 {
    *visited += 1;
    let maximising = position.turn() == Mark::X;
    for (index, (_, child)) in children(position).enumerate() {
        let replies: &mut [Branch] = match drawn.get_mut(index) {
            Some(branch) => {
                branch.is_skipped = false;
                &mut branch.replies
            }
            None => &mut [],
        };
        let value = alpha_beta(&child, alpha, beta, replies, visited);
        (alpha, beta) =
            if maximising { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
        if alpha >= beta {
            break;
        }
    }
    result(position).unwrap_or(if maximising { alpha } else { beta })
}
