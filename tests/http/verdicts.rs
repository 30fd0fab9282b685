//! Reviews of boards that are searched, not solved.

use crate::{client::Browser, server::Server};

const GAME_A: &str = "/review?size=15&moves=h8,g8,f7,i7,f9,f8,e9,d9,e7,g7,g6,e8,d8,f6,f5,h7,c7,b6,d5,d7,e4,j7,\
                      k7,b8,c6,b7,b5,c5,d3,c2,c4,b10,b9,a6,f3,g2,e6,b3,e3,e5,g3,c3,h3";
const GAME_B: &str = "/review?variant=ultimate&moves=e5,f4,g1,a2,c6,g7,b3,f8,h4,f3,i7,g2,c5,h6,d9,a9,c8,g4,b1,\
                      f1,i2,i5,i4,i1,i3,g8,b4,f2,i6,g9,c7,h2,e4,g3,c9,b2,f6,c2";

/// Follows the analysis to its end, and gives the blamed move's number and the better square.
fn verdict(browser: &mut Browser) -> [String; 2] {
    for _ in 0..200 {
        if !browser.page.has("#analyse-more") {
            return ["data-move", "data-better"]
                .map(|name| browser.page.attr("#turning-point", name));
        }
        assert!(browser.page.has("progress") && !browser.page.has("[data-move], #try-again"));
        browser.follow("#analyse-more");
    }
    panic!("the analysis goes round in a circle");
}

#[test]
fn a_game_has_one_verdict_whatever_the_think_time_or_the_step_and_steps_need_no_more() {
    let verdicts = [("1", ""), ("60000", "&at=7")].map(|(ms, step)| {
        let server = Server::with(&["--think-ms", ms]);
        let mut browser = server.open(&format!("{GAME_A}{step}"));
        assert_eq!(browser.page.has("#analyse-more"), ms == "1");
        let found = verdict(&mut browser);
        assert_eq!(browser.page.attr(".chart .share", "d").matches('L').count(), 44);
        for at in [0, 20, 42] {
            assert_eq!(
                server.open(&format!("{GAME_A}&at={at}")).page.attr("#turning-point", "data-move"),
                found[0]
            );
        }
        found
    });
    assert!(verdicts[0] == verdicts[1] && !verdicts[0][1].is_empty(), "{verdicts:?}");
}

#[test]
fn the_better_square_survives_its_own_pages() {
    let server = Server::start();
    for game in [GAME_A, GAME_B] {
        let mut browser = server.open(game);
        let [number, better] = verdict(&mut browser);
        assert!(number != "37" && !better.is_empty());
        browser.follow("#turning-point a");
        verdict(&mut browser);
        assert!(!browser.page.has(&format!("#{better}[data-value=loss]")));
        browser.press(&format!("#{better}"));
        while browser.page.has("#analyse-more") {
            browser.follow("#analyse-more");
        }
        assert!(!browser.page.has("[data-value=win]"), "{game}");
    }
}

#[test]
fn a_move_that_loses_to_a_long_attack_is_not_advised() {
    let server = Server::start();
    let mut browser = server.open(
        "/review?size=15&moves=h8,h7,i6,j8,i7,j6,i5,i4,i9,i8,j9,k9,m6,k8,l8,k6,k10,j5,l7,j7,j4,l5,m4,h9",
    );
    // At move 15, j4 looks level but loses in 35 plies.
    let [number, better] = verdict(&mut browser);
    assert!(number == "15" && better != "j4", "{number} {better}");
    assert!(browser.follow("#turning-point a").text("#line-3").starts_with("Black, 5%, j4"));
}

/// Follows the analysis to its end, and gives the numbers of the moves that are marked.
fn marked_moves(browser: &mut Browser) -> Vec<String> {
    verdict(browser);
    browser.page.all(".fault button", |button| button.attr("value").unwrap().to_owned())
}

#[test]
fn an_ignored_three_is_blamed_and_the_list_agrees_also_after_a_deeper_search() {
    let server = Server::start();
    for moves in ["h8,i8,h9,i9,h10,i10,h11,h12,h7", "h8,h9,i8,i9,j8,a1,k8,l8,g8"] {
        let mut browser = server.open(&format!("/review?size=15&moves={moves}"));
        let [number, better] = verdict(&mut browser);
        assert_eq!((number.as_str(), marked_moves(&mut browser)), ("6", vec!["6".to_owned()]));
        for link in ["#turning-point a", "#deeper"] {
            browser.follow(link);
            while browser.page.has("#analyse-more") {
                browser.follow("#analyse-more");
            }
            assert_eq!(verdict(&mut browser), ["6", &better]);
            assert!(browser.page.text("#line-1 b") == better && !browser.page.has("#line-1 .loss"));
        }
    }
}

