//! Presses made by mistake, or twice.

use crate::{client::Browser, server::Server};

const GOMOKU: &str = "x:h8 o:i8 x:h9 o:i9";

fn in_mid_game(server: &Server) -> Browser {
    let mut browser = server.open("/new?opponent=human&size=15");
    browser.play("h8 i9 h9 i8 a1");
    browser.press("#undo");
    browser
}

#[track_caller]
fn assert_brought_back(browser: &mut Browser) {
    let offer = browser.page.text(".offers #resume");
    assert!(
        ["Back to your Gomoku game for two", "Back to your last game"].contains(&offer.as_str())
    );
    let page = browser.press("#resume");
    assert_eq!((page.code, page.marks().as_str()), (200, GOMOKU));
    assert!(page.status().starts_with("Your game is back."));
    assert!(browser.press("#redo").has("#a1[data-mark=x]"));
}

#[test]
fn a_game_that_anything_replaces_can_be_brought_back() {
    let server = Server::start();
    let slips: [fn(&mut Browser); 7] = [
        |browser| _ = browser.follow("#restart"),
        |browser| {
            browser.follow("#restart");
            browser.play("c3");
        },
        |browser| {
            browser.follow("#restart");
            browser.press("#undo").assert_refused(422, "nothing to undo");
        },
        |browser| {
            browser.follow("#toggle-ai");
            browser.follow("#toggle-ai");
        },
        |browser| {
            browser.go("/new");
            browser.press("#easy");
            browser.press("#medium");
        },
        |browser| {
            browser.go("/review?moves=b2,a1");
            browser.press("#play-from-here");
        },
        |browser| {
            browser.go("/new?variant=ultimate&level=easy&first=o");
            browser.press("#hint");
        },
    ];
    for slip in slips {
        let mut browser = in_mid_game(&server);
        slip(&mut browser);
        assert_brought_back(&mut browser);
    }
}

#[test]
fn the_game_is_still_there_after_a_whole_other_one_and_the_two_can_change_places() {
    let server = Server::start();
    let mut browser = in_mid_game(&server);
    browser.go("/new");
    browser.play("a1 b1 c3");
    browser.follow("#restart");
    browser.play("a1");
    assert_eq!(browser.press("#resume").marks(), GOMOKU);
    let page = browser.press("#resume");
    assert_eq!((page.marks().as_str(), page.score()), ("x:a1 o:b2", [0, 1, 0]));
}

#[test]
fn a_finished_or_untouched_game_is_not_offered_back() {
    let server = Server::start();
    let mut browser = server.open("/");
    assert!(!browser.follow("#restart").has("#resume"));
    browser.play("a1 b1 c3");
    assert!(!browser.follow("#restart").has("#resume"));
    browser
        .submit(&browser.page.form("#undo").set("do", "resume"))
        .assert_refused(422, "no game to bring back");
}

#[test]
fn a_chosen_level_is_kept_at_once() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("a1 b1 c3");
    browser.press("#easy");
    let page = browser.go("/");
    assert_eq!(
        (page.level().as_str(), page.marks().as_str(), page.score()),
        ("Easy", "", [0, 1, 0])
    );
}

#[test]
fn resetting_the_score_takes_a_second_step() {
    let server = Server::start();
    assert!(server.open("/").play("a1 b1 c3").has("details.confirm:not([open]) #reset-score"));
}

#[test]
fn a_press_that_is_sent_twice_counts_once_and_is_no_error() {
    let server = Server::start();
    for start in ["/", "/new?opponent=human"] {
        for mut browser in [server.open(start), server.open(start).with_htmx()] {
            for button in ["#a1", "#c3", "#undo", "#redo"] {
                let form = browser.page.form(button);
                let once = browser.submit(&form).clone();
                let twice = browser.submit(&form);
                assert_eq!(
                    (twice.code, twice.status(), twice.marks()),
                    (200, once.status(), once.marks())
                );
            }
        }
    }
}

#[test]
fn a_stale_tab_takes_up_the_settings_of_the_game_that_it_catches_up_with() {
    let server = Server::start();
    let mut browser = server.open("/").with_htmx();
    let stale = browser.page.form("#a1");
    browser.go("/new?level=easy&size=4");
    browser.play("b2");
    let page = browser.submit(&stale);
    page.assert_refused(409, "out of date");
    assert_eq!(page.level(), "Easy");
    assert_eq!(page.attr("#restart", "href"), "/new?level=easy&size=4");
    assert!(
        page.has("a[href='/boards?level=easy&size=4']") && page.text(".caption").starts_with("4×4")
    );
}

#[test]
fn a_size_that_is_typed_for_a_game_with_one_size_is_refused_and_one_that_is_left_is_not() {
    let server = Server::start();
    let mut browser = server.open("/boards?variant=vanishing");
    let form = |browser: &Browser, variant, size| {
        browser.page.form("#size").set("variant", variant).set("size", size)
    };
    assert_eq!(browser.clone().submit(&form(&browser, "ultimate", "3")).playable().len(), 81);
    browser.submit(&form(&browser, "vanishing", "15")).assert_refused(400, "only for 3×3");
    assert_eq!(browser.submit(&form(&browser, "classic", "15")).playable().len(), 225);
}

#[test]
fn back_to_play_keeps_the_settings_of_a_board_that_has_no_move_yet() {
    let server = Server::start();
    for path in ["/games", "/puzzles", "/boards", "/help"] {
        let mut browser = server.open("/new?side=o");
        browser.follow(&format!("a[href^='{path}']"));
        assert!(browser.follow(".corner").status().contains("You are O"), "{path}");
    }
}
