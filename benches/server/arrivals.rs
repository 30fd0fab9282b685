//! Memory when 8,000 pages load and open a stream within 15 seconds, with and without compression.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{
    client::{Connection, ENCODINGS, Game, Visitor},
    process::Server,
};

const GAMES: usize = 4_000;
const RUSH: Duration = Duration::from_secs(15);
/// The server's default, for which a browser keeps the connection of its page.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

pub async fn run() {
    println!("{} pages load and open a stream within {RUSH:?}", 2 * GAMES);
    let mut server = Server::site();
    let games = Game::many(&server.address, GAMES).await;
    let seats: Vec<(&Game, &Visitor)> = games
        .iter()
        .flat_map(|game| game.players.each_ref().map(|player| (game, player)))
        .collect();
    let mut peaks = Vec::new();
    for accepted in ["identity", ENCODINGS] {
        server.restart();
        let (idle, start) = (server.resident_mb(), Instant::now());
        let arrive = async |(number, (game, player)): (usize, &(&Game, &Visitor))| -> Connection {
            sleep_until(start + RUSH * number as u32 / seats.len() as u32).await;
            let mut page = Connection::open(&server.address).await;
            page.send(&player.get_page(&game.path, accepted)).await;
            let stream = game.stream(&server.address, player).await;
            sleep(KEEP_ALIVE).await;
            stream
        };
        let _streams = join_all(seats.iter().enumerate().map(arrive)).await;
        let peak = server.peak_mb();
        let each = (peak - idle) * 1e3 / seats.len() as f64;
        println!("  accepting {accepted}: peak {peak:.0} MB, {each:.0} KB a page");
        peaks.push(peak);
    }
    println!("  ratio: {:.2}", peaks[1] / peaks[0]);
}
