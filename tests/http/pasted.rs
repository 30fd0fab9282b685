//! Games from elsewhere.

use crate::{client::Browser, server::Server};

pub fn paste(server: &Server, record: &str) -> Browser {
    let mut browser = server.browser();
    browser.blocks_cookies = true;
    let form = browser.go("/review").form("#record").set("record", record);
    browser.submit(&form);
    browser
}

#[test]
fn records_are_read_as_people_save_them() {
    let server = Server::with(&["--think-ms", "1"]);
    let three = [
        "b2,a1,c3",
        " B2 A1,,C3, ",
        "b2;a1\r\nc3.",
        "b2a1c3",
        "b 2, 1a, ｃ３",
        "b-2 a-1 c-3",
        "X b2 O a1 X c3",
        "\u{feff}[Event \"?\"]\r\n1. b2 {the centre} a1 2. c3 *",
        "[\"b2\", \"a1\", \"c3\"]",
        "1.b2 1...a1 2.c3",
        "1. Xb2 Oa1 2. Xc3",
        "Move 1: b2\nMove 2: a1\nMove 3: c3",
        "b 2. a 1. c 3.",
    ];
    let gomoku = [
        "h8i9j10",
        "1. h8 i9 2. j10",
        "h8! i9?! j10#",
        "1 h8 2 i9 3 j10",
        "1. h8 white 2. -- i9 3. j10",
        "(;GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "See: (;GM[5]C[:-) \\]];B[hh];W[ig](;B[jf])(;B[aa])) Bye",
        "(;SZ[15];B[hh];W[ig];B[jf]) good luck :)",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n10,6,35\r\n-1",
    ];
    for (records, query) in [
        (&three[..], "moves=b2,a1,c3"),
        (&gomoku, "size=15&moves=h8,i9,j10"),
        (&["O b2 X a1"], "first=o&moves=b2,a1"),
        (
            &[
                "h8 i9 j10 resign",
                "h8 i9 j10 White resigns",
                "h8 i9 j10 X wins by resignation",
                "(;GM[4]SZ[15]RE[B+R];B[hh];W[ig];B[jf])",
                "(;SZ[15];B[hh];W[ig];B[jf];W[resign])",
            ],
            "size=15&moves=h8,i9,j10&winner=x&reason=resignation",
        ),
        (&["1. h8 i9 2. j10 Black resigns"], "size=15&moves=h8,i9,j10&winner=o&reason=resignation"),
        (&["(;SZ[15]RU[Standard];B[hh])"], "variant=exact&size=15&moves=h8"),
        (&["(;SZ[15]AB[hh][jf]AW[ig];W[ao])"], "size=15&moves=h8,i9,j10,a1&start=3"),
        (&["(;SZ[15]AB[hh:ih]AW[ao][am]PL[W])"], "first=o&size=15&moves=a1,h8,a3,i8&start=4"),
        (&["a1 a2 b1 b2 c1 c2"], "size=4&moves=a1,a2,b1,b2,c1,c2"),
        (&["[Grid \"5x5\"]\n[WinCount \"3\"]\n1. a1"], "size=5&win=3&moves=a1"),
        (&["[GameType \"60,19\"] a1"], "variant=exact&size=19&moves=a1"),
        (&["1. E5 F4 2. G1 A2"], "variant=ultimate&moves=e5,f4,g1,a2"),
    ] {
        for record in records {
            let browser = paste(&server, record);
            assert_eq!(
                browser.address,
                format!("/review?{query}&read=pasted"),
                "{record}: {}",
                browser.page.status()
            );
        }
    }
}

#[test]
fn the_page_says_which_board_it_took_and_can_change_it() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = paste(&server, "h8i9j10");
    assert!(browser.page.text("#reading").starts_with("Read as Gomoku."));
    let page = browser.submit(&browser.page.form("#size").set("size", "19"));
    assert_eq!((page.ids("#board button").len(), page.marks().as_str()), (361, "x:h8 o:i9 x:j10"));
}

