//! 2,000 watchers fetch each move of a 19×19 game, while other games are played.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{
    client::{Connection, DRAW, Game, Visitor},
    percentile,
    process::Server,
};

const WATCHERS: usize = 2_000;
const SQUARES: [&str; 6] = ["j10", "k11", "j11", "j12", "i10", "k10"];
const BETWEEN_MOVES: Duration = Duration::from_secs(4);
/// The other games make a move this often.
const PAUSE: Duration = Duration::from_millis(10);

pub async fn run() {
    let server = Server::site();
    let address = &server.address;
    let others = Game::many(address, 1_000).await;
    let mut lobby = Connection::open(address).await;
    let watched = Game::with("size=19", &mut lobby, 0).await;
    let mut crowd = Vec::new();
    for number in 0..WATCHERS {
        let watcher = Visitor::arrive(&mut lobby, number).await;
        crowd.push((watched.stream(address, &watcher).await, watcher));
    }

    let (played_at, is_over) = (Cell::new(Instant::now()), Cell::new(false));
    let play = async {
        for (turn, square) in SQUARES.into_iter().enumerate() {
            sleep(BETWEEN_MOVES).await;
            played_at.set(Instant::now());
            Connection::open(address).await.send(&watched.play(turn, square)).await;
        }
    };
    let watch = async |(stream, watcher): &mut (Connection, Visitor)| -> Duration {
        let (mut shown, mut lag) = (2, Duration::ZERO);
        while shown < 2 + SQUARES.len() {
            let version = stream.next_version().await;
            if version > shown {
                Connection::open(address).await.send(&watcher.get(&watched.path)).await;
                (shown, lag) = (version, lag.max(played_at.get().elapsed()));
            }
        }
        lag
    };
    let watch_all = async {
        let lags = join_all(crowd.iter_mut().map(watch)).await;
        is_over.set(true);
        lags
    };
    let play_others = async {
        let (mut connection, mut times) = (Connection::open(address).await, Vec::new());
        let moves =
            others.iter().flat_map(|game| (0..DRAW.len()).map(|turn| game.play(turn, DRAW[turn])));
        for request in moves.take_while(|_| !is_over.get()) {
            let started = Instant::now();
            connection.send(&request).await;
            times.push(started.elapsed());
            sleep(PAUSE).await;
        }
        times
    };
    let ((), mut lags, mut times) = tokio::join!(play, watch_all, play_others);

    let [median, tail, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    println!("{WATCHERS} watchers on one 19×19 game");
    println!(
        "  a move elsewhere: median {median:.1} ms, 99% {tail:.1} ms, slowest {slowest:.1} ms"
    );
    println!("  the last watcher has a move after {:.0} ms", percentile(&mut lags, 1.0));
}
