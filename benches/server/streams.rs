//! 5,000 open streams, with 200 moves a second across them.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    client::{Connection, DRAW, Game},
    cluster::Postgres,
    disk::SlowDisk,
    percentile,
    process::Server,
};

const GAMES: usize = 2_500;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);
const TURNS: usize = 2;

pub async fn run() {
    println!("{} streams, 200 moves a second", 2 * GAMES);
    measure("SQLite, on this disk", &Server::site()).await;
    let disk = SlowDisk::syncing_in(5);
    measure("SQLite, 5 ms a sync", &Server::site_on(&disk)).await;
    let cluster = Postgres::alone(vec![disk.variable()]);
    measure("PostgreSQL, 5 ms a sync", &Server::site_sharing(&cluster)).await;
}

async fn measure(store: &str, server: &Server) {
    let mut tables = Vec::new();
    for game in Game::many(&server.address, GAMES).await {
        let mut streams = Vec::new();
        for player in &game.players {
            streams.push(game.stream(&server.address, player).await);
        }
        tables.push((game, streams));
    }

    let cpu = server.cpu_time();
    let (start, address) = (Instant::now() + Duration::from_millis(200), &server.address);
    let play =
        async |(number, (game, streams)): (usize, &mut (Game, Vec<Connection>))| -> Vec<Duration> {
            let mut delays = Vec::new();
            for (turn, square) in DRAW.into_iter().take(TURNS).enumerate() {
                // Timed from when the move was due, so that a backlog counts.
                let due = start + BETWEEN_MOVES * (turn * GAMES + number) as u32;
                sleep_until(due).await;
                let mover = async {
                    Connection::open(address).await.send(&game.play(turn, square)).await;
                };
                let opponent = async {
                    while streams[1 - turn].next_version().await < turn + 3 {}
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

    let (moves, [median, tail]) =
        (GAMES * TURNS, [0.5, 0.99].map(|share| percentile(&mut delays, share)));
    println!("  {store}: to the opponent's new board, median {median:.1} ms, 99% {tail:.1} ms");
    println!(
        "    {} of {moves} moves lost; {:.0} MB resident; {:.1?} of processor time a move",
        moves - delays.len(),
        server.resident_mb(),
        (server.cpu_time() - cpu) / moves as u32
    );
}
