//! One visitor's moves against Hard on 15×15, while another address floods the server.

use std::{
    cell::Cell,
    io::{BufRead, BufReader},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use futures_util::future::join_all;

use crate::{
    client::{Connection, Visitor},
    percentile,
    process::Server,
};

const MOVES: usize = 15;
const THINK_MS: f64 = 300.0;

pub async fn run() {
    let (server, log) = Server::logging();
    let (sender, searched) = mpsc::channel();
    thread::spawn(move || {
        let count =
            |line: String| line.split_once("priority=Move positions=")?.1.parse::<u64>().ok();
        BufReader::new(log)
            .lines()
            .map_while(Result::ok)
            .filter_map(count)
            .try_for_each(|count| sender.send(count))
    });
    let squares = |size: usize| {
        (0..size * size)
            .map(move |at| format!("{}{}", char::from(b'a' + (at % size) as u8), at / size + 1))
    };
    let reviews = |settings: &str, size: usize| -> Vec<String> {
        squares(size).map(|square| format!("/review?{settings}&moves={square}")).collect()
    };

    println!("Hard's move on 15×15, while another address asks without a pause");
    let (idle, _) = flooded(&server, &searched, 0, &[]).await;
    println!("  idle: {idle} positions");
    for (name, connections, paths) in [
        ("3×3 reviews", 64, reviews("size=3", 3)),
        ("4×4 misère reviews", 32, reviews("variant=misere&size=4&win=3", 4)),
    ] {
        let (positions, slowest) = flooded(&server, &searched, connections, &paths).await;
        let (share, think_times) = (positions as f64 / idle as f64, slowest / THINK_MS);
        println!(
            "  {connections} connections of {name}: {share:.2} of those, within {think_times:.2} think times"
        );
    }
}

/// The median count of positions searched for a move, and the slowest reply in milliseconds.
async fn flooded(
    server: &Server,
    searched: &Receiver<u64>,
    connections: usize,
    paths: &[String],
) -> (u64, f64) {
    let is_over = Cell::new(false);
    let flood = async |number: usize| {
        let mut connection = Connection::open(&server.address).await;
        let greedy = Visitor::arrive(&mut connection, 1).await;
        for path in paths.iter().cycle().skip(number).take_while(|_| !is_over.get()) {
            connection.send(&greedy.get(path)).await;
        }
    };
    let play = async {
        let mut connection = Connection::open(&server.address).await;
        let visitor = Visitor::arrive(&mut connection, 2).await;
        let page = connection.send(&visitor.get("/new?size=15")).await;
        let form = format!("v={}&new={}", page.field("v"), page.field("new"));
        let mut times: Vec<Duration> = Vec::new();
        for number in 0..MOVES {
            let asked = Instant::now();
            connection
                .send(&visitor.post(
                    "/",
                    &format!("{form}&cell={}{}", ['f', 'g', 'h'][number % 3], 6 + number / 3),
                ))
                .await;
            times.push(asked.elapsed());
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        is_over.set(true);
        percentile(&mut times, 1.0)
    };
    let (_, slowest) = tokio::join!(join_all((0..connections).map(flood)), play);
    let mut counts: Vec<u64> = searched.iter().take(MOVES).collect();
    counts.sort_unstable();
    (counts[MOVES / 2], slowest)
}
