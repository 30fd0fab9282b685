//! A board as plain text, for a browser that has no other way to draw a large one.

use crate::{
    rules::{Mark, Position, Square},
    web::i18n::Words,
};

const RULE: &str = "   ------+-------+------\n";

pub fn of(words: Words, position: &Position) -> String {
    let size = position.rules().size();
    let is_split = |line: usize| position.small_boards().is_some() && [3, 6].contains(&line);
    let gap = |at: Square| if is_split(at.col()) { " | " } else { " " };
    let squares: Vec<Square> = position.rules().squares_as_drawn().collect();
    let sign = |at: Square| match position.mark_at(at) {
        Some(mark) => mark.letter(),
        None if position.foul_at(at, Mark::X).is_some() => "*",
        None => ".",
    };

    let mut text = String::from("  ");
    for &at in &squares[..size] {
        text.extend([gap(at), &at.to_string()[..1]]);
    }
    text.push('\n');
    for (index, row) in squares.chunks(size).enumerate() {
        text += if is_split(index) { RULE } else { "" };
        text += &format!("{:>2}", row[0].row() + 1);
        for &at in row {
            text.extend([gap(at), sign(at)]);
        }
        text.push('\n');
    }
    if position.rules().has_stones() {
        text += &format!("   X = {}, O = {}\n", words.black(), words.white());
    }
    text.extend(words.forbidden_points(position).map(|points| format!("   * {points}\n")));
    text
}
