//! A board as plain text, for a browser that has no other way to draw a large one.

use crate::rules::{Mark, Position, Square};

const RULE: &str = "   ------+-------+------\n";

pub fn of(position: &Position) -> String {
    let size = position.rules().size();
    let is_split = |line: usize| position.small_boards().is_some() && [3, 6].contains(&line);
    let gap = |at: Square| if is_split(at.col()) { " | " } else { " " };
    let squares: Vec<Square> = position.rules().squares().collect();

    let mut text = String::from("  ");
    for &at in &squares[..size] {
        text.extend([gap(at), &at.to_string()[..1]]);
    }
    text.push('\n');
    for (index, row) in squares.chunks(size).enumerate() {
        text += if is_split(index) { RULE } else { "" };
        text += &format!("{:>2}", index + 1);
        for &at in row {
            text.extend([gap(at), position.mark_at(at).map_or(".", Mark::letter)]);
        }
        text.push('\n');
    }
    text
}
