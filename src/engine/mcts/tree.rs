//! The tree of tried moves. Results that are certain are carried up it as proofs.

use std::ops::Range;

use fastrand::Rng;

use super::game::{MctsGame, Move};
use crate::{
    engine::{budget::Budget, value::Value},
    rules::Square,
};

/// At 24 bytes each. A full tree stops growing, and the search goes on.
const MAX_NODES: usize = 200_000;
/// Games played from a position before its moves get nodes of their own.
const GAMES_BEFORE_EXPANDING: u32 = 3;

/// A move, seen by the side that makes it.
#[derive(Default)]
struct Node {
    choice: Move,
    replies: u16,
    first_reply: u32,
    games: u32,
    points: f32,
    proof: Option<Value>,
}

impl Node {
    fn replies(&self) -> Range<usize> {
        self.first_reply as usize..self.first_reply as usize + usize::from(self.replies)
    }

    fn is_lost(&self) -> bool {
        matches!(self.proof, Some(Value::Loss(_)))
    }
}

/// The moves that were tried, best first. It plays no more than `most_games`, and no fewer than it
/// takes to try each move that deserves a look.
pub fn rank<G: MctsGame>(
    game: &G,
    budget: Budget,
    most_games: u32,
    rng: &mut Rng,
) -> Vec<(Square, Value)> {
    let mut tree = Tree { nodes: vec![Node::default()], rng };
    tree.expand(0, game);
    let mut counter = budget.start();
    let is_ready = |tree: &Tree<'_>| -> bool {
        let moves = &tree.nodes[tree.nodes[0].replies()];
        let candidates = moves.iter().filter(|node| !node.is_lost()).take(G::breadth(0));
        moves.len() == 1 || candidates.into_iter().all(|node| node.games > 0)
    };
    loop {
        tree.visit(0, game.clone());
        let is_spent =
            counter.tick() || tree.nodes[0].games >= most_games || tree.nodes[0].replies == 1;
        if tree.nodes[0].proof.is_some() || (is_spent && is_ready(&tree)) {
            break;
        }
    }

    let mut tried: Vec<&Node> =
        tree.nodes[tree.nodes[0].replies()].iter().filter(|node| node.games > 0).collect();
    // Among moves that are neither won nor lost, the most played is the most trusted.
    let class = |node: &Node| -> Value { node.proof.unwrap_or(Value::Draw) };
    tried.sort_by(|a, b| {
        class(b).compare(class(a)).then(b.games.cmp(&a.games)).then(b.points.total_cmp(&a.points))
    });
    let estimate =
        |node: &Node| Value::Estimate(2.0 * (node.points + 1.0) / (node.games as f32 + 2.0) - 1.0);
    tried
        .into_iter()
        .map(|node| (game.square(node.choice), node.proof.unwrap_or_else(|| estimate(node))))
        .collect()
}

struct Tree<'a> {
    nodes: Vec<Node>,
    rng: &'a mut Rng,
}

impl Tree<'_> {
    fn expand(&mut self, index: usize, game: &impl MctsGame) {
        let moves = game.moves(self.rng);
        (self.nodes[index].first_reply, self.nodes[index].replies) =
            (self.nodes.len() as u32, moves.len() as u16);
        self.nodes.extend(moves.into_iter().map(|choice| Node { choice, ..Node::default() }));
    }

    /// Plays one game through a node whose move `game` has just seen, and gives that mover's points.
    fn visit<G: MctsGame>(&mut self, index: usize, mut game: G) -> f32 {
        let node = &self.nodes[index];
        if node.proof.is_none()
            && node.replies == 0
            && node.games >= GAMES_BEFORE_EXPANDING
            && self.nodes.len() < MAX_NODES
        {
            self.expand(index, &game);
        }
        let points = if let Some(proof) = self.nodes[index].proof {
            f32::midpoint(proof.lead(), 1.0)
        } else if let Some(reply) = self.select::<G>(index) {
            if let Some(end) = game.play(self.nodes[reply].choice) {
                self.nodes[reply].proof = Some(end);
            }
            let points = 1.0 - self.visit(reply, game);
            if self.nodes[reply].proof.is_some() {
                self.nodes[index].proof = self.prove(index);
            }
            points
        } else {
            1.0 - game.play_out(self.rng)
        };
        self.nodes[index].games += 1;
        self.nodes[index].points += points;
        points
    }

    /// The reply with the best mix of past results and of being little tried.
    fn select<G: MctsGame>(&self, index: usize) -> Option<usize> {
        let node = &self.nodes[index];
        let curiosity = G::EXPLORATION * ((node.games + 1) as f32).ln().sqrt();
        let mut best: Option<(usize, f32)> = None;
        for reply in node
            .replies()
            .filter(|&reply| !self.nodes[reply].is_lost())
            .take(G::breadth(node.games))
        {
            let Node { games, points, .. } = self.nodes[reply];
            if games == 0 {
                return Some(reply);
            }
            let appeal = points / games as f32 + curiosity / (games as f32).sqrt();
            if best.is_none_or(|(_, most)| appeal > most) {
                best = Some((reply, appeal));
            }
        }
        best.map(|(reply, _)| reply)
    }

    /// A move is settled by one winning reply, or once all its replies are settled.
    fn prove(&self, index: usize) -> Option<Value> {
        let replies = &self.nodes[self.nodes[index].replies()];
        let best = replies.iter().filter_map(|reply| reply.proof).max_by(|a, b| a.compare(*b))?;
        (matches!(best, Value::Win(_)) || replies.iter().all(|reply| reply.proof.is_some()))
            .then(|| best.before())
    }
}
