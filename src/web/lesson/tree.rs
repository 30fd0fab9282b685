//! The lesson's tree as it stands at one step, laid out for drawing.

use super::messages::{ending, score_text};
use crate::{
    coach::{Lesson, StepKind},
    play::Keyword,
    rules::{Mark, Square},
    web::i18n::{Text, Words, msg, paragraph},
};

// In the drawing's units. A square is 10 wide.
const COLUMN: usize = 40;
const ROW: usize = 58;
/// At the left, for the side that chooses in each row.
const MARGIN: usize = 10;
/// Half the width of the label that gives α and β.
const LABEL_REACH: usize = 46;
/// As many leaves as fit side by side on a phone. More stand in two rows, closer together.
const COLUMNS: usize = 6;
const STAGGERED_COLUMN: usize = 25;
const WIDTH: usize = MARGIN + COLUMNS * COLUMN;

pub struct TreeView {
    pub width: usize,
    pub height: usize,
    /// Each before its children.
    pub boards: Vec<TreeBoard>,
    /// The top of each row in which a side chooses, and that side.
    pub choosers: Vec<(usize, Mark)>,
    /// Where α and β stand: on the top edge of the board that the search is on.
    pub label_at: (usize, usize),
}

pub struct TreeBoard {
    /// The middle of its top edge, and of its parent's.
    pub at: (usize, usize),
    pub parent: Option<(usize, usize)>,
    pub depth: usize,
    /// `waiting`, `skipped`, `current` or `visited`.
    pub state: &'static str,
    /// Each square's column and row, its mark, and whether that is part of the line that ended the game.
    pub squares: Vec<(usize, usize, Option<Mark>, bool)>,
    /// Its score and the class that colours it, or a question mark while it is being searched.
    pub score: Option<(String, &'static str)>,
    /// The same in words.
    pub text: Text,
}

impl TreeView {
    pub fn new(words: Words, lesson: &Lesson, index: usize) -> Self {
        let (tree, taken) = (&lesson.tree, &lesson.steps[..=index]);
        let leaves = tree.iter().filter(|node| node.children.is_empty()).count();
        let is_staggered = leaves > COLUMNS;
        let spacing = if is_staggered { STAGGERED_COLUMN } else { COLUMN };
        let centres = centres(lesson, (MARGIN + WIDTH - (leaves - 1) * spacing) / 2, spacing);
        let is_lowered = |node: usize| is_staggered && node > 0 && node.is_multiple_of(2);
        let place =
            |node: usize| (centres[node], (tree[node].depth + usize::from(is_lowered(node))) * ROW);
        let parent_of = |node: usize| tree.iter().position(|it| it.children.contains(&node));
        let is_cut =
            |node: usize| taken.iter().any(|it| it.node == node && it.kind == StepKind::Cut);

        let board = |node: usize| -> TreeBoard {
            let position = &tree[node].position;
            let last = taken.iter().rfind(|step| step.node == node);
            let mut ancestors = std::iter::successors(parent_of(node), |&above| parent_of(above));
            let state = match last {
                Some(_) if node == taken[index].node => "current",
                Some(_) => "visited",
                None if ancestors.any(is_cut) => "skipped",
                None => "waiting",
            };
            let known = last.and_then(|step| step.score).map(|score| {
                let tone = if score.is_bound { "open" } else { ending(score.value).word() };
                (score_text(score, position.turn()), tone)
            });
            let name = match position.last_move().filter(|_| node > 0) {
                Some(square) => {
                    words.say(msg::TreeMove { side: position.turn().other().letter(), square })
                }
                None => words.tree_root(),
            };
            let standing = match (&known, state) {
                (Some((text, _)), _) => words.say(msg::TreeScore { score: text.as_str() }),
                (None, "skipped") => words.skipped(),
                (None, _) => Text::default(),
            };
            let deciding = position.deciding_squares();
            let square =
                |at: Square| (at.col(), at.row(), position.mark_at(at), deciding.contains(&at));
            TreeBoard {
                at: place(node),
                parent: parent_of(node).map(place),
                depth: tree[node].depth,
                state,
                squares: position.rules().squares().map(square).collect(),
                score: known.or(last.map(|_| ("?".to_owned(), "open"))),
                text: paragraph([name, standing]),
            }
        };
        let mut choosers: Vec<(usize, Mark)> = tree
            .iter()
            .filter(|node| !node.children.is_empty())
            .map(|node| (node.depth * ROW, node.position.turn()))
            .collect();
        choosers.sort_by_key(|&(top, _)| top);
        choosers.dedup();
        let (x, y) = place(taken[index].node);
        Self {
            width: WIDTH,
            label_at: (x.clamp(LABEL_REACH, WIDTH - LABEL_REACH), y),
            height: (choosers.len() + 1 + usize::from(is_staggered)) * ROW + 6,
            boards: (0..tree.len()).map(board).collect(),
            choosers,
        }
    }
}

/// The leaves stand side by side from `first`, and every other node midway between its outer children.
fn centres(lesson: &Lesson, first: usize, spacing: usize) -> Vec<usize> {
    let mut centres = vec![0; lesson.tree.len()];
    let leaves = (0..centres.len()).filter(|&node| lesson.tree[node].children.is_empty());
    for (column, node) in leaves.enumerate() {
        centres[node] = first + column * spacing;
    }
    for (node, drawn) in lesson.tree.iter().enumerate().rev() {
        if let Some((&left, &right)) = drawn.children.first().zip(drawn.children.last()) {
            centres[node] = centres[left].midpoint(centres[right]);
        }
    }
    centres
}
