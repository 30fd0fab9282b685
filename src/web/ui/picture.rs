use askama::{Template, filters::HtmlSafe};

use super::BoardStyle;
use crate::{
    play::{Keyword, Preset},
    rules::{Game, Mark, Outcome, Position, Rules, SmallBoard, Square, read_moves},
};

/// Squares across, where a large board is cropped.
const MIN_SHOWN: usize = 7;

/// A small drawing of a position, for the eye alone.
#[derive(Template)]
#[template(path = "ui/picture.html", whitespace = "minimize")]
pub struct Picture {
    size: usize,
    /// The rows and columns that are left out at each edge.
    margin: usize,
    style: BoardStyle,
    marks: Vec<Drawn>,
    forbidden: Vec<Square>,
}

/// A mark, its place, and how many squares across it is.
struct Drawn {
    mark: Mark,
    at: Square,
    scale: usize,
    /// It is the next to vanish, or no part of the line that won.
    is_faint: bool,
}

impl HtmlSafe for Picture {}

impl Picture {
    pub fn of(position: &Position) -> Self {
        let (deciding, style) = (position.deciding_squares(), BoardStyle::of(position.rules()));
        let drawn = |at: Square| -> Option<Drawn> {
            let board = SmallBoard::holding(at);
            let (mark, scale) = match position.small_boards().and_then(|all| all.outcome(board)) {
                Some(Outcome::Won(mark)) => (at == board.square(4)).then_some((mark, 3))?,
                _ => (position.mark_at(at)?, 1),
            };
            let is_outside_line =
                style == BoardStyle::Tiles && !deciding.is_empty() && !deciding.contains(&at);
            let is_faint = is_outside_line || position.fading() == Some(at);
            Some(Drawn { mark, at: position.rules().drawn_at(at), scale, is_faint })
        };
        let marks = position.rules().squares().filter_map(drawn).collect();
        let forbidden =
            position.forbidden_points().map(|at| position.rules().drawn_at(at)).collect();
        Self { size: position.rules().size(), margin: 0, style, marks, forbidden }
    }

    pub fn of_preset(preset: Preset) -> Self {
        Self::of(Self::sample_game(preset).position()).cropped_to_marks()
    }

    /// It ends in a position by which the game is known.
    pub fn sample_game(preset: Preset) -> Game {
        let moves = match preset {
            Preset::Three => "b2 b1 c1 c3",
            Preset::Four => "b2 c2 c3 b3 a1 d1",
            Preset::Five => "c3 c2 b3 b4 d3 a3",
            Preset::Gomoku => "h8 h7 g9 i9 i7 j6 g7 g8 f6 i8 f9",
            Preset::ExactFive => "f8 g7 g8 h9 h8 i7 i8 g9 j8",
            Preset::Renju => "h8 h9 g8 j9 i7 k6 i6 f10",
            Preset::Ultimate => "d6 c7 i3 i7 i1 h3 f9 h8 f6 g9 b9 f8 h5 e5 e6 e9 d8 c6 i2 g6",
            Preset::Vanishing => "b1 a1 c3 c1 b2 a3",
            Preset::Misere => "b2 a1 c3 b1 a2 c1",
        };
        read_moves(preset.rules(), Mark::X, moves).0
    }

    /// Its preset's picture, or else its empty board.
    pub fn of_rules(rules: Rules) -> Self {
        Preset::of(rules).map_or_else(|| Self::of(&Position::new(rules, Mark::X)), Self::of_preset)
    }

    /// Leaves out the empty edges of a large board.
    pub fn cropped_to_marks(self) -> Self {
        if self.style == BoardStyle::SmallBoards {
            return self;
        }
        let lines = self.marks.iter().flat_map(|drawn| [drawn.at.col(), drawn.at.row()]);
        let spare = lines.map(|line| line.min(self.size - 1 - line)).min().unwrap_or(self.size);
        let squares = self.size.saturating_sub(2 * spare.saturating_sub(1));
        Self { margin: self.size.saturating_sub(squares.max(MIN_SHOWN)) / 2, ..self }
    }
}
