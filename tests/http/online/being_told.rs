//! What a page's live connection tells it, on whatever page its visitor is.

use std::{thread, time::Duration};

use super::{
    host::{Events, Host, MINUTE, take_turns},
    rooms::at_class,
    strangers::look_for,
    tournaments::{X_WINS, at_their_game, room_of},
};
use crate::{client::Browser, monitoring::with_metrics, server::Server};

on_each_database!(
    a_friend_who_joins_moves_or_offers_is_heard_of_on_any_page,
    online_follows_the_other_players_move,
    a_pupil_hears_of_a_round_of_sitting_out_and_of_being_removed,
    a_closed_room_calls_a_plain_page_when_it_starts_afresh,
    one_who_waits_is_asked_for_a_sign_of_life_when_somebody_comes,
    two_who_each_choose_the_others_game_get_one_game,
);

/// The same visitor's connection from another page, past its first event.
fn listening_at(visitor: &Browser, path: &str) -> Events {
    let mut visitor = visitor.clone();
    assert!(visitor.go(path).has("script[src*='/live/']"), "{path}");
    let mut events = Events::open(&visitor).unwrap();
    events.news();
    events
}

fn a_friend_who_joins_moves_or_offers_is_heard_of_on_any_page(host: Host) {
    let mut x = host.invite("first=o");
    let (game, mut o) = (x.address.clone(), host.elsewhere());
    let [mut front, mut puzzles] = ["/", "/puzzles"].map(|path| listening_at(&x, path));
    o.go(&game);
    o.press("#join");
    assert_eq!(puzzles.banner_saying("has begun").attr("#my-game", "href"), game);
    o.play("b2");
    assert_eq!(puzzles.banner_saying("your turn").attr("#my-game", "href"), game);
    assert_eq!(front.banner_saying("your turn").attr("#waiting-games", "href"), game);

    o.press("#resign");
    x.reload();
    let mut review = listening_at(&o, &o.page.attr("#review", "href"));
    let mut own_review = listening_at(&x, "/review?moves=b2");
    x.press("#rematch");
    review.banner_saying("awaits your answer");
    o.press("#rematch");
    assert_eq!(own_review.banner_saying("your turn").attr("#my-game", "href"), game);
    assert!(!x.reload().has("#my-game, #calls.ready"));
}

fn online_follows_the_other_players_move(host: Host) {
    let [mut x, mut o] = host.pair("");
    o.go("/games");
    let mut events = Events::open(&o).unwrap();
    events.reach(&o);
    let mut plain = o.clone();
    let wait = thread::spawn(move || plain.follow("#wait").text(".games .state"));
    x.play("b2");
    assert_eq!(wait.join().unwrap(), "Your turn.");
    o.reload();
    events.reach(&o);
}

fn a_pupil_hears_of_a_round_of_sitting_out_and_of_being_removed(host: Host) {
    let (mut teacher, pupils) = room_of(&host, 2);
    let mut lesson = listening_at(&pupils[1], "/minimax");
    teacher.press("#start-round");
    let call = lesson.banner_saying("Round 1: your game is ready");
    let [mut x, o] = at_their_game(&pupils, [0, 1]);
    assert_eq!(call.attr("#my-game", "href"), o.address);

    let mut at_game = listening_at(&x, &x.address);
    teacher.press("#end-round");
    let back = at_game.banner_saying("You are sitting out").form("#rejoin");
    assert!(x.submit(&back).status().contains("Wait for the next round"));

    at_class(&teacher).press("#remove-1");
    lesson.banner_saying("The host has removed you");
    let mut removed = pupils[1].clone();
    assert!(removed.go("/").has("#room-news"));
    removed.follow("#room-news");
    assert!(!removed.go("/").has("#room-news"));
    at_class(&teacher).press("#readmit-1");
    teacher.press("#start-round");
    assert!(removed.reload().text("#my-game").contains("Round 2"));
}

