//! What the served page gives a screen reader or a text browser.

use crate::server::Server;

#[test]
fn a_new_game_says_its_board_goal_level_and_side() {
    let status = Server::start().open("/new?size=7&level=easy&side=o&first=o").page.status();
    assert_eq!(status, "New game. You are O. Your turn. 7×7: 5 in a row wins. The level is Easy.");
}

#[test]
fn each_part_has_a_heading_and_the_keys_are_a_link_away() {
    let server = Server::start();
    let mut browser = server.open("/");
    assert_eq!(
        browser.page.all("h2", |h| h.inner_html()),
        ["Game", "Board", "Score", "Controls", "More games", "Menu"]
    );
    assert!(browser.follow("#more a[href='/help']").text(".keys").contains("diagonally"));
}

#[test]
fn a_typed_move_is_told_by_its_field_since_the_title_is_not_read() {
    let server = Server::start();
    let page = server.two_players().type_move("b2").clone();
    let told = page.attr("#typed-move[autofocus]", "aria-describedby");
    assert_eq!(page.text(&format!("#{told}")), "X played b2. O’s turn.");
}

#[test]
fn ultimate_is_entered_where_play_must_go_and_squares_say_where_they_send() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=ultimate&opponent=human");
    let page = browser.play("b1 d1 c1 g1");
    assert_eq!(page.attr(".skip .entry", "href"), "#a1");
    assert_eq!(page.text("#c3"), "c3, empty, sends to the bottom right board");
    // It would close the board that it points to.
    assert_eq!(page.text("#a1"), "a1, empty, sends to any board");
    let diagram = page.all(".diagram", |pre| pre.inner_html()).concat();
    assert!(
        diagram.starts_with("   a b c | d e f | g h i\n 1 . X X | O . . | O . .\n"),
        "{diagram}"
    );
}
