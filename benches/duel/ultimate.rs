//! Ultimate, against an engine that speaks as crossfish does when it is started with `match`.

use std::{io, path::Path, process::Command, time::Duration};

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine},
    rules::{Difficulty, Game, Mark, Rules, SmallBoard, Square},
};

use crate::{Player, process::Process};

/// There are some 300 million such openings, so training is most unlikely to have met one.
const RANDOM_MOVES: usize = 8;
const OPENINGS: usize = 100;

pub fn openings() -> Vec<Game> {
    let mut rng = Rng::with_seed(81);
    let mut opening = || -> Game {
        let mut game = Game::new(Rules::ULTIMATE, Mark::X);
        for _ in 0..RANDOM_MOVES {
            let moves: Vec<Square> = game.position().legal_moves().collect();
            game.play(rng.choice(moves).expect("a move")).expect("a legal move");
        }
        game
    };
    (0..OPENINGS).map(|_| opening()).collect()
}

pub struct Hard {
    pub engine: Engine,
    pub time: Duration,
}

impl Player for Hard {
    fn answer(&mut self, game: &Game) -> io::Result<Square> {
        let chosen =
            self.engine.play(game.position(), Difficulty::Hard, Budget::time(self.time), 0);
        chosen.ok_or(io::Error::other("no move"))
    }
}

pub struct Rival {
    process: Process,
    ms: u64,
    /// How many of the game's moves it knows.
    known: usize,
}

impl Rival {
    pub fn start(program: &Path, ms: u64) -> io::Result<Self> {
        let mut process = Process::start(Command::new(program).arg("match"))?;
        process.send("NEW")?;
        Ok(Self { process, ms, known: 0 })
    }
}

impl Player for Rival {
    fn answer(&mut self, game: &Game) -> io::Result<Square> {
        for &square in &game.moves()[self.known..] {
            let (board, place) = (SmallBoard::holding(square), SmallBoard::matching(square));
            self.process.send(&format!("APPLY {} {}", board.index(), place.index()))?;
        }
        self.known = game.moves().len() + 1;
        self.process.send(&format!("GO {}", self.ms))?;
        self.process.hear(|line| {
            let (board, place) = line.split_once(' ')?;
            Some(SmallBoard::at(board.parse().ok()?).square(place.parse().ok()?))
        })
    }
}
