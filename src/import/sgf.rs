//! SGF. The first variation is the game, Black is X, and `aa` is the top left.

use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::parsed::{ImportError, MAX_SGF_DEPTH, ParsedRecord};
use crate::rules::{Mark, Square};

/// The game tree, without whatever a mail or a forum has put round it.
pub fn tree_in(text: &str) -> Option<&str> {
    let (start, _) =
        text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    let tree = &text[start..];
    Some(tree.rfind(')').map_or(tree, |end| &tree[..=end]))
}

pub fn read(tree: &str) -> Result<ParsedRecord, ImportError> {
    if depth(tree) > MAX_SGF_DEPTH {
        return Err(ImportError::TooDeep);
    }
    // Gomoku programs disagree on the game's number, so it is not asked for.
    match sgf_parse::parse(tree).map_err(|_| ImportError::BrokenSgf)?.first() {
        Some(GameTree::GoGame(root)) => main_line(root),
        Some(GameTree::Unknown(root)) => main_line(root),
        None => Err(ImportError::NoMoves),
    }
}

fn main_line<Prop: SgfProp>(root: &SgfNode<Prop>) -> Result<ParsedRecord, ImportError> {
    let mut parsed = ParsedRecord::default();
    for property in root.main_variation().flat_map(SgfNode::properties) {
        let (name, written) = (property.identifier(), property.to_string());
        let value = written.trim_start_matches(&name).trim_matches(['[', ']']).trim();
        match name.as_str() {
            "SZ" => parsed.set_size(value)?,
            "AB" | "AW" => return Err(ImportError::SetsUp),
            "B" | "W" if ["", "tt"].contains(&value) => {
                return Err(ImportError::OutOfTurn { number: parsed.moves.len() + 1 });
            }
            "B" | "W" => {
                parsed.expect(if name == "B" { Mark::X } else { Mark::O })?;
                parsed.push(square(value), value)?;
            }
            _ => {}
        }
    }
    Ok(parsed)
}

fn square(point: &str) -> Option<Square> {
    let &[col, row] = point.as_bytes() else { return None };
    Square::new(col.wrapping_sub(b'a').into(), row.wrapping_sub(b'a').into())
}

/// The most nodes and variations that are inside one another.
fn depth(tree: &str) -> usize {
    let (mut forks, mut depth, mut deepest) = (Vec::new(), 0, 0);
    let (mut bytes, mut is_in_value) = (tree.bytes(), false);
    while let Some(byte) = bytes.next() {
        match (byte, is_in_value) {
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b']', _) => is_in_value = byte == b'[',
            (b'(', false) => forks.push(depth),
            (b')', false) => depth = forks.pop().unwrap_or(0),
            (b';', false) => depth += 1,
            _ => {}
        }
        deepest = deepest.max(depth + forks.len());
    }
    deepest
}
