//! A game has one ending: in a record, in its review, and in the file that is saved from that.

use crate::{
    client::{Browser, Page},
    pasted::paste,
    server::Server,
};

/// The winner and the reason, or nothing while the game is not over.
pub fn result(page: &Page) -> String {
    let told = page.all("#result", |it| {
        ["data-winner", "data-reason"].map(|name| it.attr(name).unwrap().to_owned())
    });
    told.concat().join(" ")
}

pub fn download(review: &Browser) -> String {
    review.clone().follow("#export").html().to_owned()
}

fn finish_analysis(browser: &mut Browser) -> &Page {
    while browser.page.has("#analyse-more") {
        browser.follow("#analyse-more");
    }
    &browser.page
}

#[test]
fn a_record_keeps_its_own_result_and_so_does_its_download() {
    let server = Server::with(&["--think-ms", "1"]);
    let sgf = |result: &str| format!("(;SZ[15]RE[{result}];B[hh];W[hi];B[ih])");
    for (record, expected) in [
        ("[Result \"0-1\"] 1. h8 h9 2. i8 g8 0-1", "o other"),
        ("[Result “1–0”]\nh8 h9", "x other"),
        ("h8 h9 ½-½", "none other"),
        ("h8 h9 draw agreed", "none agreement"),
        ("h8 h9 Result: 0:1", "o other"),
        ("h8 h9 i8 [Result \"0-1\"]", "o other"),
        ("[Result \"*\"] h8 h9 *", ""),
        ("1. h8 h9 2. i8 i9 3. j8 resign 0-1", "o resignation"),
        ("1. h8 h9 2. i8 i9 3. j8 resign", "x resignation"),
        ("h8 h9 i8 White wins on time", "o time"),
        ("h8 h9 i8 X loses by forfeit", "o forfeit"),
        ("h8 h9 i8 timeout", "x time"),
        ("h8 time 3 h9 time 12 i8", ""),
        ("[Result \"1-0\"] [Termination \"Time forfeit\"] h8", "x time"),
        ("[Result \"0-1\"] [Termination \"forbidden move\"] h8", "o forbidden"),
        ("[Termination \"X won on time\"] h8 h9", "x time"),
        ("[Termination \"O resigned\"] h8 h9", "x resignation"),
        ("[Result \"White wins\"] h8 h9", "o other"),
        ("[Result \"B+R\"] h8 h9", "x resignation"),
        ("[Result \"1/2\"] h8 h9", "none other"),
        ("[Winner \"O\"] h8 h9", "o other"),
        ("[Winner \"a program\"] h8 h9", ""),
        ("h8 h9 1 - 0", "x other"),
        ("h8 h9 0,5-0,5", "none other"),
        ("h8 h9 1/2", "none other"),
        ("h8 h9\nWinner: O", "o other"),
        ("h8 h9 O gave up", "x resignation"),
        ("h8 h9 White ran out of time.", "x time"),
        ("* h8\n* h9\n* i8", ""),
        (&sgf("1-0"), "x other"),
        (&sgf("白胜"), "o other"),
        ("a1 a2 b1 b2 c1 1-0", "x line"),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", "none full"),
        (&sgf("W+T"), "o time"),
        (&sgf("b+Resign"), "x resignation"),
        (&sgf("W+F"), "o forfeit"),
        (&sgf("B+1"), "x other"),
        (&sgf("W+"), "o other"),
        (&sgf("0"), "none other"),
        (&sgf("Draw"), "none other"),
        (&sgf("?"), ""),
        (&sgf("Void"), ""),
        ("(;SZ[15]RE[W+F])", "o forfeit"),
    ] {
        let review = paste(&server, record);
        assert_eq!((review.page.code, result(&review.page).as_str()), (200, expected), "{record}");
        assert_eq!(result(&paste(&server, &download(&review)).page), expected, "{record}");
    }
}

#[test]
fn a_result_is_told_at_every_step_while_the_board_describes_its_position() {
    let server = Server::with(&["--think-ms", "60000"]);
    let mut browser = paste(&server, "(;SZ[15]RE[B+T];B[hh];W[hi];B[ih])");
    let page = finish_analysis(&mut browser);
    assert_eq!(page.text("#result"), "Result: Black wins. White ran out of time.");
    assert_eq!([page.state(), page.text("#status strong")], ["playing", "Black wins."]);
    assert_eq!(page.text("#turning-point"), "No move lost this game.");
    let page = browser.follow("#step-back");
    assert_eq!([result(page), page.text("#status strong")], ["x time", "Black to move."]);
}

