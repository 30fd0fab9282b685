//! A frozen server, a silent network, a distant database and a locked row.

use std::{thread, time::Duration};

use sqlx::{Connection, PgConnection};

use super::{
    cluster::Postgres,
    host::{Events, Host, take_turns},
    relay::Relay,
    rooms::{class, open_room},
    strangers::look_for,
};
use crate::deadline::eventually;

/// Holds the lock of every room and queue while `meanwhile` runs.
fn with_rooms_locked(cluster: &Postgres, meanwhile: impl FnOnce() + Send) {
    actix_web::rt::System::new().block_on(async {
        let mut connection = PgConnection::connect(&cluster.url()).await.unwrap();
        sqlx::raw_sql("BEGIN; SELECT id FROM rooms FOR UPDATE")
            .execute(&mut connection)
            .await
            .unwrap();
        thread::scope(|scope| scope.spawn(meanwhile).join().unwrap());
        connection.close().await.unwrap();
    });
}

fn connections_that(cluster: &Postgres, condition: &str) -> i64 {
    cluster.number(&format!(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND {condition}"
    ))
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_server_that_freezes_inside_a_transaction_holds_up_no_other() {
    let host = Host::postgres();
    let (cluster, frozen) = (host.cluster.as_ref().unwrap(), host.second.as_ref().unwrap());
    let mut players = host.pair("");
    players[1].origin = host.server.url.clone();
    let mut waiting = look_for(host.server.browser(), "3x3");

    let (unlucky, mut pressing) = (frozen.browser(), None);
    with_rooms_locked(cluster, || {
        pressing = Some(thread::spawn(move || look_for(unlucky, "3x3")));
        eventually("it asks for the lock", || {
            connections_that(cluster, "wait_event_type = 'Lock'") == 1
        });
        frozen.signal("STOP");
    });
    eventually("it has the lock", || {
        connections_that(cluster, "state = 'idle in transaction'") == 1
    });

    take_turns(&mut players, "a1 a2 b1");
    let newcomer = look_for(host.server.browser(), "3x3");
    assert_eq!(waiting.reload().attr("#my-game", "href"), newcomer.page.attr("#my-game", "href"));

    frozen.signal("CONT");
    pressing.unwrap().join().unwrap().page.assert_refused(503, "the database cannot be reached");
    eventually("it serves again", || look_for(frozen.browser(), "gomoku").page.code == 200);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn connections_that_die_in_silence_are_replaced_every_time() {
    let cluster = Postgres::create();
    let relay = Relay::to(&cluster, Duration::ZERO);
    let host = Host::sharing(&relay.url);
    for _ in 0..2 {
        // A class fills the pools with connections.
        assert_eq!(class(&host, &open_room(&host, "3x3"), 20).len(), 20);
        let [mut x, mut o] = host.pair("");
        let mut events = Events::open(&o).unwrap();
        events.reach(&o);
        relay.go_silent();
        eventually("a move is stored", || x.clone().press("#b2").code == 200);
        events.until(|_| o.reload().marks() == "x:b2");
        o.play("a1");
        x.reload();
        x.play("c3");
        events.reach(&x);
        for server in [&host.server, host.second.as_ref().unwrap()] {
            eventually("the server is ready", || server.open("/readyz").page.code == 200);
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_whole_class_enters_at_once_though_the_database_is_far_away() {
    let cluster = Postgres::create();
    let mut host = Host::sharing(&Relay::to(&cluster, Duration::from_millis(30)).url);
    host.second = None;
    assert_eq!(class(&host, &open_room(&host, "3x3"), 32).len(), 32);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_locked_room_is_busy_and_other_games_carry_on() {
    let host = Host::postgres();
    let mut players = host.pair("");
    let mut pupil = host.server.open(&open_room(&host, "3x3").address);
    let mut early = pupil.clone();
    with_rooms_locked(host.cluster.as_ref().unwrap(), || {
        let entering = thread::spawn(move || early.press("#enter-room").clone());
        take_turns(&mut players, "a1 a2 b1");
        entering.join().unwrap().assert_refused(503, "The database is busy");
    });
    assert!(pupil.press("#enter-room").has("#badge"));
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn waiting_for_a_stranger_writes_nothing() {
    let mut host = Host::postgres();
    let mut waiting = look_for(host.server.browser(), "3x3").with_htmx();
    // A row's `xmin` and `xmax` change with any write or lock.
    let last_write = |host: &Host| {
        let sql = "SELECT max(xmin::text::bigint + xmax::text::bigint) FROM rooms";
        host.cluster.as_ref().unwrap().number(sql)
    };
    // The first poll says that a script is polling, which shortens the lease.
    waiting.reload();
    let before = last_write(&host);
    for _ in 0..60 {
        host.skip(Duration::from_secs(2));
        assert!(!waiting.reload().has("#my-game"));
    }
    assert_eq!(last_write(&host), before);
    let mut newcomer = look_for(host.elsewhere(), "3x3");
    assert_eq!(
        waiting.reload().attr("#my-game", "href"),
        newcomer.reload().attr("#my-game", "href")
    );
}