#[test]
fn an_ignored_three_is_blamed_even_if_the_first_replies_lose_by_a_long_line() {
    let server = Server::start();
    for replies in ["g7 f6 e5 d4", "a1 o1 a15 o15", "h6 i6 j6 k6", "i8 j8 k8 l8", "f8 e8 d8 c8"] {
        let turns = (8..).zip(replies.split(' ')).map(|(row, reply)| format!("h{row},{reply},"));
        let mut browser =
            server.open(&format!("/review?size=15&moves={}h12", turns.collect::<String>()));
        let [number, better] = verdict(&mut browser);
        assert!(
            number == "6" && ["h7", "h11"].contains(&better.as_str()),
            "{replies}: {number} {better}"
        );
        assert_eq!(browser.follow("#turning-point a").text("#line-1 b"), better);
    }
}

#[test]
fn every_blunder_is_marked_and_the_one_that_was_punished_is_blamed() {
    let server = Server::start();
    // O ignores a three at move 6, X lets it go, and O ignores it again.
    let mut browser = server.open("/review?size=15&moves=h8,h9,i8,i9,j8,a1,o1,a3,k8,l8,g8");
    assert_eq!(marked_moves(&mut browser), ["6", "7", "8"]);
    assert_eq!(verdict(&mut browser)[0], "8");
}

#[test]
fn the_winners_blunder_is_marked_but_decided_nothing() {
    let server = Server::start();
    let mut browser = server.open("/review?size=15&moves=h8,h9,i8,i9,j8,a1&winner=o&reason=time");
    assert_eq!(marked_moves(&mut browser), ["6"]);
    assert_eq!(browser.page.text("#turning-point"), "No move lost this game.");
}

#[test]
fn an_even_game_blames_nobody() {
    let server = Server::start();
    let mut browser = server.open("/review?variant=ultimate&moves=e5,d4");
    assert_eq!(verdict(&mut browser), ["", ""]);
    assert_eq!(browser.page.text("#turning-point"), "The game is not over yet.");
}

#[test]
fn after_a_loss_the_review_opens_where_the_game_was_lost() {
    let server = Server::start();
    let mut browser = server.open("/");
    assert_eq!(browser.play("a1 b1 c3").ids(".offers > .button"), ["where-lost", "next-step"]);
    let page = browser.follow("#where-lost");
    assert_eq!(page.attr("#turning-point", "data-move"), "5");
    assert_eq!((page.marks().split(' ').count(), page.ids("[data-hint]")), (4, vec!["a3".into()]));
}

#[test]
fn a_game_that_was_lost_from_the_start_still_names_a_move_to_try_again() {
    let server = Server::with(&["--think-ms", "60000"]);
    for query in ["size=4&win=3&moves=b2,a1,c2,d2,a2", "size=6&win=3&moves=c3,a1,d3,e3,b3"] {
        let mut browser = server.open(&format!("/review?{query}"));
        let [number, better] = verdict(&mut browser);
        assert!(["2", "4"].contains(&number.as_str()) && !better.is_empty(), "{query}");
        assert!(browser.page.text("#turning-point").contains("lost from the start"), "{query}");
        assert_eq!(browser.press("#try-again").state(), "playing");
    }
}

#[test]
fn a_best_line_is_played_through_and_leads_back_to_the_game() {
    let server = Server::start();
    let mut browser = server.open(&format!("{GAME_B}&at=6"));
    verdict(&mut browser);
    let line = browser.page.text("#line-2 [dir=ltr]");
    browser.follow("#line-2");
    for (step, square) in line.split(' ').enumerate() {
        assert!(
            browser.page.status().starts_with(&format!("Move {}, not from the game", step + 7))
        );
        assert!(browser.page.status().contains(&format!("tries {square}.")), "{line}");
        browser.follow("#step-forward");
    }
    assert!(browser.follow(".note a[rel=nofollow]").status().contains("of 38"));
}

#[test]
fn a_deeper_search_takes_its_own_requests_and_leaves_the_verdict_alone() {
    let server = Server::with(&["--think-ms", "1"]);
    let mut browser = server.open(&format!("{GAME_B}&at=6"));
    let (before, listed) = (verdict(&mut browser), browser.page.text(".options ol"));
    assert_eq!(browser.follow("#deeper").text("#deeper"), "Searching deeper…");
    while browser.page.has("#analyse-more") {
        browser.follow("#analyse-more");
    }
    assert!(browser.page.status().contains("Searched deeper."));
    assert_eq!(verdict(&mut browser), before);
    assert_ne!(browser.page.text(".options ol"), listed);
}
