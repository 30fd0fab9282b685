//! A board and the icon, in the site's light colours. They hold no words, so they need no font or translation.

use super::canvas::{Canvas, Point, Rgb};
use crate::{
    rules::{Mark, Outcome, Position, SmallBoard, Square},
    web::ui::BoardStyle,
};

pub const PAPER: Rgb = 0xf6f2ea;
const TILE: Rgb = 0xffffff;
const EDGE: Rgb = 0xdcd3c2;
const GOLD: Rgb = 0xe9a800;
const WOOD: Rgb = 0xe8c78c;
const GRAIN: Rgb = 0x8a6a35;
const WINNING_STONE: Rgb = 0x1f9d4f;
/// These are X's, then O's.
const INKS: [Rgb; 2] = [0xc23524, 0x0a6aa1];
const FAINT_INKS: [Rgb; 2] = [0xeab8b2, 0xa9cbde];
const TINTS: [Rgb; 2] = [0xf9e1dc, 0xdcecf6];
const STONES: [Rgb; 2] = [0x22201c, 0xfdfcf8];

/// In pixels. Some apps show only the square in the middle, so that is where the board is.
const WIDTH: f32 = 1200.0;
const HEIGHT: f32 = 630.0;
const BOARD: f32 = 560.0;

pub fn board(position: &Position) -> Vec<u8> {
    let mut canvas = Canvas::new(WIDTH as u32, HEIGHT as u32, PAPER);
    for (side, x) in [(Mark::X, 160.0), (Mark::O, WIDTH - 160.0)] {
        match position.rules().has_stones() {
            true => stone(&mut canvas, side, (x, HEIGHT / 2.0), 150.0),
            false => mark(&mut canvas, side, (x, HEIGHT / 2.0), 240.0, FAINT_INKS),
        }
    }
    // One unit is a square, and (0, 0) is the middle of the top left one.
    let unit = BOARD / position.rules().size() as f32;
    canvas.place(((WIDTH - BOARD + unit) / 2.0, (HEIGHT - BOARD + unit) / 2.0), unit);
    match BoardStyle::of(position.rules()) {
        BoardStyle::Tiles => tiles(&mut canvas, position),
        BoardStyle::Stones => stones(&mut canvas, position),
        BoardStyle::SmallBoards => small_boards(&mut canvas, position),
    }
    canvas.into_png()
}

/// A launcher may cut it to a circle four fifths as wide, and the marks stay inside that.
pub fn icon(size: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(size, size, PAPER);
    canvas.place((0.0, 0.0), size as f32);
    mark(&mut canvas, Mark::X, (0.365, 0.365), 0.42, INKS);
    mark(&mut canvas, Mark::O, (0.635, 0.635), 0.46, INKS);
    canvas.into_png()
}

fn tiles(canvas: &mut Canvas, position: &Position) {
    let deciding = position.deciding_squares();
    for at in position.rules().squares() {
        let winner = position.mark_at(at).filter(|_| deciding.contains(&at));
        let (edge, fill) =
            winner.map_or((EDGE, TILE), |side| (INKS[side as usize], TINTS[side as usize]));
        canvas.rounded_square(middle(at), 0.94, 0.15, edge);
        canvas.rounded_square(middle(at), 0.91, 0.135, fill);
        let is_faint = [position.fading(), position.fading_after()].contains(&Some(at));
        if let Some(side) = position.mark_at(at) {
            mark(canvas, side, middle(at), 0.9, if is_faint { FAINT_INKS } else { INKS });
        }
    }
}

fn stones(canvas: &mut Canvas, position: &Position) {
    let last = (position.rules().size() - 1) as f32;
    canvas.rounded_square((last / 2.0, last / 2.0), last + 1.5, 0.4, WOOD);
    for line in (0..position.rules().size()).map(|line| line as f32) {
        canvas.line((line, 0.0), (line, last), 0.04, GRAIN);
        canvas.line((0.0, line), (last, line), 0.04, GRAIN);
    }
    let deciding = position.deciding_squares();
    let place = |at: Square| middle(position.rules().drawn_at(at));
    for side in [Mark::X, Mark::O] {
        for at in position.squares_of(side) {
            stone(canvas, side, place(at), 1.0);
            if deciding.contains(&at) {
                canvas.ring(place(at), 0.42, 0.12, WINNING_STONE);
            }
        }
    }
    for at in position.forbidden_points() {
        mark(canvas, Mark::X, place(at), 1.0, INKS);
    }
}

fn stone(canvas: &mut Canvas, side: Mark, centre: Point, size: f32) {
    canvas.disc(centre, 0.48 * size, GRAIN);
    canvas.disc(centre, 0.45 * size, STONES[side as usize]);
}

fn small_boards(canvas: &mut Canvas, position: &Position) {
    for board in SmallBoard::all() {
        let (centre @ (x, y), squares) =
            (middle(board.square(4)), (0..9).map(|index| board.square(index)));
        if let Some(Outcome::Won(side)) = position.small_boards().and_then(|all| all.outcome(board))
        {
            canvas.rounded_square(centre, 2.88, 0.24, TINTS[side as usize]);
            mark(canvas, side, centre, 2.8, INKS);
            continue;
        }
        let is_open = squares.clone().any(|at| position.check(at).is_ok());
        canvas.rounded_square(centre, 2.88, 0.24, if is_open { GOLD } else { EDGE });
        canvas.rounded_square(centre, 2.76, 0.18, if is_open { TILE } else { PAPER });
        for offset in [-0.46, 0.46] {
            canvas.line((x + offset, y - 1.25), (x + offset, y + 1.25), 0.03, EDGE);
            canvas.line((x - 1.25, y + offset), (x + 1.25, y + offset), 0.03, EDGE);
        }
        for (side, (col, row)) in squares.filter_map(|at| Some((position.mark_at(at)?, middle(at))))
        {
            // The squares close up, to leave a gap between the boards.
            mark(canvas, side, (x + (col - x) * 0.92, y + (row - y) * 0.92), 0.9, INKS);
        }
    }
}

/// `size` is that of the square that it fills.
fn mark(canvas: &mut Canvas, side: Mark, (x, y): Point, size: f32, inks: [Rgb; 2]) {
    let (reach, width, ink) = (0.23 * size, 0.12 * size, inks[side as usize]);
    match side {
        Mark::X => {
            canvas.line((x - reach, y - reach), (x + reach, y + reach), width, ink);
            canvas.line((x + reach, y - reach), (x - reach, y + reach), width, ink);
        }
        Mark::O => canvas.ring((x, y), 0.26 * size, width, ink),
    }
}

fn middle(at: Square) -> Point {
    (at.col() as f32, at.row() as f32)
}