#[test]
fn where_the_result_and_the_board_disagree_the_page_says_both() {
    let server = Server::start();
    let page = paste(&server, "a1 a2 b1 b2 c1 0-1").page;
    assert_eq!([result(&page), page.state()], ["o other", "x-won"]);
    for place in ["#result", "#status"] {
        let text = page.text(place);
        assert!(text.contains("O wins.") && text.contains("on the board X has won"), "{text}");
    }
    assert!(!page.has("#turning-point[data-move]"), "the winner's moves lost nothing");
}

#[test]
fn a_record_with_two_results_or_an_unknown_one_is_refused_and_so_is_a_picture() {
    let server = Server::start();
    paste(&server, "(;RE[maybe];B[hh])")
        .page
        .assert_refused(400, "result, “maybe”, cannot be read");
    paste(&server, "\u{fffd}PNG\r\n\0\0").page.assert_refused(400, "it is not text");
    for record in ["[Result \"1-0\"] h8 h9 0-1", "h8 X resigns 1-0", "(;RE[W+R];B[hh];W[resign])"] {
        paste(&server, record).page.assert_refused(400, "two different results");
    }
}

#[test]
fn the_verdict_fits_an_ending_that_the_moves_did_not_bring_about() {
    let server = Server::start();
    for query in ["b2,b1&winner=o&reason=time", "b2,b1,a1&winner=none&reason=agreement"] {
        let page = server.open(&format!("/review?moves={query}")).page;
        assert!(
            page.has(".fault") && page.text("#turning-point") == "No move lost this game.",
            "{query}"
        );
    }
}

#[test]
fn released_links_tell_their_resignation() {
    let server = Server::start();
    let page = server.open("/review?moves=b2,a1&resigned=o").page;
    assert_eq!(
        [result(&page), page.text("#result")],
        ["x resignation", "Result: X wins. O resigned."]
    );
    let file = server.open("/review/export?size=15&moves=h8&resigned=x").page;
    assert!(file.html().contains("RE[W+R]"));
}

#[test]
fn another_board_or_other_letters_keep_the_result_and_the_set_up() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = paste(&server, "(;SZ[15]RE[W+R]AB[hh]AW[ii];B[jj])");
    browser.submit(&browser.page.form("#size").set("size", "19"));
    assert_eq!(
        download(&browser),
        "(;FF[4]GM[4]SZ[19]RU[Freestyle]RE[W+R]AB[hl]AW[im]PL[B]\n;B[jn])\n"
    );

    let mut browser = paste(&server, "F10 A1 G10 A3 H10 A5 J10 A7 K10 1-0");
    assert_eq!(result(&browser.page), "x line");
    assert_eq!(result(browser.follow("#reading a")), "x other");
}

#[test]
fn several_games_are_never_joined() {
    let server = Server::with(&["--think-ms", "1"]);
    let first = "x:h8 x:i8 o:h9";
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,0\n9,8,0\n";
    for (record, expected) in [
        ("[Event \"A\"] 1. h8 h9 2. i8 1-0\n\n[Event \"B\"] 1. c3 d4 2. c4 e5 0-1", "x other"),
        ("[Event \"A\"] h8 h9 i8 [Event \"B\"] [Result \"0-1\"] [Size \"5\"] c3 d4", ""),
        ("h8 h9 i8 0-1 c3 d4 1-0", "o other"),
        ("h8 h9 i8 White resigns\nc3 d4 Black resigns", "x resignation"),
        ("1. h8 h9 2. i8\n1. c3 d4", ""),
        ("1 h8 2 h9 3 i8\n1 c3 2 d4", ""),
        ("1. h8 h9 2. i8 *\nc3 d4", ""),
        ("h8 h9 i8\n---\nc3 d4", ""),
        ("Game 1: h8 h9 i8\nGame 2: c3 d4", ""),
        ("h8 h9 i8\r\n\r\nc3 d4 c4", ""),
        ("(;SZ[15]RE[B+R];B[hh];W[hg](;B[ih])(;B[aa]))\n(;SZ[15]RE[W+R];B[cc])", "x resignation"),
        (&[psq, psq].concat(), ""),
    ] {
        let page = paste(&server, record).page;
        assert_eq!([page.marks(), result(&page)], [first, expected], "{record}");
        assert!(page.status().contains("more than one game"), "{record}");
    }
    let page = paste(&server, "a1 b1 a2 b2 a3\nc1 c2 c3 b3 0-1").page;
    assert!(result(&page) == "x line" && page.status().contains("more than one game"));
    for record in [
        "h8\n\nh9\n\ni8\n\n",
        "1. h8 1... h9\n\n2. i8",
        "(;SZ[15]C[(;B[aa\\])];B[hh];W[hg](;B[ih])(;B[aa]))",
        &format!("{psq}pbrain-piskvorky.exe\n-1"),
    ] {
        let page = paste(&server, record).page;
        assert_eq!(page.marks(), first, "{record}");
        assert!(!page.text("#reading").contains("more than one game"), "{record}");
    }
}

