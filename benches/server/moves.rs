//! A 3×3 move against Hard, beside a bare handler, and memory over a million of them.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    client::{Connection, Visitor},
    process::Server,
};

const CONNECTIONS: usize = 64;
const ROUNDS: usize = 5;
const REQUESTS: usize = 200_000;

/// Requests a second, and the server's processor time for each.
pub async fn load(server: &Server, requests: &[String], count: usize) -> (f64, Duration) {
    let (started, cpu) = (Instant::now(), server.cpu_time());
    let visitor = async |number: usize| {
        let mut connection = Connection::open(&server.address).await;
        for request in requests.iter().cycle().skip(number).take(count / CONNECTIONS) {
            connection.send(request).await;
        }
    };
    join_all((0..CONNECTIONS).map(visitor)).await;
    (count as f64 / started.elapsed().as_secs_f64(), (server.cpu_time() - cpu) / count as u32)
}

/// Every first move. A cookie can be replayed, so each is as new to the server every time.
pub async fn first_moves(server: &Server) -> Vec<String> {
    let visitor = Visitor::arrive(&mut Connection::open(&server.address).await, 0).await;
    let squares = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
    squares.map(|square| visitor.post("/", &format!("v=0&cell={square}"))).to_vec()
}

pub async fn run() {
    let (site, bare) = (Server::site(), Server::bare());
    let moves = first_moves(&site).await;
    println!("A 3×3 move against Hard, {CONNECTIONS} connections");
    println!("  resident when idle: {:.1} MB", site.resident_mb());
    let mut ratios = Vec::new();
    for round in 1..=ROUNDS {
        let (bare_rate, bare_cpu) =
            load(&bare, &["GET / HTTP/1.1\r\nhost: bench\r\n\r\n".to_owned()], REQUESTS).await;
        let (rate, cpu) = load(&site, &moves, REQUESTS).await;
        ratios.push(rate / bare_rate);
        println!(
            "  after {:>9} moves: {rate:.0}/s at {cpu:.1?} each; bare {bare_rate:.0}/s at {bare_cpu:.1?}; {:.1} MB",
            round * REQUESTS,
            site.resident_mb()
        );
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "  share of the bare handler's rate: median {:.2}, of {ratios:.2?}",
        ratios[ROUNDS / 2]
    );
}
