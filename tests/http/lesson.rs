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

#[test]
fn the_branches_that_alpha_beta_skips_are_marked_and_one_cut_is_explained() {
    let page = Server::start().open("/minimax").page;
    // a1 draws, so in every later branch the first reply that draws is the last to be looked at.
    let skipped =
        (1..=9).map(|row| page.all(&format!(".tree > li:nth-child({row}) .skipped"), |_| ()).len());
    assert_eq!(skipped.collect::<Vec<_>>(), [0, 7, 4, 7, 7, 5, 3, 6, 3]);
    assert!(page.text("#cut").starts_with(
        "After X plays b1, O’s reply a1 already scores 0, no higher than X gets from a1"
    ));
}

#[test]
fn the_board_can_be_cleared_and_either_side_can_start() {
    let server = Server::start();
    let mut browser = server.open("/minimax?moves=a1,b2");
    assert_eq!(browser.follow("#clear").marks(), "");
    browser.follow("#starter");
    assert_eq!(browser.press("#c3").marks(), "o:c3");
    assert_eq!(browser.follow("#take-back").attr("#board", "data-turn"), "o");
}
