use super::{
    host::{Events, Host, take_turns},
    storage::race,
};
use crate::{command_line::one_line_error, deadline::eventually, server::binary};

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn two_servers_carry_one_game_between_them() {
    let host = Host::postgres();
    let mut players = host.pair("");
    let mut streams = players.each_ref().map(|player| Events::open(player).unwrap());
    for square in ["a1", "a2", "b1", "b2"] {
        take_turns(&mut players, square);
        streams.iter_mut().for_each(|events| events.reach(&players[0]));
    }

    let mut elsewhere = players[0].clone();
    elsewhere.origin = players[1].origin.clone();
    let page = &players[0].page;
    assert_eq!(
        race(vec![(players[0].clone(), page.form("#c1")), (elsewhere, page.form("#c3"))]),
        1
    );
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn while_the_database_is_down_local_games_play_on_and_afterwards_events_resume() {
    let host = Host::on(super::cluster::Postgres::alone(Vec::new()));
    let cluster = host.cluster.as_ref().unwrap();
    let [mut x, o] = host.pair("");
    let mut events = Events::open(&o).unwrap();
    events.reach(&o);

    let mut elsewhere = x.clone();
    elsewhere.go("/puzzles");
    let mut calls = Events::open(&elsewhere).unwrap();
    calls.banner_saying("your turn");

    cluster.stop();
    events.until(|stamp| stamp == "?");
    let failed = std::iter::from_fn(|| calls.news()).find(|news| news["stamp"] == "?").unwrap();
    assert!(failed["banner"].as_str().unwrap().contains("your turn"), "a failure removes no call");
    x.clone().press("#b2").assert_refused(503, "the database cannot be reached");
    assert_eq!(x.clone().go("/").playable().len(), 9);
    let mut local = host.server.open("/");
    assert_eq!(local.play("a1").marks(), "x:a1 o:b2");
    local.press("#invite").assert_refused(503, "Online games are down");
    assert_eq!(local.go("/healthz").code, 200);
    assert_eq!(local.go("/readyz").code, 503);

    cluster.start();
    events.reach(&o);
    x.play("b2");
    events.reach(&x);
    eventually("the server is ready", || local.go("/readyz").code == 200);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_server_is_not_ready_while_the_table_of_games_is_unusable() {
    let host = Host::postgres();
    host.execute("ALTER TABLE games RENAME TO elsewhere");
    assert_eq!(host.server.open("/readyz").page.code, 503);
    host.execute("ALTER TABLE elsewhere RENAME TO games");
    eventually("the server is ready", || host.server.open("/readyz").page.code == 200);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_database_that_answers_and_refuses_is_not_called_unreachable() {
    let (host, dir) = (Host::postgres(), tempfile::tempdir().unwrap());
    let url = format!("{}&dbname=nope", host.cluster.as_ref().unwrap().url());
    let error = one_line_error(binary(dir.path()).env("DATABASE_URL", url));
    assert!(error.trim_end().ends_with("it answered: database \"nope\" does not exist"), "{error}");
}
