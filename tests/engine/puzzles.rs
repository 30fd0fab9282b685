//! Checks every puzzle with rules and a search of its own, which share nothing with the site's.

use std::collections::HashSet;

const BOOK: &str = include_str!("../../src/puzzle/book.txt");
const X: usize = 0;
const O: usize = 1;
const ROWS: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct Board {
    game: &'static str,
    size: usize,
    cells: Vec<Option<usize>>,
    history: Vec<usize>,
    lines: Vec<Vec<usize>>,
    lines_through: Vec<Vec<usize>>,
    /// Each side's marks in each line.
    counts: Vec<[usize; 2]>,
}

impl Board {
    fn new(game: &'static str, moves: &str) -> Self {
        let (size, length): (i32, i32) = match game {
            "4x4" => (4, 4),
            "ultimate" => (9, 3),
            "gomoku" => (15, 5),
            _ => (3, 3),
        };
        let mut lines = Vec::new();
        for (x, y) in (0..size * size).map(|cell| (cell % size, cell / size)) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line: Vec<_> = (0..length).map(|step| (x + dx * step, y + dy * step)).collect();
                let fits = |&(a, b): &(i32, i32)| {
                    let is_on_board = a < size && (0..size).contains(&b);
                    is_on_board && (game != "ultimate" || (a / 3, b / 3) == (x / 3, y / 3))
                };
                if line.iter().all(fits) {
                    lines.push(
                        line.iter().map(|(a, b)| (b * size + a) as usize).collect::<Vec<_>>(),
                    );
                }
            }
        }
        let size = size as usize;
        let through = |cell| (0..lines.len()).filter(|&at| lines[at].contains(&cell)).collect();
        let mut board = Self {
            game,
            size,
            cells: vec![None; size * size],
            history: Vec::new(),
            lines_through: (0..size * size).map(through).collect(),
            counts: vec![[0, 0]; lines.len()],
            lines,
        };
        let moves: Vec<&str> = moves.split(',').collect();
        for (index, name) in moves.iter().enumerate() {
            let row: usize = name[1..].parse().unwrap();
            let cell = (row - 1) * size + usize::from(name.as_bytes()[0] - b'a');
            assert!(board.moves().contains(&cell), "{name} is not legal");
            assert!(!board.play(cell, (moves.len() - index) % 2), "the game is over");
        }
        board
    }

    fn set(&mut self, cell: usize, side: usize, is_there: bool) {
        self.cells[cell] = is_there.then_some(side);
        for &line in &self.lines_through[cell] {
            let count = &mut self.counts[line][side];
            *count = if is_there { *count + 1 } else { *count - 1 };
        }
    }

    fn oldest(&self) -> Option<usize> {
        let index = self.history.len().checked_sub(6).filter(|_| self.game == "vanishing")?;
        Some(self.history[index])
    }

    /// Says whether the move wins.
    fn play(&mut self, cell: usize, side: usize) -> bool {
        if let Some(oldest) = self.oldest() {
            self.set(oldest, side, false);
        }
        self.set(cell, side, true);
        self.history.push(cell);
        let is_full = |&line: &usize| self.counts[line][side] == self.lines[line].len();
        let has_row = || ROWS.iter().any(|row| row.iter().all(|&small| self.has_won(small, side)));
        self.lines_through[cell].iter().any(is_full) && (self.game != "ultimate" || has_row())
    }

    fn take_back(&mut self, side: usize) {
        let cell = self.history.pop().unwrap();
        self.set(cell, side, false);
        if let Some(oldest) = self.oldest() {
            self.set(oldest, side, true);
        }
    }

    fn small_board(small: usize) -> [usize; 9] {
        std::array::from_fn(|at| (small / 3 * 3 + at / 3) * 9 + small % 3 * 3 + at % 3)
    }

    fn has_won(&self, small: usize, side: usize) -> bool {
        let cells = Self::small_board(small);
        ROWS.iter().any(|row| row.iter().all(|&at| self.cells[cells[at]] == Some(side)))
    }

    fn moves(&self) -> Vec<usize> {
        let is_free = |&cell: &usize| self.cells[cell].is_none();
        let Some(last) = self.history.last().filter(|_| self.game == "ultimate") else {
            return (0..self.cells.len()).filter(is_free).collect();
        };
        let moves_in = |small: usize| -> Vec<usize> {
            let is_open = !self.has_won(small, X) && !self.has_won(small, O);
            Self::small_board(small).into_iter().filter(|cell| is_open && is_free(cell)).collect()
        };
        let sent = moves_in(last / 9 % 3 * 3 + last % 3);
        if sent.is_empty() { (0..9).flat_map(moves_in).collect() } else { sent }
    }

    /// The free squares of the lines in which a side lacks just this many marks.
    fn lacking(&self, side: usize, marks: usize) -> impl Iterator<Item = usize> {
        let lines = self.lines.iter().zip(&self.counts);
        lines
            .filter(move |(line, count)| count[1 - side] == 0 && count[side] + marks == line.len())
            .flat_map(|(line, _)| line.iter().copied().filter(|&cell| self.cells[cell].is_none()))
    }

    /// Gomoku is too wide to try everything in order. With one or two turns left X must play into a
    /// line that it can still complete, and either side must block a four.
    fn tries(&self, side: usize, turns: usize) -> Vec<usize> {
        if self.game != "gomoku" {
            return self.moves();
        }
        if let Some(urgent) = self.lacking(side, 1).chain(self.lacking(1 - side, 1)).next() {
            return vec![urgent];
        }
        let mut tries: Vec<usize> = (2..=turns).flat_map(|marks| self.lacking(X, marks)).collect();
        if side == O || turns > 2 {
            tries.extend(self.moves());
        }
        let mut is_new = vec![true; self.cells.len()];
        tries.retain(|&cell| std::mem::take(&mut is_new[cell]));
        tries
    }

    fn x_wins_in(&mut self, turns: usize) -> bool {
        turns > 0
            && self.tries(X, turns).into_iter().any(|cell| {
                let wins = self.play(cell, X) || (turns > 1 && self.o_loses_in(turns - 1));
                self.take_back(X);
                wins
            })
    }

    fn o_loses_in(&mut self, turns: usize) -> bool {
        let replies = self.tries(O, turns);
        !replies.is_empty()
            && replies.into_iter().all(|cell| {
                let loses = !self.play(cell, O) && self.x_wins_in(turns);
                self.take_back(O);
                loses
            })
    }

    /// The least of its eight images. In Vanishing a mark is told by its age.
    fn likeness(&self) -> Vec<Option<usize>> {
        let age = |cell| self.history.iter().rev().position(|&at| at == cell);
        let seen = |cell: usize| match self.game {
            "vanishing" => self.cells[cell].and(age(cell)),
            _ => self.cells[cell],
        };
        let (size, mut images) = (self.size, Vec::new());
        let mut image: Vec<_> = (0..size * size).map(seen).collect();
        for _ in 0..4 {
            image =
                (0..size * size).map(|at| image[at % size * size + size - 1 - at / size]).collect();
            images.push(image.chunks(size).rev().flatten().copied().collect());
            images.push(image.clone());
        }
        images.into_iter().min().unwrap()
    }
}

fn puzzles() -> impl Iterator<Item = (&'static str, usize, Board)> {
    BOOK.lines().map(|line| {
        let [_, game, turns, moves] =
            line.split(' ').take(4).collect::<Vec<_>>().try_into().unwrap();
        (line, turns.parse().unwrap(), Board::new(game, moves))
    })
}

#[test]
fn every_puzzle_is_a_win_in_its_turns_and_no_fewer() {
    for (line, turns, mut board) in puzzles() {
        assert_eq!((board.x_wins_in(turns - 1), board.x_wins_in(turns)), (false, true), "{line}");
    }
}

#[test]
fn no_two_puzzles_are_alike_under_turns_and_mirrors() {
    let mut seen = HashSet::new();
    for (line, _, board) in puzzles() {
        assert!(seen.insert((board.game, board.likeness())), "{line}");
    }
    assert_eq!(seen.len(), 5 * 30 + 53 * 7);
}
