//! A room in its 200th tournament, against one in its first, on the same server and turn about.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    client::{Connection, ENCODINGS, Visitor},
    cluster::Postgres,
    percentile,
    process::Server,
};

const GUESTS: usize = 24;
const TOURNAMENTS: usize = 200;
const EARLIER_ROUNDS_EACH: usize = 3;
const TIMED_ROUNDS: usize = 40;

struct Room {
    connection: Connection,
    path: String,
    host: Visitor,
    guests: Vec<Visitor>,
    round: usize,
    /// The times of Start, of each game's first move, and of End.
    times: [Vec<Duration>; 3],
}

pub async fn run() {
    println!("A room of {GUESTS} in tournament 1 and in tournament {TOURNAMENTS}");
    measure("SQLite", &Server::site()).await;
    let cluster = Postgres::alone(Vec::new());
    measure("PostgreSQL", &Server::site_sharing(&cluster)).await;
}

async fn measure(store: &str, server: &Server) {
    let mut old = Room::open(&server.address, 0).await;
    for _ in 1..TOURNAMENTS {
        for _ in 0..EARLIER_ROUNDS_EACH {
            old.play_round().await;
        }
        old.press("close-room").await;
        old.press("play-again").await;
        old.round = 0;
    }
    old.times = Default::default();
    let mut new = Room::open(&server.address, 1).await;
    for _ in 0..TIMED_ROUNDS {
        new.play_round().await;
        old.play_round().await;
    }
    for (index, step) in ["starting a round", "a move", "ending a round"].into_iter().enumerate() {
        let [first, last] =
            [&mut new, &mut old].map(|room| percentile(&mut room.times[index], 0.5));
        println!(
            "  {store}: {step}, median {first:.2} ms and {last:.2} ms; ratio {:.2}",
            last / first
        );
    }
}

impl Room {
    async fn open(address: &str, number: usize) -> Self {
        let mut connection = Connection::open(address).await;
        let host = Visitor::arrive(&mut connection, number).await;
        let opened = connection.send(&host.post("/games", "way=room&preset=3x3")).await;
        let path = opened.header("location: ").expect("a room").to_owned();
        let mut guests = Vec::new();
        for _ in 0..GUESTS {
            let guest = Visitor::arrive(&mut connection, number).await;
            connection.send(&guest.post(&path, "round=0&do=enter-room")).await;
            guests.push(guest);
        }
        Self { connection, path, host, guests, round: 0, times: Default::default() }
    }

    async fn timed(&mut self, request: String) -> Duration {
        let start = Instant::now();
        self.connection.send(&request).await;
        start.elapsed()
    }

    async fn press(&mut self, action: &str) -> Duration {
        self.timed(self.host.post(&self.path, &format!("round={}&do={action}", self.round))).await
    }

    /// Everybody opens their game, X moves, and the host calls them all draws.
    async fn play_round(&mut self) {
        let started = self.press("start-round").await;
        self.times[0].push(started);
        self.round += 1;
        for guest in self.guests.clone() {
            let led = self.connection.send(&guest.get(&format!("{}/game", self.path))).await;
            let game = led.header("location: ").expect("a game").to_owned();
            let page = self.connection.send(&guest.get_page(&game, ENCODINGS)).await;
            if page.text().contains("You are X") {
                let form = format!("v={}&cell=b2", page.field("v"));
                let moved = self.timed(guest.post(&game, &form)).await;
                self.times[1].push(moved);
            }
        }
        let ended = self.press("end-in-draws").await;
        self.times[2].push(ended);
    }
}
