//! A friend's badge, whether they are here, and their reactions.

use std::time::Duration;

use super::host::{Events, Host, MINUTE};
use crate::deadline::eventually;

on_each_database!(a_friend_is_here_while_their_page_is_open_and_that_changes_no_row);

#[test]
fn a_badge_stays_its_visitors_from_match_to_match_and_two_players_never_share_one() {
    let host = Host::sqlite();
    let mut inviter = host.server.browser();
    let mut names = Vec::new();
    for _ in 0..5 {
        inviter.go("/games");
        inviter.press("#invite");
        names.push(host.server.open(&inviter.address).press("#join").other());
        assert_ne!(inviter.reload().other(), names[0]);
        assert_eq!(inviter.page.all("#score .emblem", |_| ()).len(), 2);
    }
    names.dedup();
    assert_eq!(names.len(), 1);
}

fn a_friend_is_here_while_their_page_is_open_and_that_changes_no_row(mut host: Host) {
    let [mut x, o] = host.pair("");
    let version = x.page.attr("#game", "data-stamp");
    let (mut own, theirs) = (Events::open(&x).unwrap(), Events::open(&o).unwrap());
    let mut is_told = |is_here: bool| (0..20).any(|_| own.news().unwrap()["here"] == is_here);
    host.skip(5 * MINUTE);
    eventually("O is seen", || x.reload().has("#presence.here"));
    assert_eq!(x.page.text("#presence"), format!("{} here", x.page.other()));
    assert!(is_told(true) && !host.server.open(&x.address).page.has("#presence"));

    drop(theirs);
    eventually("O has gone", || {
        host.skip(Duration::from_secs(25));
        x.reload().text("#presence").ends_with("away")
    });
    assert!(is_told(false));
    assert_eq!(x.reload().attr("#game", "data-stamp"), version);
}

#[test]
fn a_reaction_is_shown_briefly_spoken_once_and_makes_no_move_stale() {
    let mut host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    o.press("#react-1");
    let said = format!("{} says: Well played!", x.page.other());
    assert!(x.clone().reload().status().ends_with(&said));
    // The script says it by itself, so that the status is not told again.
    let fragment = x.clone().with_htmx().reload().clone();
    assert_eq!(
        (fragment.attr(".reaction", "data-said"), fragment.status()),
        (said, x.page.status())
    );
    assert!(!host.server.open(&x.address).page.has(".reaction, #react-1"));

    assert_eq!(x.play("b2").status(), "You played b2. O’s turn.");
    host.skip(Duration::from_secs(8));
    assert!(!x.reload().has(".reaction"));
}

#[test]
fn reactions_are_limited_in_rate_can_be_muted_and_hold_no_text() {
    let mut host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    for number in 1..=4 {
        assert_eq!(o.press(&format!("#react-{number}")).code, 200);
    }
    o.press("#react-1").assert_refused(429, "Wait a few seconds");
    assert_eq!(o.submit(&o.page.form("#react-1").set("react", "hello")).code, 400);

    x.press("#mute");
    host.skip(MINUTE);
    assert!(o.press("#react-2").has(".reaction"));
    assert!(!x.reload().has(".reaction") && !x.page.status().contains("Wow"));
    assert!(x.press("#mute").has(".reaction"));
}
