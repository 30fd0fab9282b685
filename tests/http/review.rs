use crate::{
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
        "Move 4 of 6: O played c1. X to move. Best for X: a3, draw."
    );
    assert!(browser.press("#c3").status().starts_with("Move 5 of 6"));
    browser.press(".record [value='4']");

    assert!(browser.press("#a3").status().starts_with("Move 5, not from the game: X tries a3."));
    assert!(browser.address.starts_with("/review?moves=a1,b2,b1,c1,a3&"));
    browser.press("#b2").assert_refused(422, "b2 is already taken");
    assert!(browser.follow(".note a[rel=nofollow]").status().starts_with("Move 4 of 6"));
}

#[test]
fn a_bad_move_list_is_refused_by_move_and_reason_and_given_back() {
    let server = Server::start();
    let mut browser = server.open("/review");
    for (text, reason) in [
        ("b2 a1 b2", "Move 3, b2, is not legal. b2 is already taken by X."),
        ("b2,z9", "Move 2, z9, is not legal. z9 is not on this board."),
        ("a1 a2 b1 b2 c1 c2", "Move 6, c2, is not legal. The game is over."),
        ("b2 <b>x", "Move 2, “<b>x”, is not a square."),
        ("b2 5", "Move 2, “5”, is not a square."),
        (&"b2,".repeat(1400), "the limit is 4000 characters"),
    ] {
        let page = browser
            .go(&format!("/review?{}", serde_urlencoded::to_string([("moves", text)]).unwrap()));
        page.assert_refused(400, reason);
        assert_eq!(page.all("#record", |field| field.text().collect::<String>()), [text]);
    }
    browser.go("/review?moves=b2&at=2").assert_refused(400, "from 0 to 1");
    browser.go("/review?size=30").assert_refused(400, "from 3 to 19");
}

#[test]
fn playing_on_from_a_review_does_not_count() {
    let server = Server::start();
    let mut browser = server.open("/new?first=alternate");
    browser.play("a1 b1 c3");
    browser.go("/review?moves=b2,b1,a1,c3");
    let page = browser.press("#play-from-here");
    assert_eq!(page.marks(), "x:a1 o:b1 x:b2 o:c3");
    assert!(page.text(".caption").contains("not scored"));
    browser.play("a3");
    let win = if browser.page.has("#a2[data-mark]") { "c1" } else { "a2" };
    assert_eq!((browser.play(win).state().as_str(), browser.page.score()), ("x-won", [0, 1, 0]));
    assert_eq!(browser.follow("#restart").score(), [0, 1, 0]);
    assert_eq!(browser.page.attr("#stop-practising", "href"), "/new?first=alternate");
}

#[test]
fn crawlers_may_see_that_a_private_page_is_not_to_be_indexed() {
    let server = Server::start();
    let robots = server.open("/robots.txt").page.html().to_owned();
    assert!(["/review", "/g/", "/r/"].iter().all(|path| !robots.contains(path)), "{robots}");
    assert_eq!(server.open("/").press("#invite").attr("meta[name=robots]", "content"), "noindex");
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

#[test]
fn play_from_here_gives_the_side_to_move() {
    let server = Server::start();
    let page =
        server.open("/review?moves=b2,b1,a1,c3,a3,a2,c1&at=1").press("#play-from-here").clone();
    assert_eq!(page.marks(), "x:b2");
    assert!(page.status().contains("You are O.") && page.status().contains("Your turn."));
}

#[test]
fn one_press_retries_the_blamed_move_and_its_link_shows_the_better_one() {
    let server = Server::start();
    let mut browser = server.open("/review?moves=a1,b2,b1,c1,a2,a3");
    assert_eq!(
        ["data-move", "data-better"].map(|name| browser.page.attr("#turning-point", name)),
        ["5", "a3"]
    );
    assert_eq!(browser.clone().follow("#turning-point a").ids("[data-hint]"), ["a3"]);
    assert_eq!(browser.press("#try-again").marks(), "x:a1 x:b1 o:c1 o:b2");
    assert_eq!(browser.play("a3").state(), "playing");
}

#[test]
fn playing_the_games_own_move_goes_back_into_the_game() {
    let server = Server::start();
    let mut browser = server.open(&format!("{LOST}&at=2"));
    assert!(browser.press("#a3").html().contains("leaves the game"));
    browser.follow("#step-back");
    let page = browser.press("#b1");
    assert!(page.status().starts_with("Move 3 of 6") && !page.html().contains("leaves the game"));
}

#[test]
fn a_large_board_can_show_move_numbers_from_step_to_step() {
    let server = Server::start();
    let mut browser = server.open("/review?size=5&moves=c3,b2,d4");
    browser.follow("#numbers");
    assert_eq!(browser.follow("#step-back").text("[data-number='2']"), "b2, O, move 2, last move");
    assert!(!browser.follow("#numbers").has("[data-number]"));
}
