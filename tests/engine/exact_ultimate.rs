//! A plain exact search of Ultimate, with rules of its own. It shares no code with the engine,
//! so the tests and the benchmarks can judge the engine by it.

use std::collections::HashMap;

use tictactoe::rules::{Mark, Position, Square};

const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// Index 0 is the side whose win is in question. A won board is filled with its winner's marks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    marks: [[u16; 9]; 2],
    mover: u8,
    sent_to: Option<u8>,
}

fn has_line(places: u16) -> bool {
    LINES.iter().any(|&line| line & !places == 0)
}

impl State {
    fn of(position: &Position, attacker: Mark) -> Self {
        let locate =
            |at: Square| (at.row() / 3 * 3 + at.col() / 3, at.row() % 3 * 3 + at.col() % 3);
        let mover = u8::from(position.turn() != attacker);
        let mut state = Self { marks: [[0; 9]; 2], mover, sent_to: None };
        for (side, mark) in [attacker, attacker.other()].into_iter().enumerate() {
            for (board, place) in position.squares_of(mark).map(locate) {
                state.marks[side][board] |= 1 << place;
            }
        }
        (0..9).for_each(|board| state.fill_if_won(board));
        let sent_to = position.last_move().map(|at| locate(at).1);
        Self {
            sent_to: sent_to.filter(|&board| state.empty(board) != 0).map(|board| board as u8),
            ..state
        }
    }

    fn fill_if_won(&mut self, board: usize) {
        if let Some(side) = (0..2).find(|&side| has_line(self.marks[side][board])) {
            (self.marks[side][board], self.marks[1 - side][board]) = (FULL, 0);
        }
    }

    fn empty(&self, board: usize) -> u16 {
        FULL & !(self.marks[0][board] | self.marks[1][board])
    }

    fn has_line_of_boards(&self, counts: impl Fn(usize) -> bool) -> bool {
        has_line((0..9).filter(|&board| counts(board)).map(|board| 1 << board).sum())
    }

    fn has_won(&self, side: usize) -> bool {
        self.has_line_of_boards(|board| self.marks[side][board] == FULL)
    }

    fn successors(self) -> Vec<Self> {
        let boards =
            (0..9).filter(|&board| self.sent_to.is_none_or(|sent| usize::from(sent) == board));
        let squares = boards.flat_map(|board| (0..9).map(move |place| (board, place)));
        let play = |(board, place): (usize, usize)| -> Self {
            let mut next = self;
            next.marks[usize::from(self.mover)][board] |= 1 << place;
            next.fill_if_won(board);
            Self {
                mover: 1 - self.mover,
                sent_to: (next.empty(place) != 0).then_some(place as u8),
                ..next
            }
        };
        squares.filter(|&(board, place)| self.empty(board) >> place & 1 == 1).map(play).collect()
    }
}

struct Search {
    known: HashMap<State, bool>,
    positions_left: u64,
}

impl Search {
    fn attacker_wins(&mut self, state: State) -> Option<bool> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if !state.has_line_of_boards(|board| has_line(FULL & !state.marks[1][board])) {
            return Some(false);
        }
        if let Some(&wins) = self.known.get(&state) {
            return Some(wins);
        }
        let (successors, is_attacking) = (state.successors(), state.mover == 0);
        if successors.iter().any(|next| next.has_won(state.mover.into())) {
            return Some(is_attacking);
        }
        let mut wins = !is_attacking;
        for next in successors {
            if self.attacker_wins(next)? == is_attacking {
                wins = is_attacking;
                break;
            }
        }
        self.known.insert(state, wins);
        Some(wins)
    }
}

/// Whether `attacker` has won or wins by force, or None if that takes more than `positions` to tell.
pub fn wins_by_force(position: &Position, attacker: Mark, positions: u64) -> Option<bool> {
    let state = State::of(position, attacker);
    if state.has_won(0) || state.has_won(1) {
        return Some(state.has_won(0));
    }
    Search { known: HashMap::new(), positions_left: positions }.attacker_wins(state)
}
