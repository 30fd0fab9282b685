use crate::server::Server;

#[test]
fn the_counts_for_the_empty_board_are_the_textbook_ones() {
    let page = Server::start().open("/minimax").page;
    assert_eq!(
        [page.text("#all-positions"), page.text("#pruned-positions")],
        ["549,946", "18,297"]
    );
    assert_eq!(page.all(".tree li", |_| ()).len(), 9 + 9 * 8);
}

#[test]
fn the_tree_follows_the_position_and_carries_values_up() {
    let server = Server::start();
    let mut browser = server.open("/review?moves=a1,b2,c3");
    browser.follow("a[href^='/minimax']");
    let page = browser.press("#c1");
    assert!(page.status().starts_with("This position is worth +1: X wins with best play."));
    assert!(page.text(".tree > .carried p").starts_with("X plays a3: +1"));
    assert!(page.text(".tree > li .carried").starts_with("a2: −1"));
}

#[test]
fn a_larger_board_is_refused() {
    Server::start().open("/minimax?size=4").page.assert_refused(400, "only for 3×3");
}
