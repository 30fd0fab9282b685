//! An online move with few stored games, and with ten times as many.

use std::time::{Duration, Instant};

use crate::{
    client::{Connection, Game},
    percentile,
    process::Server,
};

const FEW: usize = 2_000;

pub async fn run() {
    let mut sites = Vec::new();
    for count in [FEW, 10 * FEW] {
        let server = Server::site();
        let (mut connection, mut games) = (Connection::open(&server.address).await, Vec::new());
        for number in 0..count {
            games.push(Game::start(&mut connection, number).await);
        }
        fastrand::Rng::with_seed(1).shuffle(&mut games);
        sites.push((server, games, Vec::<Duration>::new()));
    }
    // In turn, so that a busy moment on the machine falls on both alike.
    for number in 0..FEW {
        for (server, games, times) in &mut sites {
            let (mut connection, game) = (Connection::open(&server.address).await, &games[number]);
            let started = Instant::now();
            connection.send(&game.play(0, "b2")).await;
            times.push(started.elapsed());
        }
    }
    let medians: Vec<f64> = sites.iter_mut().map(|(.., times)| percentile(times, 0.5)).collect();
    println!("An online move, median of {FEW}");
    println!("  {FEW} stored games: {:.2} ms; ten times as many: {:.2} ms", medians[0], medians[1]);
    println!("  ratio: {:.2}", medians[1] / medians[0]);
}
