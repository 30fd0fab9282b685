//! 1,000 visitors join the queue within two seconds, and wait as the page's script does.

use std::{collections::HashMap, time::Duration};

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    client::{Connection, Visitor},
    cluster::Postgres,
    disk::SlowDisk,
    percentile,
    process::Server,
};

const VISITORS: usize = 1_000;
const RUSH: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn run() {
    println!("{VISITORS} visitors join the queue within {RUSH:?}");
    let disk = SlowDisk::syncing_in(5);
    measure("SQLite, 5 ms a sync", &Server::site_on(&disk)).await;
    let cluster = Postgres::alone(vec![disk.variable()]);
    measure("PostgreSQL, 5 ms a sync", &Server::site_sharing(&cluster)).await;
}

/// Any refusal ends the benchmark, since `Connection::send` accepts none.
async fn measure(store: &str, server: &Server) {
    let (mut connection, mut visitors) = (Connection::open(&server.address).await, Vec::new());
    for number in 0..VISITORS {
        visitors.push(Visitor::arrive(&mut connection, number).await);
    }
    let start = Instant::now();
    let visits = visitors.iter().enumerate().map(|(number, visitor)| {
        find_opponent(&server.address, visitor, start + RUSH * number as u32 / VISITORS as u32)
    });
    let (mut joins, games): (Vec<Duration>, Vec<_>) = join_all(visits).await.into_iter().unzip();
    let mut players: HashMap<String, usize> = HashMap::new();
    games.into_iter().flatten().for_each(|game| *players.entry(game).or_default() += 1);
    let paired = 2 * players.values().filter(|&&count| count == 2).count();
    println!(
        "  {store}: {paired} paired and told, within {:.1?}; 99% of joins answered in {:.0} ms",
        start.elapsed(),
        percentile(&mut joins, 0.99)
    );
}

/// How long joining took, and the link to the game that the visitor was then told of.
async fn find_opponent(
    address: &str,
    visitor: &Visitor,
    due: Instant,
) -> (Duration, Option<String>) {
    sleep_until(due).await;
    let mut connection = Connection::open(address).await;
    let visitor = visitor.after(connection.send(&visitor.post("/queue", "preset=3x3")).await);
    let joined = due.elapsed();
    let told = async {
        loop {
            let page = connection.send(&visitor.get("/queue/3x3")).await.text();
            if let Some((_, link)) = page.split_once("href=\"/g/") {
                return link.split('"').next().map(str::to_owned);
            }
            let (_, stamp) = page.split_once("data-stamp=\"").expect("a stamp");
            let shown = stamp.split('"').next().unwrap_or_default().to_owned();
            let mut stream = visitor.stream(address, "/queue/3x3").await;
            while let event = stream.next_event().await
                && event["stamp"] == shown
                && event["next"] == "listen"
            {}
        }
    };
    (joined, timeout(PATIENCE, told).await.ok().flatten())
}
