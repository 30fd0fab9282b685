use crate::server::Server;

#[test]
fn a_newcomer_meets_hard_on_an_empty_board_as_x() {
    let page = Server::start().open("/").page;
    assert_eq!(page.playable(), ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]);
    assert_eq!(page.attr("#board", "data-turn"), "x");
    assert_eq!(page.level(), "Hard");
    assert_eq!(page.text("#toggle-ai"), "Two players on this screen");
    assert_eq!(page.text("#b2"), "b2, empty");
    assert!(!page.has("[autofocus]"));
}

#[test]
fn the_page_and_its_title_tell_the_turn_and_the_last_move() {
    let server = Server::start();
    let mut browser = server.two_players();
    let page = browser.play("b2");
    assert_eq!(page.status(), "X played b2. O’s turn.");
    assert_eq!(page.text("title"), "X played b2. O’s turn. · tictactoe");
    assert_eq!(page.text("#status .o"), "O’s turn.");
    assert_eq!(page.text("#b2"), "b2, X, last move");
    assert_eq!(page.ids("[autofocus]"), ["b2"]);
}

#[test]
fn exactly_the_deciding_lines_are_marked() {
    let server = Server::start();
    for (moves, line) in [
        ("a1 b1 c1 a2 b2 c2 a3", "c1 b2 a3"),
        ("a1 b1 c1 a2 b2 c2 b3 a3 c3", "a1 b2 c3"),
        ("b1 b2 c1 c2 a2 b3 a3 c3 a1", "a1 b1 c1 a2 a3"),
    ] {
        let mut browser = server.two_players();
        let page = browser.play(moves);
        assert_eq!(page.state(), "x-won");
        assert_eq!(page.ids("[data-winning]").join(" "), line);
        assert_eq!(page.score(), [1, 0, 0]);
    }
}

#[test]
fn a_finished_game_stays_and_is_nobodys_turn() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("a1 a2 b1 b2 c3 c2");
    let page = browser.reload();
    assert_eq!(page.status(), "O played c2. O wins! Line from a2 to c2. Score: X 0, O 1, draws 0.");
    assert_eq!(page.state(), "o-won");
    assert!(!page.has("[data-turn]") && !page.text("title").contains("turn"));
    assert!(page.playable().is_empty());
    assert_eq!(page.text("#restart"), "Play again");
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let server = Server::start();
    let mut browser = server.two_players();
    let page = browser.play("a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!((page.state().as_str(), page.score()), ("draw", [0, 0, 1]));
    assert!(page.status().ends_with("It’s a draw. Score: X 0, O 0, draws 1."));
}

#[test]
fn a_plain_post_is_redirected_and_htmx_gets_a_fragment() {
    let server = Server::start();
    let mut browser = server.open("/");
    let body = browser.page.form("#b2").body();

    let fragment = browser.clone().with_htmx().send("POST", "/", &body);
    assert_eq!(fragment.code, 200);
    assert!(fragment.has("#board [data-mark=o]") && !fragment.html().contains("<html"));
    assert!(!fragment.has("[autofocus]"));

    let plain = browser.send("POST", "/", &body);
    assert_eq!((plain.code, plain.header("location")), (303, Some("/")));
}

#[test]
fn a_history_restore_gets_a_whole_page() {
    let server = Server::start();
    let browser = server.browser().with_header("hx-request", "true");
    let page = browser.with_header("hx-request-type", "full").send("GET", "/", "");
    assert!(page.html().starts_with("<!doctype html>"));
    assert_eq!(page.header("cache-control"), Some("no-store"));
}

#[test]
fn a_move_can_be_typed_as_people_type_it() {
    let server = Server::start();
    for text in ["B2", " b 2 ", "2b", "b-2", "ｂ２"] {
        let mut browser = server.two_players();
        assert_eq!(browser.type_move(text).marks(), "x:b2", "{text}");
        assert_eq!(browser.address, "/?typed=1");
    }
}
