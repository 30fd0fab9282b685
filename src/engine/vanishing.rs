//! Vanishing, solved backwards from its endings when it is first played.

use std::{collections::HashMap, sync::LazyLock};

use fastrand::Rng;

use super::value::Value;
use crate::rules::{LINES_3X3, MARKS_KEPT, Position, Square};

/// The last moves, four bits each from the latest, as a square's number from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Marks(u32);

/// How many moves each decided position has left, with no limit. An odd number is the mover's win.
static MOVES_LEFT: LazyLock<HashMap<Marks, u8>> = LazyLock::new(solve);

impl Marks {
    fn of(position: &Position) -> Self {
        position.vanishing_order().fold(Self::default(), |marks, at| marks.after(at.index(3)))
    }

    fn after(self, place: usize) -> Self {
        Self((self.0 << 4 | (place as u32 + 1)) & ((1 << (4 * MARKS_KEPT)) - 1))
    }

    /// Whether a place holds the mark of one of the moves that many ago.
    fn holds(self, place: usize, mut ages: impl Iterator<Item = usize>) -> bool {
        ages.any(|age| self.0 >> (4 * age) & 0xf == place as u32 + 1)
    }

    fn is_lost(self) -> bool {
        let is_theirs = |&place: &usize| self.holds(place, (0..MARKS_KEPT).step_by(2));
        LINES_3X3.iter().any(|line| line.iter().all(is_theirs))
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let free = (0..9).filter(move |&place| !self.holds(place, 0..MARKS_KEPT));
        free.map(move |place| self.after(place))
    }
}

/// A position that play can reach, with its place in the search.
struct Node {
    marks: Marks,
    parents: Vec<u32>,
    /// Its moves that are not yet known to lose.
    open: u8,
}

fn reachable() -> Vec<Node> {
    let node = |marks: Marks| Node { marks, parents: Vec::new(), open: 0 };
    let (mut nodes, mut places) = (vec![node(Marks::default())], HashMap::new());
    let mut parent = 0;
    while let Some(marks) = nodes.get(parent).map(|node| node.marks) {
        for child in (!marks.is_lost()).then(|| marks.successors()).into_iter().flatten() {
            let place: usize = *places.entry(child).or_insert_with(|| {
                nodes.push(node(child));
                nodes.len() - 1
            });
            nodes[place].parents.push(parent as u32);
            nodes[parent].open += 1;
        }
        parent += 1;
    }
    nodes
}

fn solve() -> HashMap<Marks, u8> {
    let (mut nodes, mut moves_left) = (reachable(), HashMap::new());
    let mut decided: Vec<usize> = (0..nodes.len()).filter(|&at| nodes[at].open == 0).collect();
    let mut distance: u8 = 0;
    while !decided.is_empty() {
        for child in std::mem::take(&mut decided) {
            moves_left.insert(nodes[child].marks, distance);
            for parent in std::mem::take(&mut nodes[child].parents) {
                let open = &mut nodes[parent as usize].open;
                if *open > 0 {
                    // One move to a lost position wins, and it takes them all to lose.
                    *open = if distance.is_multiple_of(2) { 0 } else { *open - 1 };
                    decided.extend((*open == 0).then_some(parent as usize));
                }
            }
        }
        distance += 1;
    }
    moves_left
}

/// What each legal move gives its player, best first. A win that the limit cuts short is a draw.
pub fn values(position: &Position) -> Vec<(Square, Value)> {
    let (marks, allowed) =
        (Marks::of(position), position.rules().move_limit() - position.moves_made());
    let value = |square: Square| -> (Square, Value) {
        let left = MOVES_LEFT.get(&marks.after(square.index(3)));
        match left.filter(|&&left| usize::from(left) < allowed).map(|&left| u16::from(left) + 1) {
            Some(moves) if moves % 2 == 1 => (square, Value::Win(moves)),
            Some(moves) => (square, Value::Loss(moves)),
            None => (square, Value::Draw),
        }
    };
    let mut values: Vec<(Square, Value)> = position.legal_moves().map(value).collect();
    values.sort_by(|a, b| b.1.compare(a.1));
    values
}

/// A best move, and of those one that leaves the most replies that lose.
pub fn choose(position: &Position, rng: &mut Rng) -> Option<Square> {
    let mut moves = values(position);
    let &(_, best) = moves.first()?;
    moves.retain(|&(_, value)| value == best);
    rng.shuffle(&mut moves);
    let traps = |square: &Square| -> usize {
        let replies = position.after(*square).map(|next| values(&next)).unwrap_or_default();
        replies.iter().filter(|(_, value)| matches!(value, Value::Loss(_))).count()
    };
    moves.into_iter().map(|(square, _)| square).max_by_key(traps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Outcome, Rules};

    #[test]
    fn the_counts_are_the_known_ones() {
        let all = reachable().len();
        let finals = MOVES_LEFT.values().filter(|&&left| left == 0).count();
        assert_eq!((all, finals, all - MOVES_LEFT.len()), (73_450, 6_768, 7_585));
        assert_eq!(MOVES_LEFT.values().filter(|&left| left % 2 == 1).max(), Some(&17));
        for (square, value) in values(&Position::new(Rules::VANISHING, Mark::O)) {
            let is_edge = square.index(3) % 2 == 1;
            assert_eq!(value, if is_edge { Value::Win(13) } else { Value::Draw }, "{square}");
        }
    }

    /// Plain minimax forwards over the rules, which know the limit themselves.
    fn minimax(position: &Position, known: &mut HashMap<Position, Value>) -> Value {
        match (position.outcome(), known.get(position)) {
            (Some(Outcome::Draw), _) => return Value::Draw,
            (Some(Outcome::Won(_)), _) => return Value::Loss(0),
            (None, Some(&value)) => return value,
            (None, None) => {}
        }
        let moves = position.legal_moves().map(|at| position.after(at).unwrap());
        let best = moves.map(|next| minimax(&next, known).before()).max_by(|a, b| a.compare(*b));
        known.insert(position.clone(), best.unwrap());
        best.unwrap()
    }

    #[test]
    fn near_the_limit_every_value_agrees_with_minimax_and_hard_plays_the_best() {
        let (mut rng, mut known) = (Rng::with_seed(1), HashMap::new());
        let mut position = Position::new(Rules::VANISHING, Mark::X);
        while position.moves_made() < Rules::VANISHING.move_limit() - 24 {
            let draws = values(&position).into_iter().filter(|&(_, value)| value == Value::Draw);
            position.play(rng.choice(draws.collect::<Vec<_>>()).unwrap().0).unwrap();
        }
        minimax(&position, &mut known);
        assert!(known.len() > 100_000 && known.values().any(|&value| value == Value::Win(17)));
        for (position, &value) in &known {
            let moves = values(position);
            assert_eq!(moves[0].1, value, "{position:?}");
            assert!(moves.contains(&(choose(position, &mut rng).unwrap(), value)));
        }
    }
}
