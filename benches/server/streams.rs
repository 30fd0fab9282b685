//! 5,000 open streams, with 200 moves a second across them.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    client::{Connection, Game},
    percentile,
    process::Server,
};

const GAMES: usize = 2_500;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);
const SQUARES: [&str; 2] = ["b2", "a1"];

pub async fn run() {
    let server = Server::site();
    let mut lobby = Connection::open(&server.address).await;
    let mut tables = Vec::new();
    for number in 0..GAMES {
        let game = Game::start(&mut lobby, number).await;
        let mut streams = Vec::new();
        for player in &game.players {
            let mut stream = Connection::open(&server.address).await;
            stream.send(&player.get(&format!("{}/events", game.path))).await;
            streams.push(stream);
        }
        tables.push((game, streams));
    }

    let (start, address) = (Instant::now() + Duration::from_millis(200), &server.address);
    let play =
        async |(number, (game, streams)): (usize, &mut (Game, Vec<Connection>))| -> Vec<Duration> {
            let mut delays = Vec::new();
            for (turn, square) in SQUARES.into_iter().enumerate() {
                // Timed from when the move was due, so that a backlog counts.
                let due = start + BETWEEN_MOVES * (turn * GAMES + number) as u32;
                sleep_until(due).await;
                let version = turn as u64 + 2;
                let request =
                    game.players[turn].post(&game.path, &format!("v={version}&cell={square}"));
                let mover = async {
                    Connection::open(address).await.send(&request).await;
                };
                let opponent = async {
                    streams[1 - turn].reach(version + 1).await;
                    let mut connection = Connection::open(address).await;
                    let board = connection.send(&game.players[1 - turn].get(&game.path)).await;
                    assert!(board.text().contains(&format!("played {square}")));
                    due.elapsed()
                };
                delays.extend(tokio::join!(mover, timeout(Duration::from_secs(5), opponent)).1);
            }
            delays
        };
    let mut delays = join_all(tables.iter_mut().enumerate().map(play)).await.concat();

    println!("{} streams, 200 moves a second", 2 * GAMES);
    println!("  resident: {:.0} MB", server.resident_mb());
    println!("  moves lost: {} of {}", GAMES * SQUARES.len() - delays.len(), GAMES * SQUARES.len());
    let [median, tail] = [0.5, 0.99].map(|share| percentile(&mut delays, share));
    println!(
        "  from the post to the opponent's new board: median {median:.1} ms, 99% {tail:.1} ms"
    );
}