fn a_closed_room_calls_a_plain_page_when_it_starts_afresh(host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    teacher.press("#close-room");
    let mut pupil = pupils.remove(1);
    pupil.reload();
    let wait = thread::spawn(move || pupil.follow("#wait").status());
    teacher.press("#play-again");
    assert!(wait.join().unwrap().contains("Wait for the host"));
}

fn one_who_waits_is_asked_for_a_sign_of_life_when_somebody_comes(mut host: Host) {
    let first = look_for(host.server.browser(), "3x3");
    let mut events = listening_at(&first, "/puzzles");
    host.skip(2 * MINUTE);
    let mut second = look_for(host.elsewhere(), "3x3");
    while events.news().unwrap()["next"] != "reconnect" {}
    assert!(!second.reload().has("#my-game"), "a phone that sleeps is not paired");

    let mut first = first.clone();
    first.address = "/puzzles".into();
    let call = Events::open(&first).unwrap().banner_saying("Somebody is here");
    assert_eq!(call.attr("#my-game", "href"), second.reload().attr("#my-game", "href"));
    assert!(
        second.page.html().contains(&format!("url={}?called=1", call.attr("#my-game", "href")))
    );
}

fn two_who_each_choose_the_others_game_get_one_game(host: Host) {
    let mut first = look_for(host.server.browser(), "3x3");
    let mut second = look_for(host.elsewhere(), "gomoku");
    first.reload();
    let game = first.press("#other-game").attr("#my-game", "href");
    assert_eq!(second.press("#other-game").attr("#my-game", "href"), game);
}

#[test]
fn a_poll_waits_until_the_page_or_its_banner_differs() {
    let host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    let poll = |visitor: &mut Browser, seen: &str| -> serde_json::Value {
        let reply = visitor.send("GET", &format!("/live?mode=poll&page=/help{seen}"), "");
        assert!(reply.header("set-cookie").is_none());
        serde_json::from_str(reply.html().strip_prefix("data: ").unwrap()).unwrap()
    };
    let first = poll(&mut o, "");
    let seen = format!("&seen=0&calls={}", first["calls"].as_str().unwrap());
    let waiting = thread::spawn(move || poll(&mut o, &seen));
    x.play("b2");
    assert!(waiting.join().unwrap()["banner"].as_str().unwrap().contains("your turn"));
}

#[test]
fn pages_that_wait_cost_no_query() {
    let mut host = Host::sqlite();
    let (server, prometheus) = with_metrics();
    host.server = server;
    let (teacher, pupils) = room_of(&host, 2);
    let [x, _] = host.pair("");
    let stranger = look_for(host.server.browser(), "3x3");
    let mut streams = vec![listening_at(&pupils[1], "/puzzles"), listening_at(&x, "/games")];
    streams.extend([&teacher, &pupils[0], &x, &stranger].map(|at| listening_at(at, &at.address)));
    let reads = || {
        let text = prometheus.clone().go("/metrics").html().to_owned();
        let line = text.lines().find(|line| line.contains("seconds_count{pool=\"read\"}")).unwrap();
        line.rsplit(' ').next().unwrap().parse::<usize>().unwrap()
    };
    // The stranger's look wakes their own connection once more.
    let mut before = reads();
    crate::deadline::eventually("all is quiet", || {
        thread::sleep(Duration::from_millis(100));
        std::mem::replace(&mut before, reads()) == before
    });
    for _ in 0..9 {
        host.skip(Duration::from_secs(20));
        streams.iter_mut().for_each(|events| assert_eq!(events.news().unwrap()["next"], "listen"));
    }
    assert_eq!(reads(), before);
}

#[test]
fn the_connection_is_no_way_round_the_limit_on_guessing_codes() {
    let server = Server::with(&["--visitors-per-ip", "10"]);
    let guess = |_| server.browser().send("GET", "/live?mode=poll&page=/r/CCCCCC", "").code;
    assert_eq!((0..15).map(guess).last(), Some(429));
}
