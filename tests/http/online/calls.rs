//! The banner that calls a visitor to a game, and strangers who do not turn up.

use std::time::Duration;

use super::{
    host::{Events, Host, MINUTE, take_turns},
    strangers::look_for,
    tournaments::{at_their_game, room_of},
};
use crate::client::Browser;

on_each_database!(
    a_pupil_is_called_on_every_page_but_their_games,
    a_game_with_no_first_move_is_called_off_unscored_in_one_press,
    an_offer_lapses_when_its_maker_looks_for_another_or_after_a_minute,
    one_who_waits_alone_is_told_of_somebody_who_waits_for_another_game,
);

const PAGES: [&str; 11] = [
    "/",
    "/new",
    "/boards",
    "/games",
    "/review?moves=b2",
    "/minimax",
    "/puzzles",
    "/puzzle",
    "/help",
    "/r",
    "/nowhere",
];

fn a_pupil_is_called_on_every_page_but_their_games(host: Host) {
    let (mut teacher, pupils) = room_of(&host, 2);
    let mut pupil = pupils[1].clone();
    assert!(
        pupil.go("/").has("#calls.ready:empty, script[src*='/live/']")
            && !pupil.page.has("#my-game")
    );
    teacher.press("#start-round");
    let mut players = at_their_game(&pupils, [0, 1]);
    assert!(!players[1].page.has("#my-game"));
    for path in PAGES.into_iter().chain([teacher.address.as_str()]) {
        let links = pupil.go(path).all("#my-game", |link| link.attr("href").unwrap().to_owned());
        assert_eq!(links, [players[1].address.clone()], "{path}");
    }
    assert!(pupil.go("/boards").text("title").starts_with("Round 1: your game is ready!"));

    take_turns(&mut players, "a1 a2 b1 b2 c1");
    assert!(!pupil.go("/").has("#my-game"));
    teacher.press("#start-round");
    assert_eq!(players[1].reload().all("#my-game", |_| ()).len(), 1);
}

#[test]
fn a_visitor_who_has_nothing_live_opens_no_connection() {
    let mut host = Host::sqlite();
    let (mut teacher, mut pupils) = room_of(&host, 2);
    pupils[0].press("#leave-room");
    teacher.press("#close-room");
    host.skip(31 * MINUTE);
    for mut visitor in pupils.into_iter().chain([teacher, host.server.open("/")]) {
        assert!(!visitor.go("/").has("#calls.ready, script[src*='/live/']"));
        assert_eq!(Events::open(&visitor).unwrap().news().unwrap()["next"], "stop");
    }
}

pub fn strangers(host: &Host) -> [Browser; 2] {
    let mut players =
        [host.server.browser(), host.elsewhere()].map(|browser| look_for(browser, "3x3"));
    for player in &mut players {
        player.reload();
        player.follow("#my-game");
    }
    players
}

fn a_game_with_no_first_move_is_called_off_unscored_in_one_press(mut host: Host) {
    let [mut x, mut o] = strangers(&host);
    assert!(
        o.page.status().contains("If X makes no move in 30 seconds, you can call the game off.")
    );
    let early = o.page.form("#resign").set("do", "call-off");
    o.submit(&early).assert_refused(422, "only when a stranger has made no first move");
    x.play("b2");
    host.skip(Duration::from_secs(25));
    assert!(!x.reload().has("#call-off"));
    host.skip(Duration::from_secs(5));
    host.server.restart();
    assert!(
        !o.reload().has("#call-off") && x.reload().has("#call-off") && !x.page.has("#claim-win")
    );

    let call_off = x.page.form("#call-off");
    for _twice in 0..2 {
        assert!(x.submit(&call_off).status().contains("Looking for an opponent"));
    }
    assert!(
        o.reload()
            .status()
            .contains("You made no first move. Nobody scores. The game was called off.")
    );
    assert_eq!(o.page.score(), [0, 0, 0]);
    o.press("#rematch").assert_refused(422, "called off");

    let mut next = look_for(host.elsewhere(), "3x3");
    x.reload();
    x.follow("#my-game");
    next.follow("#my-game");
    let mut players = [x, next];
    take_turns(&mut players, "b2 a1");
    host.skip(MINUTE);
    assert!(!players[1].reload().has("#call-off"));
}

fn an_offer_lapses_when_its_maker_looks_for_another_or_after_a_minute(mut host: Host) {
    for leaves in [false, true] {
        let [mut x, mut o] = strangers(&host);
        x.press("#resign");
        x.press("#rematch");
        let accept = o.reload().form("#rematch");
        if leaves {
            assert!(x.press("#find-opponent").status().contains("Looking for an opponent"));
        } else {
            host.skip(MINUTE);
        }
        assert!(o.reload().status().contains(if leaves {
            "was withdrawn"
        } else {
            "The offer ran out"
        }));
        assert!(!o.clone().go("/").has("#waiting-games"));
        assert_eq!(o.submit(&accept).state(), "o-won");
    }
}

fn one_who_waits_alone_is_told_of_somebody_who_waits_for_another_game(mut host: Host) {
    let mut first = look_for(host.server.browser(), "3x3");
    host.skip(2 * MINUTE);
    let mut second = look_for(host.elsewhere(), "gomoku");
    assert!(first.reload().status().contains("Somebody is waiting to play Gomoku."));
    assert!(second.reload().status().contains("Somebody is waiting to play 3×3."));
    assert!(first.clone().go("/").text("#queue").contains("Gomoku"));
    assert_eq!(
        first.press("#other-game").attr("#my-game", "href"),
        second.reload().attr("#my-game", "href")
    );
}

#[test]
fn stopping_an_old_wait_leaves_the_banner_of_the_new_one() {
    let host = Host::sqlite();
    let visitor = look_for(host.server.browser(), "3x3");
    assert!(visitor.page.text(".without-script").contains("every 30 seconds to keep your place"));
    let old_cancel = visitor.page.form("#cancel");
    let mut visitor = look_for(visitor, "gomoku");
    visitor.submit(&old_cancel);
    assert_eq!(visitor.go("/").attr("#queue", "href"), "/queue/gomoku");
}
