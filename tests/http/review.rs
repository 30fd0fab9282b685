use fastrand::Rng;
use tictactoe::rules::Rules;

use crate::{
    brute_force::random_game,
    exhaustive::list,
    online::host::{Host, take_turns},
    server::Server,
};

const LOST: &str = "/review?moves=a1,b2,b1,c1,c3,a3";

#[test]
fn the_loser_is_shown_the_move_that_lost_and_what_would_have_held() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("a1 b1 c3");
    let page = browser.follow("#review");
    assert_eq!(
        page.text("#turning-point"),
        "The turning point was move 5: X’s c3 threw away the draw; a3 would have held."
    );
    assert_eq!(page.all(".fault button", |button| button.text().collect::<String>()), ["X c3"]);
    assert!(page.attr(".chart svg", "aria-label").contains("From move 5: O can force a win."));
    assert_eq!(browser.address, LOST);
}

#[test]
fn a_win_thrown_away_is_marked_and_faultless_games_are_called_so() {
    let server = Server::start();
    for (query, verdict) in [
        ("moves=b2,b1,b3", "move 3: X’s b3 threw away a win; a1 would have won"),
        ("first=o&moves=b2,b1", "move 2: X’s b1 threw away the draw"),
        ("moves=b2,a1", "every move kept the draw"),
        ("size=4&win=3&moves=b2,a1", "from the start, X can force a win"),
    ] {
        assert!(
            server.open(&format!("/review?{query}")).page.text("#turning-point").contains(verdict),
            "{query}"
        );
    }
}

#[test]
fn stepping_and_exploring_need_no_cookie() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.blocks_cookies = true;
    browser.go(LOST);
    browser.follow("#step-back");
    assert_eq!(
        browser.follow("#step-back").status(),
        "Move 4 of 6: O played c1. X to move. Best: a3, draw."
    );
    assert!(browser.press("#c3").status().starts_with("Move 5 of 6"));
    browser.press(".record [value='4']");

    assert!(browser.press("#a3").status().starts_with("Move 5 of 5: X played a3."));
    assert!(browser.address.starts_with("/review?moves=a1,b2,b1,c1,a3&"));
    browser.press("#b2").assert_refused(422, "b2 is already taken");
    assert!(browser.follow(".note a[rel=nofollow]").status().starts_with("Move 4 of 6"));
}

#[test]
fn a_move_list_is_read_as_people_type_it() {
    let server = Server::start();
    let mut browser = server.open("/review");
    let form = browser.page.form("#move-list");
    for text in [
        "b2,a1,c3",
        "B2 A1 C3",
        " b2, a1,,c3, ",
        "b2;a1\r\nc3.",
        "b2a1c3",
        "1. b2 a1 2. c3",
        "b 2, 1a, ｃ３",
        "b-2 a-1 c-3",
    ] {
        let page = browser.submit(&form.clone().set("moves", text));
        assert_eq!((page.code, page.marks().as_str()), (200, "o:a1 x:b2 x:c3"), "{text}");
    }
}

#[test]
fn a_bad_move_list_is_refused_by_move_and_reason_and_given_back() {
    let server = Server::start();
    let mut browser = server.open("/review");
    let form = browser.page.form("#move-list");
    for (text, reason) in [
        ("b2 a1 b2", "Move 3, b2, is not legal. b2 is already taken by X."),
        ("b2,z9", "Move 2, z9, is not legal. z9 is not on this board."),
        ("a1 a2 b1 b2 c1 c2", "Move 6, c2, is not legal. The game is over."),
        ("b2 <b>x", "Move 2, “<b>x”, is not a square."),
        ("b2 5", "Move 2, “5”, is not a square."),
        (&"b2,".repeat(1400), "the limit is 4000 characters"),
    ] {
        let page = browser.submit(&form.clone().set("moves", text));
        page.assert_refused(400, reason);
        assert_eq!(page.attr("#move-list", "value"), text);
    }
    browser.go("/review?moves=b2&at=2").assert_refused(400, "from 0 to 1");
    browser.go("/review?size=30").assert_refused(400, "from 3 to 19");
}

#[test]
fn playing_on_from_a_review_does_not_count() {
    let server = Server::start();
    let mut browser = server.open("/new?first=alternate");
    browser.play("a1 b1 c3");
    browser.go("/review?moves=b2,b1,a1");
    let page = browser.press("#play-from-here");
    assert_eq!(page.marks(), "x:a1 o:b1 x:b2 o:c3");
    assert!(page.text(".rules").contains("not scored"));
    browser.play("a3");
    let win = if browser.page.has("#a2[data-mark]") { "c1" } else { "a2" };
    assert_eq!((browser.play(win).state().as_str(), browser.page.score()), ("x-won", [0, 1, 0]));
    assert_eq!(browser.follow("#restart").score(), [0, 1, 0]);
    assert_eq!(browser.address, "/new?first=alternate");
}

#[test]
fn a_large_board_is_reviewed_however_little_time_there_is() {
    let page = Server::with(&["--think-ms", "1"]).open("/review?size=15&moves=h8,i9").page;
    assert!(page.has(".value.estimate") && !page.has("[data-value]"));
}

#[test]
fn what_there_was_no_time_for_is_said_and_can_be_asked_for() {
    // No machine has time for 360 moves in this: each is given 3 ms or none.
    let server = Server::with(&["--think-ms", "100"]);
    let game = random_game(Rules::classic(19, 19).unwrap(), 360, &mut Rng::with_seed(1));
    let mut browser = server.open(&format!("/review?size=19&win=19&moves={}", list(&game)));
    assert!(browser.page.text(".record li").ends_with("not analysed"));
    assert!(browser.clone().follow("#analyse-more").status().contains("of 360"));
    assert!(browser.press(".record button").status().starts_with("Move 1 of 360"));
    assert!(browser.page.text(".record li:last-child").ends_with("not analysed"));
}

#[test]
fn crawlers_are_kept_out() {
    let server = Server::start();
    assert!(server.open("/robots.txt").page.html().contains("Disallow: /review\n"));
    let page = server.open(LOST).page;
    assert_eq!(page.attr("meta[name=robots]", "content"), "noindex, nofollow");
    assert!(!page.has("a[href^='/review']:not([rel=nofollow])"));
}

#[test]
fn an_online_game_can_be_reviewed_once_it_is_over() {
    let host = Host::sqlite();
    let mut players = host.pair("first=o");
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    assert_eq!(players[0].follow("#review").state(), "o-won");
}
