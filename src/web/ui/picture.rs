use askama::{Template, filters::HtmlSafe};

use crate::{
    play::Preset,
    rules::{Line, Mark, Outcome, Position, SmallBoard, Square, read_moves},
};

/// Squares across, where a large board is cropped.
const MIN_SHOWN: usize = 9;

/// A small drawing of a position, for the eye alone.
#[derive(Template)]
#[template(path = "ui/picture.html", whitespace = "minimize")]
pub struct Picture {
    size: usize,
    /// The rows and columns that are left out at each edge.
    margin: usize,
    has_small_boards: bool,
    marks: Vec<Drawn>,
    lines: Vec<Line>,
}

/// A mark, and how many squares across it is.
struct Drawn {
    mark: Mark,
    at: Square,
    scale: usize,
    is_fading: bool,
}

impl HtmlSafe for Picture {}

impl Picture {
    pub fn of(position: &Position) -> Self {
        let drawn = |at: Square| -> Option<Drawn> {
            let board = SmallBoard::holding(at);
            match position.small_boards().and_then(|boards| boards.outcome(board)) {
                Some(Outcome::Won(mark)) => (at == board.square(4)).then_some(Drawn {
                    mark,
                    at,
                    scale: 3,
                    is_fading: false,
                }),
                _ => Some(Drawn {
                    mark: position.mark_at(at)?,
                    at,
                    scale: 1,
                    is_fading: position.fading() == Some(at),
                }),
            }
        };
        Self {
            size: position.rules().size(),
            margin: 0,
            has_small_boards: position.small_boards().is_some(),
            marks: position.rules().squares().filter_map(drawn).collect(),
            lines: position.deciding_lines(),
        }
    }

    /// A game that shows how the preset ends.
    pub fn of_preset(preset: Preset) -> Self {
        let moves = match preset {
            Preset::Three => "b2 b1 c1 c3 a3",
            Preset::Four => "b2 c2 c3 b3 a1 d1 d4",
            Preset::Five => "c3 c2 b3 b4 d3 a3 e3",
            Preset::Gomoku => "h8 h7 g9 i9 i7 j6 g7 g8 f6 i8 f9 h9 e9 d9 f8 f7 e7 h10 f10 k8 e11",
            Preset::Ultimate => {
                "d6 c7 i3 i7 i1 h3 f9 h8 f6 g9 b9 f8 h5 e5 e6 e9 d8 c6 i2 g6 c9 h6 \
             e8 i6 a9"
            }
            Preset::Vanishing => "b1 a1 c3 c1 b2 a3",
            Preset::Misere => "b2 a1 c3 b1 a2 c1",
        };
        Self::of(read_moves(preset.rules(), Mark::X, moves).0.position()).cropped_to(MIN_SHOWN)
    }

    /// Leaves out the empty edges of a large board.
    pub fn cropped_to_marks(self) -> Self {
        let lines = self.marks.iter().flat_map(|drawn| [drawn.at.col(), drawn.at.row()]);
        let spare = lines.map(|line| line.min(self.size - 1 - line)).min().unwrap_or(self.size);
        let squares = self.size.saturating_sub(2 * spare.saturating_sub(1));
        self.cropped_to(squares.max(MIN_SHOWN))
    }

    /// Only the middle, so that the marks of a large board can be made out.
    fn cropped_to(self, squares: usize) -> Self {
        Self { margin: self.size.saturating_sub(squares) / 2, ..self }
    }
}