#[test]
fn letters_that_may_skip_i_are_explained_and_can_be_read_the_other_way() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = paste(&server, "F10 A1 G10 A3 H10 A5 J10 A7 K10");
    assert!(browser.page.text("#reading").contains("no column I"));
    assert_eq!(
        (browser.page.state().as_str(), browser.page.ids("#board button").len()),
        ("x-won", 361)
    );
    let page = browser.follow("#reading a");
    assert!(page.has("#k10[data-mark=x]") && page.text("#reading").contains("with a column i"));
    assert!(paste(&server, "1. K10 L9").page.has("#j10[data-mark=x]"));
    assert!(paste(&server, "h8 j9").page.has("#j9[data-mark=o]"));
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause_and_kept() {
    let server = Server::start();
    for (record, code, reason) in [
        (
            "Piskvorky 20x20, 7:7, 0\n1,6,1\n20,6,1",
            400,
            "20×20, and ours are square, from 3×3 to 19×19",
        ),
        ("(;SZ[25];B[aa])", 400, "25×25"),
        ("5. 1. 9.", 400, "No moves were found"),
        ("\nb2 </textarea><b>", 400, "Move 2, “<"),
        ("b2 a1 7", 400, "Move 3, “7”"),
        ("1-0", 400, "No moves were found"),
        ("b2 a1 b2", 400, "Move 3, b2, is not legal"),
        ("(;B[hh];W[ii", 400, "cut short"),
        ("(;AB[aa];B[hh])", 400, "places or removes stones"),
        ("(;AB[aa][bb][cc]AW[dd])", 400, "places or removes stones"),
        ("(;B[hh];AW[aa])", 400, "places or removes stones"),
        (&format!("(;AB{})", "[aa:zz]".repeat(9000)), 400, "places or removes stones"),
        ("(;B[hh];B[ii])", 400, "Move 2 of that record"),
        (&"(;".repeat(30_000), 400, "cut short"),
        (&format!("({})", ";".repeat(60_000)), 400, "No moves were found"),
        (&format!("(;{})", "TR[aa:ZZ]".repeat(7000)), 400, "No moves were found"),
        (&"é".repeat(33_000), 413, "the limit is 65536 bytes"),
    ] {
        let page = paste(&server, record).page;
        page.assert_refused(code, reason);
        assert!(
            page.all("#record[aria-invalid]", |field| field.text().collect::<String>()) == [record]
        );
    }
    let long = format!("(;C[{}];B[hh])", "é".repeat(32_000));
    assert_eq!(paste(&server, &long).page.marks(), "x:h8");
}

#[test]
fn ranges_of_points_in_a_record_are_passed_over() {
    let record = format!("(;SZ[15]{};B[hh])", "TR[aa:ZZ]".repeat(7000));
    assert_eq!(paste(&Server::start(), &record).page.marks(), "x:h8");
}

#[test]
fn the_page_says_when_a_record_has_other_rules_or_another_board() {
    let server = Server::with(&["--think-ms", "1"]);
    for (record, note, marks) in [
        ("(;SZ[15]RU[Renju];B[hh])", "Read as Renju.", "x:h8"),
        ("[Rules \"Pente\"] h8", "rules that are not played here", "x:h8"),
        ("(;SZ[15]RU[Standard];B[hh])", "Read as Exact five.", "x:h8"),
        ("Piskvorky 20x20, 7:7, 0\n20,6,1\n2,7,1", "shifted to fit on 19×19", "o:a14 x:s15"),
    ] {
        let mut browser = paste(&server, record);
        assert_eq!(browser.page.marks(), marks);
        while browser.page.has("#analyse-more") {
            browser.follow("#analyse-more");
        }
        assert!(browser.page.text("#reading").contains(note), "{record}");
    }
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_is_read_as_exact_five() {
    let server = Server::with(&["--think-ms", "1"]);
    let page = paste(&server, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8 b1").page;
    assert!(page.text("#reading").starts_with("Read as Exact five.") && page.state() == "playing");
}

#[test]
fn an_exported_game_is_a_file_that_reads_back_with_its_result() {
    let server = Server::with(&["--think-ms", "1"]);
    for (query, file, start) in [
        ("moves=a1,b2,b1,c1,c3,a3&winner=o", "tictactoe-classic.txt", "[Variant"),
        (
            "first=o&variant=ultimate&moves=e5,d4&winner=o&reason=resignation",
            "tictactoe-ultimate.txt",
            "[Variant",
        ),
        (
            "variant=exact&size=15&moves=h8,j9&winner=x&reason=resignation",
            "gomoku.sgf",
            "(;FF[4]GM[4]SZ[15]RU[Standard]RE[B+R]",
        ),
    ] {
        let mut browser = server.open(&format!("/review?{query}&at=1"));
        let saved = browser.follow("#export");
        assert_eq!(
            saved.header("content-disposition"),
            Some(&*format!("attachment; filename=\"{file}\""))
        );
        assert!(saved.html().starts_with(start), "{}", saved.html());
        assert_eq!(paste(&server, saved.html()).address, format!("/review?{query}&read=pasted"));
    }
}

#[test]
fn stones_that_were_set_up_are_nobodys_mistake() {
    let server = Server::start();
    assert!(server.open("/review?moves=b2,b1").page.has("[data-move]"));
    assert!(!paste(&server, "(;SZ[3]AB[bb]AW[ba])").page.has("[data-move], .fault"));
}
