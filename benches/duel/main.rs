//! Plays Hard against another engine: `cargo bench --bench duel -- ENGINE`.

mod gomocup;
mod process;
mod ultimate;

use std::{
    io,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use clap::{Parser, ValueEnum};
use tictactoe::{
    engine::Engine,
    rules::{Game, Mark, Outcome, Rules, Square},
};

use crate::gomocup::{Brain, SIZE};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Contest {
    /// Gomoku on 15×15, against a Gomocup engine
    FreeStyle,
    /// The same, where six in a row wins for nobody
    ExactFive,
    /// The same, where Black has forbidden moves
    Renju,
    /// Against an engine that speaks as crossfish does
    Ultimate,
}

trait Player {
    fn answer(&mut self, game: &Game) -> io::Result<Square>;
}

/// Plays Hard against another engine. Each opening is played with both colours.
#[derive(Parser)]
struct Duel {
    /// The other engine's program
    engine: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Contest::FreeStyle)]
    game: Contest,
    /// The time for each move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// How many of the openings to play [default: all]
    #[arg(long)]
    openings: Option<usize>,
    /// Games at once; more than the cores makes the clock unfair
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// Sent to a Gomocup engine after INFO, such as "max_node 10000"
    #[arg(long)]
    info: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Played {
    /// Ours: 1, ½ or 0.
    points: f64,
    /// Ours, then theirs.
    slowest: [Duration; 2],
}

fn main() -> io::Result<()> {
    let duel = Duel::parse();
    let Some(engine) = &duel.engine else {
        println!("A duel needs another engine: cargo bench --bench duel -- ENGINE");
        return Ok(());
    };
    let mut openings = match duel.game {
        Contest::FreeStyle => gomocup::openings(Rules::classic(SIZE, 5).expect("gomoku")),
        Contest::ExactFive => gomocup::openings(Rules::exact(SIZE, 5).expect("gomoku")),
        Contest::Renju => gomocup::openings(Rules::RENJU),
        Contest::Ultimate => ultimate::openings(),
    };
    openings.truncate(duel.openings.unwrap_or(usize::MAX));
    let play_pairs = |openings: &[Game]| -> io::Result<Vec<Played>> {
        let games = openings.iter().flat_map(|game| [(game, Mark::X), (game, Mark::O)]);
        games.map(|(game, ours)| duel.play(engine, game.clone(), ours)).collect()
    };
    let games = thread::scope(|scope| -> io::Result<Vec<Played>> {
        let shares = openings.chunks(openings.len().div_ceil(duel.jobs.max(1)).max(1));
        let jobs: Vec<_> = shares.map(|share| scope.spawn(|| play_pairs(share))).collect();
        let played: io::Result<Vec<Vec<Played>>> =
            jobs.into_iter().map(|job| job.join().expect("a result")).collect();
        Ok(played?.into_iter().flatten().collect())
    })?;
    report(&games);
    Ok(())
}

impl Duel {
    /// Ours, then theirs.
    fn players(&self, engine: &Path) -> io::Result<[Box<dyn Player>; 2]> {
        let rule = match self.game {
            Contest::FreeStyle => 0,
            Contest::ExactFive => 1,
            Contest::Renju => 4,
            Contest::Ultimate => {
                let ours = ultimate::Hard {
                    engine: Engine::default(),
                    time: Duration::from_millis(self.ms),
                };
                return Ok([Box::new(ours), Box::new(ultimate::Rival::start(engine, self.ms)?)]);
            }
        };
        let rule = [format!("rule {rule}")];
        let ours = Brain::start(
            Command::new(env!("CARGO_BIN_EXE_tictactoe")).arg("gomocup"),
            self.ms,
            &rule,
        )?;
        let theirs =
            Brain::start(&mut Command::new(engine), self.ms, &[&rule[..], &self.info].concat())?;
        Ok([Box::new(ours), Box::new(theirs)])
    }

    /// An engine that fails or cheats stops the duel, so that no score rests on a forfeit.
    fn play(&self, engine: &Path, mut game: Game, ours: Mark) -> io::Result<Played> {
        let mut players = self.players(engine)?;
        let mut slowest = [Duration::ZERO; 2];
        loop {
            match game.position().outcome() {
                Some(Outcome::Won(winner)) => {
                    return Ok(Played { points: f64::from(winner == ours), slowest });
                }
                Some(Outcome::Draw) => return Ok(Played { points: 0.5, slowest }),
                None => {}
            }
            // Some engines drop a command that follows their move at once.
            thread::sleep(Duration::from_millis(3));
            let (mover, asked) = (usize::from(game.position().turn() != ours), Instant::now());
            let square = players[mover].answer(&game)?;
            slowest[mover] = slowest[mover].max(asked.elapsed());
            game.play(square).map_err(io::Error::other)?;
        }
    }
}

fn report(games: &[Played]) {
    // The two games of an opening are not independent, so the error is worked out from pairs.
    let pairs: Vec<f64> =
        games.chunks(2).map(|pair| f64::midpoint(pair[0].points, pair[1].points)).collect();
    let score = pairs.iter().sum::<f64>() / pairs.len() as f64;
    let error =
        pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>().sqrt() / pairs.len() as f64;
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|points| games.iter().filter(|game| game.points == points).count());
    let [ours, theirs] =
        [0, 1].map(|side| games.iter().map(|game| game.slowest[side]).max().unwrap_or_default());
    println!(
        "Hard scores {:.1}% ± {:.1}%: {won} won, {drawn} drawn, {lost} lost",
        100.0 * score,
        100.0 * error
    );
    println!("The slowest move: ours {ours:.0?}, theirs {theirs:.0?}");
}
