//! Forty visitors keep the computer thinking on 19×19 while another plays 3×3.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    client::{Connection, Visitor},
    moves, percentile,
    process::Server,
};

const CROWD: usize = 40;
const LENGTH: Duration = Duration::from_secs(15);
const THINK_MS: f64 = 300.0;

pub async fn run() {
    let server = Server::site();
    let small_moves = moves::first_moves(&server).await;
    let end = Instant::now() + LENGTH;
    let repeat = async |requests: &[String], pause: Duration| -> Vec<Duration> {
        let (mut connection, mut times) = (Connection::open(&server.address).await, Vec::new());
        for request in requests.iter().cycle().take_while(|_| Instant::now() < end) {
            let started = Instant::now();
            connection.send(request).await;
            times.push(started.elapsed());
            tokio::time::sleep(pause).await;
        }
        times
    };
    let think = async |number: usize| -> Vec<Duration> {
        let mut connection = Connection::open(&server.address).await;
        let visitor = Visitor::arrive(&mut connection, number).await;
        let page = connection.send(&visitor.get("/new?size=19")).await;
        let form = format!("v={}&new={}", page.field("v"), page.field("new"));
        let openings: Vec<String> = ('e'..='o')
            .map(|col| visitor.post("/", &format!("{form}&cell={col}{}", 5 + number % 10)))
            .collect();
        repeat(&openings, Duration::ZERO).await
    };
    let (large, mut small) = tokio::join!(
        join_all((0..CROWD).map(think)),
        repeat(&small_moves, Duration::from_millis(5))
    );

    let slowest = percentile(&mut large.concat(), 1.0);
    println!("{CROWD} visitors on 19×19, without a pause");
    println!(
        "  slowest of {} replies: {slowest:.0} ms, {:.2} think times",
        large.concat().len(),
        slowest / THINK_MS
    );
    println!("  a 3×3 move meanwhile: 99% within {:.1} ms", percentile(&mut small, 0.99));
    println!("  resident: {:.1} MB", server.resident_mb());
}
