//! Memory with 10,000 streams that came one by one, and when all come back at once after a restart and fetch their games.

use std::time::Instant;

use futures_util::future::join_all;

use crate::{
    client::{Connection, Game, Visitor},
    cluster::Postgres,
    process::Server,
};

const GAMES: usize = 5_000;

pub async fn run() {
    println!("{} streams that reconnect at once", 2 * GAMES);
    measure("SQLite", Server::site()).await;
    let cluster = Postgres::alone(Vec::new());
    measure("PostgreSQL", Server::site_sharing(&cluster)).await;
}

async fn measure(store: &str, mut server: Server) {
    let games = Game::many(&server.address, GAMES).await;
    let seats: Vec<(&Game, &Visitor)> = games
        .iter()
        .flat_map(|game| game.players.each_ref().map(|player| (game, player)))
        .collect();
    // So that the steady figure holds nothing left over from starting the games.
    server.restart();
    let (idle, mut streams) = (server.resident_mb(), Vec::new());
    for (game, player) in &seats {
        streams.push(game.stream(&server.address, player).await);
    }
    let steady = server.resident_mb();
    let each = (steady - idle) * 1e3 / seats.len() as f64;

    server.restart();
    drop(streams);
    let started = Instant::now();
    // A browser keeps the fetch's connection open for as long as the server lets it.
    let come_back = async |(game, player): &(&Game, &Visitor)| -> (Connection, Option<Connection>) {
        let stream = game.stream(&server.address, player).await;
        let mut fetch = Connection::open(&server.address).await;
        let is_closed =
            fetch.send(&player.get(&game.path)).await.header("connection: ") == Some("close");
        (stream, (!is_closed).then_some(fetch))
    };
    let _pages = join_all(seats.iter().map(come_back)).await;
    let (taken, peak) = (started.elapsed(), server.peak_mb());
    println!("  {store}: steady {steady:.0} MB, {each:.1} KB a stream");
    println!("    peak {peak:.0} MB, {:.2} times that; all back in {taken:.1?}", peak / steady);
}
