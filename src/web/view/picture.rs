use askama::{Template, filters::HtmlSafe};

use crate::rules::{Line, Mark, Outcome, Position, SmallBoard, Square};

/// A small drawing of a position, for the eye alone.
#[derive(Template)]
#[template(path = "board/picture.html", whitespace = "minimize")]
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
}

impl HtmlSafe for Picture {}

impl Picture {
    pub fn of(position: &Position) -> Self {
        let drawn = |at: Square| -> Option<Drawn> {
            let board = SmallBoard::holding(at);
            match position.small_boards().and_then(|boards| boards.outcome(board)) {
                Some(Outcome::Won(mark)) => {
                    (at == board.square(4)).then_some(Drawn { mark, at, scale: 3 })
                }
                _ => Some(Drawn { mark: position.mark_at(at)?, at, scale: 1 }),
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

    /// Only the middle, so that the marks of a large board can be made out.
    pub fn cropped_to(self, squares: usize) -> Self {
        Self { margin: self.size.saturating_sub(squares) / 2, ..self }
    }
}
