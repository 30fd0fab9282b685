//! Requests that could hold others up: a class that asks for one hint, and a paste that names millions of points.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    client::{Connection, Visitor},
    percentile,
    process::Server,
};

/// Its hint is one of the slowest to find.
const PUZZLE: &str = "/puzzle/2024-07-14";
const CLASS: usize = 30;

pub async fn run() {
    println!("Costly requests, each on a fresh server");
    let (alone, class) = (slowest_hint(1).await, slowest_hint(CLASS).await);
    println!(
        "  a hint: {alone:.0} ms alone, {class:.0} ms for the last of {CLASS}, {:.1} times that",
        class / alone
    );
    let (plain, ranges) = (paste("TR[aa]   ").await, paste("TR[aa:ZZ]").await);
    println!("  a 63 KB paste: {plain:.1?} with single points, {ranges:.1?} with ranges");
}

async fn slowest_hint(pupils: usize) -> f64 {
    let server = Server::site();
    let ask = async |_: usize| -> Duration {
        let mut connection = Connection::open(&server.address).await;
        let (visitor, asked) = (Visitor::arrive(&mut connection, 0).await, Instant::now());
        let posted = connection.send(&visitor.post(PUZZLE, "hint=1&nudged=0")).await;
        assert!(posted.text().contains("data-hint"));
        asked.elapsed()
    };
    percentile(&mut join_all((0..pupils).map(ask)).await, 1.0)
}

async fn paste(property: &str) -> Duration {
    let server = Server::site();
    let mut connection = Connection::open(&server.address).await;
    let visitor = Visitor::arrive(&mut connection, 0).await;
    let record = format!("(;{};B[hh])", property.repeat(7000));
    let form = serde_urlencoded::to_string([("record", record)]).expect("a form");
    let asked = Instant::now();
    connection.send(&visitor.post("/review", &form)).await;
    asked.elapsed()
}
