//! Renju on the site, and in records.

use crate::{
    client::{Browser, Page},
    online::{
        host::{Host, take_turns},
        rooms::{class, go_to_game, open_room},
    },
    pasted::paste,
    server::Server,
};

/// After these, h8 would give Black two threes.
const TRAP: &str = "f8 a1 g8 a3 h6 a5 h7 a7";

fn result(page: &Page) -> [String; 2] {
    ["data-winner", "data-reason"].map(|name| page.attr("#result", name))
}

#[test]
fn a_forbidden_point_is_marked_and_told_and_a_person_is_asked_before_losing_by_it() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open("/new?variant=renju&opponent=human&size=3&first=o");
    let page = browser.play(TRAP);
    assert_eq!(page.ids("[data-forbidden]:not([aria-disabled])"), ["h8"]);
    assert_eq!(page.text("#h8"), "h8, empty, forbidden for Black: two threes");
    assert!(page.status().ends_with("Forbidden for Black: h8.") && !page.has("#play-anyway"));
    assert!(
        page.text(".diagram").contains("X X * .")
            && page.text(".diagram").ends_with("* Forbidden for Black: h8.")
    );

    for page in [browser.press("#h8").clone(), browser.type_move("H 8").clone()] {
        page.assert_refused(422, "h8 would lose the game. Black may not make two threes.");
        assert!(page.state() == "playing" && page.has("#play-anyway"));
    }
    let page = browser.press("#play-anyway");
    assert!(
        page.status().starts_with("Black played h8. Black may not make two threes. White wins!"),
        "{}",
        page.status()
    );
    assert_eq!((page.state(), page.score()), ("o-won".into(), [0, 1, 0]));
    assert_eq!(result(browser.clone().follow("#review")), ["o", "forbidden"]);
    assert_eq!(browser.press("#undo").score(), [0; 3]);
    // White may play there.
    assert_eq!(browser.play("o15 h8").state(), "playing");
}

#[test]
fn friends_are_asked_too_and_change_colours_for_the_rematch() {
    let host = Host::sqlite();
    let mut players = host.pair("variant=renju&first=o");
    take_turns(&mut players, TRAP);
    let [first, second] = &mut players;
    assert!(
        !second.reload().has("#h8:not([aria-disabled])")
            && !second.press("#h8").has("#play-anyway")
    );
    first.reload();
    first.press("#h8").assert_refused(422, "would lose");
    assert_eq!(first.press("#play-anyway").score(), [0, 1, 0]);
    let link = first.page.attr("#seat-link", "href");
    first.press("#rematch");
    second.reload();
    let page = second.press("#accept");
    assert!(page.status().contains("You are Black. Your turn."), "{}", page.status());
    assert_eq!(page.score(), [1, 0, 0]);
    assert_eq!(first.reload().attr("#seat-link", "href"), link);
    assert!(first.follow("#series").text(".item").contains("White wins"));
    assert!(second.follow("#series").text(".item").contains("You win"));
}

#[test]
fn strangers_change_colours_for_the_rematch_too() {
    let host = Host::sqlite();
    let mut players = [(); 2].map(|()| host.server.open("/games"));
    for player in &mut players {
        player.submit(&player.page.form("#find-opponent").set("preset", "renju"));
    }
    let sides = |players: &mut [Browser; 2]| {
        players.each_mut().map(|player| player.reload().attr("#game", "data-side"))
    };
    for player in &mut players {
        player.go("/games");
        player.follow(".games a");
    }
    let [first, second] = sides(&mut players);
    players[0].press("#resign");
    for player in &mut players {
        player.reload();
        player.press("#rematch");
    }
    assert_eq!(sides(&mut players), [second, first]);
    assert_eq!(players[1].page.attr("#board", "data-turn"), "x");
    assert!(players[1].page.text("#score").starts_with("You 1 – 0"));
}

#[test]
fn an_odd_guest_of_a_room_always_starts_against_the_computer() {
    let host = Host::sqlite();
    let mut teacher = open_room(&host, "renju");
    let mut pupil = class(&host, &teacher, 1).remove(0);
    for _ in 0..2 {
        teacher.reload();
        teacher.press("#start-round");
        go_to_game(&mut pupil);
        assert!(
            pupil.page.status().contains("You are Black. Your turn."),
            "{}",
            pupil.page.status()
        );
        assert_eq!(pupil.play("h8").ids("#board [data-mark]").len(), 2);
        pupil.press("#resign");
    }
}

#[test]
fn a_renju_record_is_judged_and_saved_as_renju() {
    let server = Server::with(&["--think-ms", "1"]);
    let points = ["ch", "ao", "dh", "aa", "eh", "oo", "gh", "oa", "hh", "mm", "fh"];
    let nodes: String = points
        .iter()
        .zip("BW".chars().cycle())
        .map(|(at, side)| format!(";{side}[{at}]"))
        .collect();
    let lines: String = points
        .iter()
        .map(|at| format!("{},{},0\n", at.as_bytes()[0] - 96, at.as_bytes()[1] - 96))
        .collect();
    for record in [
        format!("(;SZ[15]RU[Renju]RE[W+F]{nodes})"),
        format!("(;RU[4]{nodes})"),
        format!("Piskvorky 15x15, 0:0, 0\n{lines}a.exe\nb.exe\n-1\n1,Renju15_1"),
        "[Rules \"RIF\"] c8 a1 d8 a15 e8 o1 g8 o15 h8 m3 f8".to_owned(),
    ] {
        let mut browser = paste(&server, &record);
        assert_eq!(result(&browser.page), ["o", "forbidden"], "{record}");
        assert!(browser.page.text("#result").ends_with(
            "White wins. Black made a forbidden move. Black may not make six in a row."
        ));
        assert!(
            browser
                .follow("#export")
                .html()
                .contains(&format!("RU[Renju]RE[W+]TN[forbidden]\n{nodes}"))
        );
    }
    let page = paste(&server, &format!("(;RU[Renju]RE[B+]{nodes})")).page;
    assert!(page.text("#result").contains("but on the board White has won"));
    paste(&server, &format!("(;RU[Renju]{nodes};W[ab])"))
        .page
        .assert_refused(400, "Move 11 is forbidden in renju");
    paste(&server, "(;SZ[19]RU[Renju];B[jj])").page.assert_refused(400, "board is 19×19");
}

#[test]
fn a_hint_and_a_review_know_the_forbidden_point() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=renju&opponent=human");
    browser.play("f8 i9 g8 k11 h6 l12 m13 a1 h7");
    assert!(
        browser
            .press("#hint")
            .status()
            .starts_with("Hint: j10 makes a four that Black may not block.")
    );
    let page = browser.go(&format!("/review?variant=renju&moves={}", TRAP.replace(' ', ",")));
    assert!(page.has("#h8[data-forbidden]") && !page.has("#h8 .value"));
}

#[test]
fn its_page_of_rules_says_what_is_left_out() {
    let page = Server::start().open("/rules/renju").page;
    assert!(page.text("main").contains("own opening protocols"));
    assert_eq!(page.all("[data-forbidden]", |_| ()).len(), 4);
}
