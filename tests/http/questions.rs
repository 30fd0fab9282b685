//! Questions about the board, typed in the move field.

use crate::{online::host::Host, server::Server};

#[test]
fn each_question_is_answered_as_people_type_it_and_changes_nothing() {
    let server = Server::start();
    let mut browser = server.open("/new?size=15&opponent=human");
    browser.play("h8 i9 h9 o8 g9");
    let lines = "h8 is Black. Across: o8 White. Down: h9 Black. Diagonal from the top left: g9 Black. Diagonal from the top right: i9 White.";
    for (forms, answer) in [
        (&["last", "Last move?", "LAST MOVES"][..], "White played o8. Black played g9."),
        (&["x", " X. ", "ｘ"], "Black has 3 squares: h8, g9, h9."),
        (&["o", "O?", "White"], "White has 2 squares: o8, i9."),
        (&["row 9", "Row9", "row: ９"], "Row 9: g9 Black, h9 Black, i9 White."),
        (&["row 15"], "Row 15: empty."),
        (&["column o", "Col O"], "Column o: o8 White."),
        (&["lines h8", "line H 8", "lines through h8?"], lines),
        (
            &["lines a1"],
            "a1 is empty. Across: empty. Down: empty. Diagonal from the top right: i9 White, h8 Black.",
        ),
        (
            &["row 16", "column p", "lines z1"],
            "That is not on this board, which runs from a1 to o15.",
        ),
    ] {
        for text in forms {
            for mut browser in [browser.clone(), browser.clone().with_htmx()] {
                let page = browser.type_move(text);
                assert_eq!((page.code, page.header("set-cookie")), (200, None), "{text}");
                assert_eq!(page.status(), format!("{answer} White’s turn."), "{text}");
                assert_eq!(page.text(".answer"), answer);
            }
        }
    }
    for text in ["help", "?"] {
        assert!(browser.type_move(text).status().contains("“lines b2”"));
    }
    for text in ["row", "row h", "column 8", "lines", "lastly"] {
        browser.type_move(text).assert_refused(422, "or “help”");
    }
}

#[test]
fn in_ultimate_lines_stay_within_their_small_board() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=ultimate&opponent=human");
    browser.play("b1 d1 c1");
    assert_eq!(
        browser.type_move("lines b1").text(".answer"),
        "b1 is X. Across: c1 X. Down: empty."
    );
}

#[test]
fn a_question_on_a_new_board_leaves_the_old_game_alone() {
    let server = Server::start();
    let mut browser = server.open("/");
    browser.play("a1");
    browser.go("/new?size=5");
    assert_eq!(browser.type_move("last").text(".answer"), "Nobody has moved yet.");
    assert_eq!(browser.page.playable().len(), 25);
    assert_eq!(browser.go("/").marks(), "x:a1 o:b2");
}

#[test]
fn online_anybody_may_ask_and_hears_of_the_board_as_it_is_now() {
    let host = Host::sqlite();
    let [mut x, o] = host.pair("size=15");
    let watcher = host.server.open(&x.address);
    x.play("h8");
    for mut asker in [o, watcher] {
        assert_eq!(asker.type_move("x").text(".answer"), "Black has 1 square: h8.");
    }
}
