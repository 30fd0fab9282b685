//! Boards of stones follow the clubs: row 1 is at the bottom, and the sides are Black and White.

use crate::{client::Browser, pasted::paste, server::Server};

fn download(browser: &mut Browser) -> String {
    browser.clone().follow("#export").html().to_owned()
}

#[test]
fn row_1_is_at_the_bottom_of_stones_and_at_the_top_of_marks() {
    let server = Server::start();
    for (settings, first, last) in [
        ("size=15", "a15", "o1"),
        ("size=9&variant=exact", "a9", "i1"),
        ("variant=renju", "a15", "o1"),
        ("size=8", "a1", "h8"),
        ("size=15&variant=misere", "a1", "o15"),
        ("variant=ultimate", "a1", "i9"),
    ] {
        let page = server.open(&format!("/new?{settings}")).page;
        let squares = page.ids("#board button");
        assert_eq!([&squares[0], squares.last().unwrap()], [first, last], "{settings}");
        let diagram = page.all(".diagram", |pre| pre.text().collect::<String>()).concat();
        assert_eq!(diagram.lines().nth(1).unwrap().split_whitespace().next(), Some(&first[1..]));
    }
    let mut browser = server.open("/new?size=15&opponent=human");
    let page = browser.play("a1 h1 b2 i1 c3 j1 d4 k1 e5");
    assert_eq!(page.attr(".strike path", "d"), "M0 14L4 10");
    assert!(
        browser
            .type_move("lines c3")
            .status()
            .contains("from the top right: e5 Black, d4 Black, b2 Black, a1 Black.")
    );
}

#[test]
fn the_sides_are_black_and_white_in_every_language() {
    let server = Server::with(&["--think-ms", "1"]);
    for (lang, black, white) in [
        ("en", "Black", "White"),
        ("es", "Negro", "Blanco"),
        ("pt", "Preto", "Branco"),
        ("fr", "Noir", "Blanc"),
        ("de", "Schwarz", "Weiß"),
        ("ar", "الأسود", "الأبيض"),
        ("zh", "黑方", "白方"),
        ("zh-Hant", "黑方", "白方"),
    ] {
        let mut browser = server.open(&format!("/new?size=15&opponent=human&lang={lang}"));
        let mut said = vec![
            browser.play("h8").status(),
            browser.page.text("#score"),
            browser.page.text("#h8"),
        ];
        assert!(said[0].contains(black) && said[0].contains(white), "{said:?}");
        said.push(browser.press("#h8").status());
        said.push(browser.type_move(black).status());
        assert!(said[4].contains("h8"), "{said:?}");
        said.push(browser.play("a1 i8 a3 j8 a5 k8 a7 l8").status());
        said.extend(
            ["#status", "#result", ".record"]
                .map(|part| browser.clone().follow("#review").text(part)),
        );
        said.push(browser.go("/puzzles/gomoku/1").status());
        for text in said {
            assert!(
                !text
                    .split(|c: char| !c.is_ascii_alphabetic())
                    .any(|word| word == "X" || (word == "O" && lang != "pt")),
                "{text}"
            );
        }
    }
}

#[test]
fn sgf_and_psq_count_from_the_top() {
    let server = Server::with(&["--think-ms", "1"]);
    for (record, marks) in [
        ("(;SZ[15];B[hh];W[ig])", "x:h8 o:i9"),
        ("(;B[hh];W[ig])", "x:h8 o:i9"),
        ("(;SZ[19]AB[aa]AW[as])", "o:a1 x:a19"),
        ("(;SZ[7];B[aa])", "x:a1"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n", "x:h8 o:i9"),
        ("Piskvorky 20x20, 0:0, 0\n10,10,0\n1,20,0\n", "o:a1 x:j11"),
    ] {
        assert_eq!(paste(&server, record).page.marks(), marks, "{record}");
    }
    assert!(download(&mut server.open("/review?size=15&moves=h8,i9")).contains(";B[hh];W[ig]"));
}

#[test]
fn a_review_numbers_its_stones_unless_told_not_to() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open("/review?size=15&moves=h8,i9");
    assert_eq!(browser.page.attr("#i9", "data-number"), "2");
    assert!(!browser.follow("#numbers").has("[data-number]"));
    assert!(!browser.follow("#step-back").has("[data-number]"));
    assert!(browser.follow("#numbers").has("[data-number]"));
}

#[test]
fn a_records_names_are_text_for_whoever_pasted_it_and_for_nobody_else() {
    let server = Server::with(&["--think-ms", "1"]);
    for (record, names) in [
        ("(;SZ[15]PB[<b>A\\]&]PW[白 棋];B[hh];W[ig])", "Black <b>A]& White 白 棋"),
        ("[Black \"First\"] [White \"?\"] 1. h8 i9", "Black First"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\none.exe\ntwo.zip\n-1\n",
            "Black one.exe White two.zip",
        ),
    ] {
        let mut reader = server.open("/review");
        assert_eq!(
            reader.submit(&reader.page.form("#record").set("record", record)).text("#players"),
            names
        );
        assert_eq!(reader.follow("#step-back").text("#players"), names);
        assert!(download(&mut reader).contains("PB["));
        assert!(!reader.page.text(".shared").contains("players"));
        let mut other = server.open("/");
        assert!(
            !other.go(&reader.address).has("#players")
                && !server.open(&reader.address).page.has("#players")
        );
    }
}

#[test]
fn a_colour_is_one_press_from_gomokus_card_and_stays_with_that_game() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open("/boards");
    let page = browser.follow(".starts a[href$='side=o&size=15']");
    assert!(page.status().starts_with("You are White. Computer played h8."), "{}", page.status());
    browser.play("a1");
    assert_eq!(browser.go("/boards").attr("a.face", "href"), "/new");
}
