use crate::server::Server;

#[test]
fn the_reply_comes_in_the_same_response_and_both_moves_are_told() {
    let server = Server::start();
    let mut browser = server.open("/").with_htmx();
    let page = browser.play("a1");
    assert_eq!(page.marks(), "x:a1 o:b2");
    assert_eq!(page.status(), "You played a1. Computer played b2. Your turn.");
    assert_eq!(page.ids("button.late"), ["b2"]);
}

#[test]
fn the_computer_is_named_when_it_wins() {
    let server = Server::start();
    let mut browser = server.open("/");
    let page = browser.play("a1 b1 c3");
    assert!(page.status().contains("Computer played a3. Computer wins."));
    assert_eq!(page.score(), [0, 1, 0]);
}

#[test]
fn each_level_is_one_press_away_and_plays_a_whole_game() {
    let server = Server::start();
    for level in ["Easy", "Medium", "Hard"] {
        let mut browser = server.open("/");
        browser.press(&format!("#{}", level.to_lowercase()));
        let page = browser.play_to_the_end();
        assert_eq!(page.level(), level);
        assert_eq!(page.score().iter().sum::<u32>(), 1);
    }
}

#[test]
fn the_opening_that_is_shown_is_the_one_that_is_played() {
    let server = Server::start();
    for _ in 0..10 {
        let mut browser = server.open("/new?first=o");
        let opening = browser.page.marks();
        assert!(
            browser
                .page
                .status()
                .contains(&format!("Computer played {}. Your turn.", &opening[2..]))
        );
        assert!(browser.play_any().marks().contains(&opening));
    }
}