#[test]
fn what_a_record_says_of_its_rules_outranks_our_guess() {
    let server = Server::with(&["--think-ms", "1"]);
    let psq =
        |league: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\na.exe\nb.exe\n-1\n1,{league}\n");
    for (record, game) in [
        ("(;SZ[15]RU[Swap2];B[hh])", "Exact five"),
        ("(;SZ[15]RU[Free-style, Swap2];B[hh])", "Gomoku"),
        ("[Variant \"classic\"] [GameType \"61,15\"] h8", "Gomoku"),
        (&psq("Standard15_1"), "Exact five"),
        (&psq("Freestyle15_1"), "Gomoku"),
    ] {
        let reading = paste(&server, record).page.text("#reading");
        assert!(reading.starts_with(&format!("Read as {game}.")), "{record}: {reading}");
    }
    assert!(paste(&server, &psq("Renju_2")).page.text("#reading").contains("Renju"));

    // In this position h8 would make six.
    let page = paste(
        &server,
        "[GameType \"61,15\"] 1. e8 a1 2. f8 white 3. -- d8 4. i8 k8 5. j8 c3 6. g8 d3 7. o15 e3 8. o13 f3 0-1",
    )
    .page;
    assert!(
        page.text("#reading").starts_with("Read as Exact five.")
            && !page.has("#h8[data-value=win]")
    );
    assert_eq!(result(&page), "o other");
}

#[test]
fn what_a_record_says_settles_its_letters() {
    let server = Server::with(&["--think-ms", "1"]);
    let moves = "g8 a1 h8 a3 j8 a5 f8 a7 k8";
    assert_eq!(paste(&server, moves).page.state(), "x-won");
    for record in
        [format!("[GameType \"61,15\"] {moves}"), format!("{moves} 0-1"), format!("{moves} resign")]
    {
        let page = paste(&server, &record).page;
        assert!(page.state() == "playing" && page.has("#k8[data-mark=x]"), "{record}");
    }
}

#[test]
fn a_pasted_link_opens_its_review() {
    let server = Server::with(&["--think-ms", "1"]);
    let path = "/review?size=15&moves=h8,h9&winner=o&reason=time&at=1";
    for text in [
        format!("{}{path}", server.url),
        format!("Look: <https://example.org/ttt{path}#step-back>."),
        format!("(example.org{}).\r\n", path.replace('&', "&amp;")),
    ] {
        assert_eq!(paste(&server, &text).address, path, "{text}");
    }
    let page =
        paste(&server, &format!("http://a.example{path} http://a.example/review?moves=b2")).page;
    assert!(page.marks() == "x:h8" && page.text("#reading").contains("more than one game"));
    paste(&server, "https://example.org/review?moves=b2,é\u{7}").page.assert_refused(400, "Move 2");
    paste(&server, "https://example.org/g/abc").page.assert_refused(400, "not a review");
}

#[test]
fn the_download_is_the_game_that_was_played_from_any_line() {
    let server = Server::with(&["--think-ms", "60000"]);
    for query in ["size=15&moves=h8,h9,i8&winner=x&reason=time", "moves=&winner=o&reason=forfeit"] {
        let mut browser = server.open(&format!("/review?{query}"));
        let (played, ending) = (download(&browser), result(&browser.page));
        browser.follow("#line-2");
        assert_eq!([download(&browser), result(&browser.page)], [&*played, &*ending]);
        assert!(browser.play_any().text("#status strong").ends_with("to move."));
        assert_eq!(download(&browser), played);
    }
}

#[test]
fn set_up_stones_stay_set_up_in_a_list_too() {
    let server = Server::start();
    let file = download(&paste(&server, "(;SZ[3]AB[bb]AW[ba];B[aa])"));
    assert_eq!(paste(&server, &file).address, "/review?moves=b2,b1,a1&start=2&read=pasted");
}
