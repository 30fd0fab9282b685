//! 400 rooms of 24, whose games each have a move every ten seconds.

use std::{cell::RefCell, time::Duration};

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    client::{Connection, DRAW, Visitor},
    cluster::Postgres,
    disk::SlowDisk,
    percentile,
    process::Server,
};

const ROOMS: usize = 400;
const TABLES: usize = 12;
const BETWEEN_MOVES: Duration = Duration::from_secs(10);
const TURNS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(5);

struct Room {
    path: String,
    host: Visitor,
    tables: Vec<Table>,
}

/// X and O, each with a stream.
struct Table {
    path: String,
    players: Vec<(Visitor, Connection)>,
}

pub async fn run() {
    println!("{ROOMS} rooms of {}, a move in each game every {BETWEEN_MOVES:?}", 2 * TABLES);
    measure("SQLite, on this disk", &Server::site()).await;
    let disk = SlowDisk::syncing_in(5);
    measure("SQLite, 5 ms a sync", &Server::site_on(&disk)).await;
    let cluster = Postgres::alone(vec![disk.variable()]);
    measure("PostgreSQL, 5 ms a sync", &Server::site_sharing(&cluster)).await;
}

async fn open_room(address: &str, number: usize) -> Room {
    let mut connection = Connection::open(address).await;
    let host = Visitor::arrive(&mut connection, number).await;
    let opened = connection.send(&host.post("/games", "way=room&preset=3x3")).await;
    let path = opened.header("location: ").expect("a room").to_owned();
    let mut guests = Vec::new();
    for _ in 0..2 * TABLES {
        guests.push(Visitor::arrive(&mut connection, number).await);
        connection.send(&guests[guests.len() - 1].post(&path, "round=0&do=enter-room")).await;
    }
    connection.send(&host.post(&path, "round=0&do=start-round")).await;
    let mut tables = Vec::new();
    // The first round pairs them in the order in which they came.
    for pair in guests.chunks(2) {
        let led = connection.send(&pair[0].get(&format!("{path}/game"))).await;
        let mut table = Table {
            path: led.header("location: ").expect("a game").to_owned(),
            players: Vec::new(),
        };
        for guest in pair {
            table.players.push((guest.clone(), guest.stream(address, &table.path).await));
        }
        tables.push(table);
    }
    Room { path, host, tables }
}

async fn measure(store: &str, server: &Server) {
    let rooms = join_all((0..ROOMS).map(|number| open_room(&server.address, number))).await;
    let start = Instant::now() + Duration::from_millis(500);
    let playing = rooms.into_iter().enumerate().map(|(number, room)| {
        play_room(
            &server.address,
            room,
            start + BETWEEN_MOVES * number as u32 / (ROOMS * TABLES) as u32,
        )
    });
    let (to_opponents, to_hosts): (Vec<_>, Vec<_>) = join_all(playing).await.into_iter().unzip();
    for (page, mut delays) in [("opponent", to_opponents.concat()), ("host", to_hosts.concat())] {
        let lost = ROOMS * TABLES * TURNS - delays.len();
        let [median, tail] = [0.5, 0.99].map(|share| percentile(&mut delays, share));
        println!(
            "  {store}: to the {page}'s page, median {median:.1} ms, 99% {tail:.1} ms; {lost} lost"
        );
    }
}

/// How long each move took to reach the opponent, and the host, from when it was due.
async fn play_room(address: &str, room: Room, start: Instant) -> (Vec<Duration>, Vec<Duration>) {
    let sent: RefCell<Vec<Instant>> = RefCell::default();
    let play = async |(number, Table { path, mut players }): (usize, Table)| -> Vec<Duration> {
        let mut delays = Vec::new();
        for (turn, square) in DRAW.into_iter().take(TURNS).enumerate() {
            let due = start + BETWEEN_MOVES * (turn * TABLES + number) as u32 / TABLES as u32;
            sleep_until(due).await;
            sent.borrow_mut().push(due);
            let press = players[turn % 2].0.post(&path, &format!("v={}&cell={square}", turn + 1));
            let (opponent, stream) = &mut players[1 - turn % 2];
            let mover = async {
                Connection::open(address).await.send(&press).await;
            };
            let seen = async {
                while stream.next_version().await < turn + 2 {}
                Connection::open(address).await.send(&opponent.get(&path)).await;
                due.elapsed()
            };
            delays.extend(tokio::join!(mover, timeout(PATIENCE, seen)).1);
        }
        delays
    };
    let watch = async {
        let (mut stream, mut delays) = (room.host.stream(address, &room.path).await, Vec::new());
        let look = room.host.get(&room.path);
        // As in a browser, the host's fetches come often enough to keep one connection alive.
        sleep_until(start).await;
        let mut connection = Connection::open(address).await;
        while delays.len() < TABLES * TURNS
            && timeout(BETWEEN_MOVES, stream.next_event()).await.is_ok()
        {
            let page = connection.send(&look).await.text();
            let (_, stamp) = page.split_once("data-stamp=\"").expect("a stamp");
            let stamp: u64 = stamp.split('"').next().unwrap_or_default().parse().expect("a number");
            // Its low half is the sum of the games' versions, which start at 1.
            let versions = stamp as u32 as usize;
            let shown = Vec::from_iter(
                sent.borrow()[delays.len()..versions - TABLES].iter().map(Instant::elapsed),
            );
            delays.extend(shown);
        }
        delays
    };
    let (tables, to_host) =
        tokio::join!(join_all(room.tables.into_iter().enumerate().map(play)), watch);
    (tables.concat(), to_host)
}
