//! How many online moves a second PostgreSQL takes on an ordinary disk, by one server and by three.

use std::time::Instant;

use futures_util::future::join_all;

use crate::{
    client::{Connection, DRAW, Game},
    cluster::Postgres,
    disk::SlowDisk,
    process::Server,
};

const SYNC_MS: u32 = 2;
const CONNECTIONS: usize = 64;
const GAMES_A_CONNECTION: usize = 40;

pub async fn run() {
    let disk = SlowDisk::syncing_in(SYNC_MS);
    let cluster = Postgres::alone(vec![disk.variable()]);
    println!("Online moves on PostgreSQL, {SYNC_MS} ms a sync");
    let alone = moves_a_second(&[Server::site_sharing(&cluster)], 1).await;
    println!("  one connection, so a sync for each move: {alone:.0}/s");
    for count in [1, 3] {
        let servers: Vec<Server> = (0..count).map(|_| Server::site_sharing(&cluster)).collect();
        let rate = moves_a_second(&servers, CONNECTIONS).await;
        let times = rate / alone;
        println!(
            "  {CONNECTIONS} connections, {count} server(s): {rate:.0}/s, {times:.1} times that"
        );
    }
}

async fn moves_a_second(servers: &[Server], connections: usize) -> f64 {
    let games = Game::many(&servers[0].address, connections * GAMES_A_CONNECTION).await;
    let play = async |(games, server): (&[Game], &Server)| {
        let mut connection = Connection::open(&server.address).await;
        for game in games {
            for (turn, square) in DRAW.into_iter().enumerate() {
                connection.send(&game.play(turn, square)).await;
            }
        }
    };
    let started = Instant::now();
    join_all(games.chunks(GAMES_A_CONNECTION).zip(servers.iter().cycle()).map(play)).await;
    (games.len() * DRAW.len()) as f64 / started.elapsed().as_secs_f64()
}
