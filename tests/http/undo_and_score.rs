use crate::server::Server;

const X_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn undo_takes_back_a_win_and_redo_counts_it_once() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play(X_WINS);

    let page = browser.press("#undo");
    assert_eq!(page.status(), "Took back c1. X’s turn.");
    assert!(!page.has("[data-winning], .strike"));
    assert_eq!(page.score(), [0, 0, 0]);
    assert_eq!(page.ids("[autofocus]"), ["undo"]);

    assert_eq!(browser.press("#redo").score(), [1, 0, 0]);
    browser.press("#c2").assert_refused(422, "The game is over.");
    assert_eq!(browser.page.score(), [1, 0, 0]);
}

#[test]
fn a_new_move_drops_what_was_undone() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play("a1 b2");
    browser.press("#undo");
    assert!(browser.play("c3").has("#redo[aria-disabled=true]"));
    browser.press("#redo").assert_refused(422, "nothing to redo");
}

#[test]
fn a_refused_press_on_a_new_board_changes_nothing() {
    let server = Server::start();
    for mut browser in [server.two_players(), server.two_players().with_htmx()] {
        browser.play("a1 b2");
        browser.follow("#restart");
        browser.press("#undo").assert_refused(422, "nothing to undo");
        assert_eq!(browser.page.header("set-cookie"), None);
        assert_eq!(browser.clone().go("/").marks(), "x:a1 o:b2");
        assert_eq!(browser.play("c3").marks(), "x:c3");
    }
}

#[test]
fn against_the_computer_undo_and_redo_move_by_a_whole_turn() {
    let server = Server::start();
    let mut browser = server.open("/");
    let two_turns = browser.play("a1 b1").marks();

    let page = browser.press("#undo");
    assert_eq!(page.marks(), "x:a1 o:b2");
    assert_eq!(page.status(), "Took back b1 and c1. Your turn.");
    assert_eq!(browser.press("#redo").marks(), two_turns);
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let server = Server::start();
    let mut browser = server.open("/new?first=o");
    let opening = browser.page.marks();
    browser.press("#undo").assert_refused(422, "nothing to undo");
    browser.play_any();
    assert_eq!(browser.press("#undo").marks(), opening);
    assert!(browser.page.has("#undo[aria-disabled=true]"));
}

#[test]
fn the_two_scores_are_kept_and_reset_apart() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play(X_WINS);
    assert_eq!(browser.follow("#restart").score(), [1, 0, 0]);
    assert_eq!(browser.play(X_WINS).score(), [2, 0, 0]);

    assert_eq!(browser.follow("#toggle-ai").score(), [0, 0, 0]);
    assert_eq!(browser.play("a1 b1 c3").score(), [0, 1, 0]);
    assert_eq!(browser.press("#reset-score").score(), [0, 0, 0]);
    assert_eq!(browser.follow("#toggle-ai").score(), [2, 0, 0]);
}

#[test]
fn a_reset_holds_through_redo_and_restart_but_a_new_result_counts() {
    let server = Server::start();
    let mut browser = server.two_players();
    browser.play(X_WINS);
    assert_eq!(browser.press("#reset-score").state(), "x-won");
    assert_eq!(browser.clone().follow("#restart").score(), [0, 0, 0]);
    browser.press("#undo");
    assert_eq!(browser.press("#redo").score(), [0, 0, 0]);
    browser.press("#undo");
    assert_eq!(browser.play("c3 c2").score(), [0, 1, 0]);
}

#[test]
fn more_stays_closed_and_offers_only_what_can_be_used() {
    let server = Server::start();
    let mut browser = server.two_players();
    assert!(browser.page.has("[hidden] > #review") && browser.page.has("[hidden] #reset-score"));
    browser.play(X_WINS);
    assert!(
        !browser
            .page
            .has("[hidden] #review, [hidden] #reset-score, .offering :not([hidden]) > #redo")
    );
    assert!(browser.press("#undo").has(".offering :not([hidden]) > #redo"));
    for button in ["#redo", "#reset-score"] {
        browser.press(button);
        assert!(!browser.go("/").has("#more[open]"));
    }
}
