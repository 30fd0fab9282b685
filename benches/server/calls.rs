//! 2,000 pupils wait on all kinds of page, and their 80 hosts start a round at the same moment.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, timeout};

use crate::{
    client::{Connection, Visitor},
    cluster::Postgres,
    percentile,
    process::Server,
    relay::Relay,
};

const ROOMS: usize = 80;
const PUPILS: usize = 25;
/// The empty path stands for the room's own page.
const PAGES: [&str; 8] = ["", "/", "/puzzles", "/boards", "/games", "/review", "/minimax", "/help"];
const PATIENCE: Duration = Duration::from_secs(15);

struct Pupil {
    visitor: Visitor,
    is_at_room: bool,
    stream: Connection,
}

pub async fn run() {
    println!("{} pupils in {ROOMS} rooms are called to a round", ROOMS * PUPILS);
    for distance in [5, 30].map(Duration::from_millis) {
        let database = Postgres::alone(Vec::new());
        let server = Server::site_at(&Relay::to(&database, distance).url);
        let rooms = join_all((0..ROOMS).map(|number| fill_room(&server.address, number))).await;
        let start = Instant::now();
        let rounds = rooms.into_iter().map(|room| start_round(&server.address, room, start));
        let mut delays = join_all(rounds).await.concat();
        let [median, last] = [0.5, 1.0].map(|share| percentile(&mut delays, share));
        let missed = ROOMS * PUPILS - delays.len();
        println!(
            "  PostgreSQL {distance:?} away: median {median:.0} ms, the last {last:.0} ms; {missed} never called"
        );
    }
}

async fn fill_room(address: &str, number: usize) -> (Visitor, String, Vec<Pupil>) {
    let mut connection = Connection::open(address).await;
    let host = Visitor::arrive(&mut connection, number).await;
    let opened = connection.send(&host.post("/games", "way=room&preset=3x3")).await;
    let room = opened.header("location: ").expect("a room").to_owned();
    let enter = async |page: &str| -> Pupil {
        let mut connection = Connection::open(address).await;
        let visitor = Visitor::arrive(&mut connection, number).await;
        let visitor =
            visitor.after(connection.send(&visitor.post(&room, "round=0&do=enter-room")).await);
        let mut stream = visitor.stream(address, if page.is_empty() { &room } else { page }).await;
        stream.next_event().await;
        Pupil { visitor, is_at_room: page.is_empty(), stream }
    };
    let pupils = join_all(PAGES.into_iter().cycle().take(PUPILS).map(enter)).await;
    (host, room, pupils)
}

/// How long it took until each pupil had the link to their game: in an event, or in the room's fragment.
async fn start_round(
    address: &str,
    (host, room, pupils): (Visitor, String, Vec<Pupil>),
    start: Instant,
) -> Vec<Duration> {
    let hear = async |Pupil { visitor, is_at_room, mut stream }: Pupil| -> Duration {
        loop {
            let mut html = stream.next_event().await["banner"].to_string();
            if is_at_room {
                html = Connection::open(address).await.send(&visitor.get(&room)).await.text();
            }
            if html.contains("my-game") {
                return start.elapsed();
            }
        }
    };
    let press = async {
        Connection::open(address).await.send(&host.post(&room, "round=0&do=start-round")).await;
    };
    let heard = join_all(pupils.into_iter().map(|pupil| timeout(PATIENCE, hear(pupil))));
    tokio::join!(press, heard).1.into_iter().flatten().collect()
}
