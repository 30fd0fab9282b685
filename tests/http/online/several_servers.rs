use super::{
    host::{Events, Host, take_turns},
    storage::race,
};
use crate::server::Server;

fn second_server(host: &Host) -> Server {
    Server::custom(&["--database-url", &host.cluster.as_ref().unwrap().url()], |_, dir| {
        std::fs::copy(host.server.dir.path().join("signing.key"), dir.join("signing.key")).unwrap();
    })
}

#[test]
fn two_servers_carry_one_game_between_them() {
    let host = Host::postgres();
    let second = second_server(&host);
    let mut players = host.pair("");
    players[1].origin = second.url.clone();
    let mut streams = players.each_ref().map(|player| Events::open(player).unwrap());
    for square in ["a1", "a2", "b1", "b2"] {
        take_turns(&mut players, square);
        streams.iter_mut().for_each(|events| events.reach(&players[0]));
    }

    let mut elsewhere = players[0].clone();
    elsewhere.origin = second.url.clone();
    let page = &players[0].page;
    assert_eq!(
        race(vec![(players[0].clone(), page.form("#c1")), (elsewhere, page.form("#c3"))]),
        1
    );
}

#[test]
fn while_the_database_is_down_local_games_play_on_and_afterwards_events_resume() {
    let host = Host::postgres();
    let (second, cluster) = (second_server(&host), host.cluster.as_ref().unwrap());
    let [mut x, mut o] = host.pair("");
    o.origin = second.url.clone();
    let mut events = Events::open(&o).unwrap();
    events.reach(&o);

    cluster.stop();
    assert_eq!(events.next().unwrap(), "?");
    x.clone().press("#b2").assert_refused(503, "the database cannot be reached");
    let mut local = host.server.open("/");
    assert_eq!(local.play("a1").marks(), "x:a1 o:b2");
    local.press("#invite").assert_refused(503, "Online games are down");
    assert_eq!(local.go("/healthz").code, 200);

    cluster.start();
    assert_eq!(events.next().unwrap(), "?");
    x.play("b2");
    events.reach(&x);
}
