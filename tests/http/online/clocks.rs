//! The optional clock of a game between friends.

use std::time::Duration;

use super::host::{Host, MINUTE, take_turns};
use crate::client::Browser;

on_each_database!(a_fallen_flag_ends_the_game_for_both_without_a_claim);

fn invite(host: &Host, clock: &str) -> Browser {
    let mut inviter = host.server.open("/games");
    inviter.submit(&inviter.page.form("#invite").set("clock", clock));
    inviter
}

fn pair(host: &Host, clock: &str) -> [Browser; 2] {
    let (mut x, mut o) = (invite(host, clock), host.elsewhere());
    o.go(&x.address);
    o.press("#join");
    x.reload();
    [x, o]
}

/// In tens of seconds, since the test itself takes a little time.
fn tens(player: &mut Browser) -> [u64; 2] {
    let page = player.reload();
    ["data-x", "data-o"]
        .map(|side| (page.attr("#clock", side).parse::<u64>().unwrap() + 4999) / 10_000)
}

#[test]
fn there_is_none_by_default_and_the_guest_sees_it_before_joining() {
    let host = Host::sqlite();
    assert!(!pair(&host, "")[0].page.has("#clock"));
    assert!(pair(&host, "")[0].type_move("time").status().starts_with("This game has no clock."));
    let page = host.server.open(&invite(&host, "10").address).page;
    assert_eq!(
        page.text("#clock"),
        "With a clock: 10 minutes each, and 5 more seconds for each move."
    );
    assert!(page.has("#join") && page.status().contains("With a clock"));
    assert_eq!(invite(&host, "7").page.code, 400);
}

#[test]
fn it_starts_once_both_have_moved_adds_the_increment_and_stops_at_the_end() {
    let mut host = Host::sqlite();
    let mut players = pair(&host, "10");
    for square in ["a1", "a2"] {
        host.skip(20 * MINUTE);
        take_turns(&mut players, square);
    }
    assert_eq!(players[0].page.attr("#clock", "data-o"), "600000");
    host.skip(MINUTE);
    assert_eq!(tens(&mut players[1]), [54, 60]);
    take_turns(&mut players, "b1 b2");
    let left: u64 = players[0].page.attr("#clock", "data-o").parse().unwrap();
    assert!((600_001..=605_000).contains(&left), "{left}");
    let answer = players[1].type_move("time").status();
    assert!(answer.starts_with("You have 10 min ") && answer.contains(" has 9 min "), "{answer}");

    take_turns(&mut players, "c1");
    let at_the_end = tens(&mut players[0]);
    host.skip(30 * MINUTE);
    assert_eq!((tens(&mut players[0]), players[0].page.state()), (at_the_end, "x-won".into()));
}

fn a_fallen_flag_ends_the_game_for_both_without_a_claim(mut host: Host) {
    let mut players = pair(&host, "3");
    take_turns(&mut players, "a1 a2");
    let [x, o] = &mut players;
    let reloads_in = |x: &Browser| -> u64 {
        let html = x.page.html().split("http-equiv=\"refresh\" content=\"").nth(1).unwrap();
        html.split('"').next().unwrap().parse().unwrap()
    };
    assert!((140..=150).contains(&reloads_in(x)) && !x.page.status().contains("30 seconds"));
    host.skip(Duration::from_secs(150));
    assert!(x.reload().status().ends_with("30 seconds left.") && reloads_in(x) <= 30);
    o.reload();
    o.press("#offer-draw");

    host.skip(Duration::from_secs(30));
    x.press("#b1").assert_refused(422, "The game is over");
    assert!(x.reload().status().starts_with("You ran out of time.") && !x.page.has("#offer"));
    assert_eq!((o.reload().state().as_str(), o.page.score()), ("o-won", [0, 1, 0]));
    assert_eq!(o.page.attr("#clock", "data-x"), "0");
    assert!(o.clone().go("/games").has(".finished") && !x.clone().go("/").has("#waiting-games"));

    x.press("#rematch");
    o.reload();
    o.press("#accept");
    assert_eq!(tens(o), [18, 18]);
    o.follow("#series");
    assert_eq!(o.follow(".listed a").attr("#result", "data-reason"), "time");
}
