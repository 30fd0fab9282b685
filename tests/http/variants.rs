use crate::{
    online::{
        host::{Host, take_turns},
        rooms::{class, open_room},
    },
    server::Server,
};

/// X takes the three boards down the left, while O keeps sending X back to them.
const ULTIMATE_WIN: &str = "b3 d9 b7 d2 b4 d3 b9 d8 b6 d7 b1 d1 b2 d6 b8 d5 b5";

#[test]
fn at_misere_the_line_loses_and_is_said_to() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=Mis%C3%A8re&opponent=human");
    assert!(browser.page.text(".caption").contains("Misère 3×3: 3 in a row loses!"));
    let page = browser.play("a1 a2 b1 b2 c1");
    assert_eq!(
        page.status(),
        "X played c1, making a line. O wins! Line from a1 to c1. Score: X 0, O 1, draws 0."
    );
    assert_eq!((page.state().as_str(), page.score()), ("o-won", [0, 1, 0]));
    assert_eq!(page.ids("[data-winning]"), ["a1", "b1", "c1"]);
    assert!(browser.follow("#review").text("#turning-point").contains("threw away"));
}

#[test]
fn misere_hints_never_speak_of_winning_by_a_line() {
    let server = Server::start();
    for (settings, moves, hint) in [
        ("", "", "b2 keeps the draw."),
        ("", "a1", "forces the other side into a line, and wins in"),
        ("", "a1 b2 c3 b1 b3 a2 c2 c1", "a3 makes a line and loses"),
    ] {
        let mut browser = server.open(&format!("/new?variant=misere&opponent=human&{settings}"));
        browser.play(moves);
        assert!(
            browser.press("#hint").status().contains(hint),
            "{moves}: {}",
            browser.page.status()
        );
    }
}

#[test]
fn ultimate_says_where_to_play_and_refuses_the_wrong_board_by_name() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=ultimate&opponent=human&size=40&win=1");
    assert_eq!(browser.page.playable().len(), 81);
    let page = browser.play("f4");
    assert_eq!(page.status(), "X played f4. O’s turn. Play in the top right board, g1 to i3.");
    assert!(page.text("title").contains("top right board"));
    assert_eq!(page.playable().join(" "), "g1 h1 i1 g2 h2 i2 g3 h3 i3");
    browser.press("#e5").assert_refused(422, "Not e5: play in the top right board, g1 to i3.");
    assert_eq!(browser.page.attr("#restart", "href"), "/new?opponent=human&variant=ultimate");
}

#[test]
fn a_won_small_board_is_closed_and_frees_the_choice_until_undone() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=ultimate&opponent=human");
    let page = browser.play("b1 d1 c1 g1 a1");
    assert!(page.status().ends_with("The top left board is won by X. Play in any open board."));
    assert_eq!(page.text("#b2"), "b2, empty, board won by X");
    assert_eq!(page.playable().len(), 70);
    browser.press("#b2").assert_refused(422, "The top left board is closed.");
    assert!(!browser.press("#undo").has(".owner"));
    assert!(browser.press("#hint").has("[data-hint]:not([aria-disabled])"));
}

#[test]
fn ultimate_is_won_online_and_reviewed() {
    let host = Host::sqlite();
    let mut players = host.pair("variant=ultimate");
    take_turns(&mut players, ULTIMATE_WIN);
    let page = &players[0].page;
    assert!(
        page.status().contains("Line from the top left board to the bottom left board."),
        "{}",
        page.status()
    );
    assert_eq!((page.score(), page.ids("[data-winning]").len()), ([1, 0, 0], 9));
    players[0].follow("#review");
    assert!(players[0].follow("#step-back").has("[data-value=win]"));
}

#[test]
fn the_computer_finishes_both_variants_at_every_level() {
    let server = Server::with(&["--think-ms", "5"]);
    for game in ["variant=ultimate", "variant=misere", "variant=misere&size=6&win=3"] {
        for level in ["easy", "medium", "hard"] {
            let mut browser = server.open(&format!("/new?{game}&level={level}&first=o"));
            assert_eq!(browser.play_to_the_end().score().iter().sum::<u32>(), 1);
        }
    }
}

/// X's last move, f8, makes six in a row.
const SIX: &str = "c8 a1 d8 a3 e8 a5 g8 a7 h8 o1 f8";

#[test]
fn six_in_a_row_wins_free_style_but_not_exact_five_and_the_status_says_why() {
    let server = Server::start();
    assert_eq!(server.open("/new?size=15&opponent=human").play(SIX).state(), "x-won");
    let mut browser = server.open("/new?variant=exact&size=15&opponent=human");
    assert!(browser.page.text(".caption").contains("Exact five: 5 in a row wins, but 6 does not."));
    assert_eq!(
        browser.play(SIX).status(),
        "Black played f8. That line is too long to win. White’s turn."
    );
    assert!(browser.press("#hint").has("[data-hint]"));
    assert_eq!(browser.play("a2 m12 a4").state(), "o-won");
    assert_eq!(browser.follow("#review").state(), "o-won");
}

#[test]
fn a_line_is_drawn_through_every_kind_of_win_and_misere_says_why_it_lost() {
    let server = Server::start();
    for (settings, moves, line) in [
        ("", "a1 a2 b1 b2 c1", "M0 0L2 0"),
        ("size=15", "h8 a1 i9 a2 j10 a3 k11 a5 l12", "M7 7L11 3"),
        ("variant=misere", "a1 a2 b1 b3 c1", "M0 0L2 0"),
    ] {
        let page = server.open(&format!("/new?opponent=human&{settings}")).play(moves).clone();
        assert_eq!(page.attr(".strike path", "d"), line);
        assert_eq!(page.has(".strike.losing"), settings.contains("misere"));
        assert_eq!(
            page.html().contains("X made a line, and a line loses."),
            settings.contains("misere")
        );
    }
    let mut solver = server.open("/puzzles/ultimate/1");
    crate::puzzles::solve_by_hints(&mut solver);
    assert_eq!(solver.page.attr(".strike path", "d"), "M1 1L7 7");
}

#[test]
fn exact_five_is_played_online_and_in_a_room() {
    let host = Host::sqlite();
    let mut players = host.pair("variant=exact&size=15");
    take_turns(&mut players, SIX);
    assert_eq!(players[1].reload().state(), "playing");

    let mut teacher = open_room(&host, "exact");
    let mut pupils = class(&host, &teacher, 2);
    teacher.reload();
    teacher.press("#start-round");
    pupils[0].reload();
    assert!(pupils[0].follow("#my-game").html().contains("Exact five: 5 in a row wins"));
}
