//! Textbook minimax on a 3×3 position, step by step, with none of the engine's short cuts, so that
//! it can be checked by hand. X wants 1, O wants -1, and a draw is 0.

use std::collections::HashMap;

use crate::rules::{Mark, Outcome, Position, Rules, Square};

/// With more empty squares than this, only the first moves are drawn.
const MOST_EMPTY_FOR_WHOLE_TREE: usize = 3;

pub struct Lesson {
    /// The root first, and every node before its children.
    pub tree: Vec<TreeNode>,
    pub steps: Vec<Step>,
    /// How many steps plain minimax takes, whichever search `steps` are of.
    pub plain_steps: usize,
    /// Positions visited, the first included, without and with alpha-beta pruning.
    pub all: u64,
    pub pruned: u64,
}

pub struct TreeNode {
    pub position: Position,
    pub depth: usize,
    pub children: Vec<usize>,
}

/// One step of the search, at one node of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub node: usize,
    pub kind: StepKind,
    /// The node's score, if this step settles it.
    pub score: Option<Score>,
    /// At that node, after this step.
    pub window: Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Start,
    /// The move to this node is tried, and the game goes on.
    Try,
    /// The move to this node ends the game.
    End,
    /// The move to this node is tried, and searched to the end without being drawn.
    Summarise {
        positions: u64,
    },
    /// The last move tried has raised α, or lowered β.
    Narrow,
    /// The side to move keeps the best of its moves' scores.
    Keep,
    /// The node's other moves are skipped, since α has reached β.
    Cut,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub value: i8,
    /// Whether moves were skipped, so that the true score may be better still for the side to move.
    pub is_bound: bool,
}

impl Lesson {
    /// Whether the whole tree is small enough to play out.
    pub fn covers(rules: Rules) -> bool {
        rules.move_limit() <= 9
    }

    /// The steps are those of alpha-beta if it `prunes`, or else of plain minimax.
    pub fn of(position: &Position, prunes: bool) -> Self {
        let is_small = position.legal_moves().count() <= MOST_EMPTY_FOR_WHOLE_TREE;
        let mut tree = Vec::new();
        grow(&mut tree, position.clone(), 0, if is_small { MOST_EMPTY_FOR_WHOLE_TREE } else { 1 });
        let walk = |prunes: bool| -> (Vec<Step>, u64) {
            let mut search =
                Search { tree: &tree, prunes, steps: Vec::new(), known: HashMap::new() };
            let (score, visited) = search.visit(0, Window::WHOLE);
            let window = search.steps.last().map_or(Window::WHOLE, |step| step.window);
            search.steps.push(Step { node: 0, kind: StepKind::Finish, score: Some(score), window });
            (search.steps, visited)
        };
        let [(plain, all), (cutting, pruned)] = [false, true].map(walk);
        Self {
            plain_steps: plain.len(),
            steps: if prunes { cutting } else { plain },
            tree,
            all,
            pruned,
        }
    }

    /// The first move whose score is the position's.
    pub fn best_move(&self) -> Option<Square> {
        let score_of = |node: usize| self.steps.iter().rfind(|step| step.node == node)?.score;
        let best = self.tree[0].children.iter().find(|&&child| score_of(child) == score_of(0))?;
        self.tree[*best].position.last_move()
    }
}

fn grow(tree: &mut Vec<TreeNode>, position: Position, depth: usize, last_depth: usize) -> usize {
    let (index, next): (usize, Vec<Position>) = (tree.len(), children(&position).collect());
    tree.push(TreeNode { position, depth, children: Vec::new() });
    if depth < last_depth {
        tree[index].children =
            next.into_iter().map(|child| grow(tree, child, depth + 1, last_depth)).collect();
    }
    index
}

/// In reading order.
fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().filter_map(|square: Square| position.after(square).ok())
}

fn result(position: &Position) -> Option<i8> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Won(Mark::X) => 1,
        Outcome::Won(Mark::O) => -1,
        Outcome::Draw => 0,
    })
}

/// The scores that X and O are already sure of, here or elsewhere.
/// The ends of `i8` stand for infinity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub alpha: i8,
    pub beta: i8,
}

impl Window {
    const WHOLE: Self = Self { alpha: i8::MIN, beta: i8::MAX };

    fn after(self, mover: Mark, value: i8) -> Self {
        match mover {
            Mark::X => Self { alpha: self.alpha.max(value), ..self },
            Mark::O => Self { beta: self.beta.min(value), ..self },
        }
    }
}

/// What has come of a position's moves so far.
struct Choice {
    mover: Mark,
    window: Window,
    best: Option<i8>,
    visited: u64,
}

impl Choice {
    fn new(position: &Position, window: Window) -> Self {
        Self { mover: position.turn(), window, best: None, visited: 1 }
    }

    fn add(&mut self, (value, visited): (i8, u64), prunes: bool) {
        let pick = if self.mover == Mark::X { i8::max } else { i8::min };
        self.best = Some(self.best.map_or(value, |best| pick(best, value)));
        self.visited += visited;
        if prunes {
            self.window = self.window.after(self.mover, value);
        }
    }

    fn is_cut(&self) -> bool {
        self.window.alpha >= self.window.beta
    }
}

struct Search<'a> {
    tree: &'a [TreeNode],
    prunes: bool,
    steps: Vec<Step>,
    /// Only saves time. The counts are of every visit that the textbook makes.
    known: HashMap<(Position, Window), (i8, u64)>,
}

impl Search<'_> {
    /// Searches a node of the tree, noting each step. Gives its score, and the positions visited.
    fn visit(&mut self, node: usize, window: Window) -> (Score, u64) {
        let TreeNode { position, children, .. } = &self.tree[node];
        if children.is_empty() {
            let (value, positions) = self.search(position, window);
            let is_over = position.outcome().is_some();
            let after = window.after(position.turn(), value);
            let score = Score { value, is_bound: !is_over && after.alpha >= after.beta };
            if node > 0 {
                let kind = if is_over { StepKind::End } else { StepKind::Summarise { positions } };
                self.steps.push(Step { node, kind, score: Some(score), window });
            }
            return (score, positions);
        }
        let kind = if node == 0 { StepKind::Start } else { StepKind::Try };
        self.steps.push(Step { node, kind, score: None, window });
        let (mut choice, mut untried) = (Choice::new(position, window), children.iter());
        while !choice.is_cut()
            && let Some(&child) = untried.next()
        {
            let before = choice.window;
            let (score, visited) = self.visit(child, before);
            choice.add((score.value, visited), self.prunes);
            if choice.window != before {
                self.steps.push(Step {
                    node,
                    kind: StepKind::Narrow,
                    score: None,
                    window: choice.window,
                });
            }
        }
        let score = Score { value: choice.best.unwrap_or_default(), is_bound: untried.len() > 0 };
        let kind = if score.is_bound { StepKind::Cut } else { StepKind::Keep };
        self.steps.push(Step { node, kind, score: Some(score), window: choice.window });
        (score, choice.visited)
    }

    /// The same below the tree, with no steps.
    fn search(&mut self, position: &Position, window: Window) -> (i8, u64) {
        let key = (position.clone(), window);
        if let Some(found) =
            result(position).map(|value| (value, 1)).or(self.known.get(&key).copied())
        {
            return found;
        }
        let (mut choice, mut untried) = (Choice::new(position, window), children(position));
        while !choice.is_cut()
            && let Some(child) = untried.next()
        {
            let found = self.search(&child, choice.window);
            choice.add(found, self.prunes);
        }
        let found = (choice.best.unwrap_or_default(), choice.visited);
        self.known.insert(key, found);
        found
    }
}
