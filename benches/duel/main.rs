//! Plays Hard against any Gomocup engine: `cargo bench --bench duel -- ENGINE`.

mod brain;

use std::{
    io,
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use clap::Parser;
use tictactoe::rules::{Game, Mark, Outcome, Rules, Square};

use crate::brain::Brain;

const SIZE: usize = 15;
/// A line is the stones of one opening, as x,y from the centre.
const OPENINGS: &str = include_str!("openings.txt");

/// Plays free-style gomoku on 15×15. Each opening is played with both colours.
#[derive(Parser)]
struct Duel {
    /// The other engine's program
    engine: Option<PathBuf>,
    /// The time for each move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// How many of the openings to play [default: all]
    #[arg(long)]
    openings: Option<usize>,
    /// Games at once; more than the cores makes the clock unfair
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// Sent to the other engine after INFO, such as "max_node 10000"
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
    let openings: Vec<Game> =
        OPENINGS.lines().take(duel.openings.unwrap_or(usize::MAX)).map(opening).collect();
    let play_pairs = |openings: &[Game]| -> io::Result<Vec<Played>> {
        let games = openings.iter().flat_map(|game| [(game, Mark::X), (game, Mark::O)]);
        games.map(|(game, ours)| duel.play(&mut Command::new(engine), game.clone(), ours)).collect()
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

fn opening(line: &str) -> Game {
    let from_centre = |text: &str| (SIZE / 2).checked_add_signed(text.trim().parse().ok()?);
    let numbers: Vec<usize> =
        line.split(',').map(|text| from_centre(text).expect("an offset")).collect();
    let moves = numbers.chunks(2).map(|pair| Square::new(pair[0], pair[1]).expect("a square"));
    Game::replay(Rules::classic(SIZE, 5).expect("gomoku"), Mark::X, moves.collect())
        .expect("legal moves")
}

impl Duel {
    /// An engine that fails or cheats stops the duel, so that no score rests on a forfeit.
    fn play(&self, engine: &mut Command, mut game: Game, ours: Mark) -> io::Result<Played> {
        let clock = [
            format!("timeout_turn {}", self.ms),
            "timeout_match 100000000".into(),
            "time_left 100000000".into(),
        ];
        let settings = [&clock[..], &["max_memory 100000000".into(), "rule 0".into()]].concat();
        let mut brains = [
            Brain::start(
                Command::new(env!("CARGO_BIN_EXE_tictactoe")).arg("gomocup"),
                SIZE,
                &settings,
            )?,
            Brain::start(engine, SIZE, &[&settings[..], &self.info].concat())?,
        ];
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
            let square = brains[mover].answer(game.moves())?;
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
