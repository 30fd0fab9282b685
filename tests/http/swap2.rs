//! Swap2 on one screen, and against the computer.

use crate::{client::Page, server::Server};

pub fn choices(page: &Page) -> String {
    page.ids("#choices button").join(" ")
}

/// White's moves and Black's, after h8, a1 and i8. Black wins.
pub const BLACK_WINS: &str = "a3 j8 a5 k8 a7 l8";

#[test]
fn two_players_are_asked_one_thing_at_a_time_and_their_score_follows_them() {
    let server = Server::start();
    let mut browser = server.open("/new?size=15&opening=swap2&opponent=human&first=o");
    assert!(
        browser.page.status().contains("Place a black stone.") && choices(&browser.page).is_empty()
    );
    assert!(
        browser
            .play("h8")
            .status()
            .starts_with("Player 1 put a black stone on h8. Place a white stone.")
    );
    let page = browser.play("a1 i8");
    assert!(
        page.status().contains("Choose your colour. Player 2’s turn.")
            && page.playable().is_empty()
    );
    assert_eq!(choices(page), "choose-black choose-white place-two");
    browser.press("#b2").assert_refused(422, "Choose a colour first.");
    browser.press("#hint").assert_refused(422, "Hints begin once");

    assert!(
        browser.press("#choose-black").status().starts_with("Player 2 chose Black. White’s turn.")
    );
    let page = browser.play(BLACK_WINS);
    assert_eq!((page.score(), page.text("#score")), ([1, 0, 0], "Player 1 0 – 1 Player 2".into()));

    let page = browser.follow("#restart");
    assert!(
        page.status().contains("Player 2’s turn.")
            && page.text("#score") == "Player 1 0 – 1 Player 2"
    );
    browser.play("h8 a1 i8");
    let second_choice = browser.page.form("#place-two");
    assert!(browser.press("#place-two").status().contains("Place a white stone."));
    assert_eq!(choices(browser.play("a3 j8")), "choose-black choose-white");
    let again = second_choice.set("v", &browser.page.attr("[name=v]", "value"));
    browser.submit(&again).assert_refused(422, "cannot be chosen now");
    for (button, score) in
        [("#choose-white", [0, 1, 0]), ("#undo", [1, 0, 0]), ("#redo", [0, 1, 0])]
    {
        let page = browser.press(button);
        assert_eq!((page.score(), page.text("#score")), (score, "Player 1 0 – 1 Player 2".into()));
    }
}

#[test]
fn the_computer_chooses_by_the_position_and_undo_takes_back_a_turn_of_the_persons() {
    let server = Server::with(&["--think-ms", "20"]);
    let mut browser = server.open("/boards");
    browser.follow(".starts a[href*=swap2]");
    let page = browser.play("h8 a1 i9");
    assert!(
        page.status().contains("Computer chose Black. You are White. Your turn."),
        "{}",
        page.status()
    );
    assert_eq!(browser.play("b2").ids("#board [data-mark]").len(), 5);
    assert!(browser.press("#undo").status().contains("Your turn."));
    assert!(
        browser
            .press("#undo")
            .status()
            .starts_with("Took back i9. The choice is taken back. Place a black stone.")
    );

    let page = browser.follow("#restart").clone();
    assert_eq!(page.marks(), "");
    let page = browser.play("a1 h8 o1");
    assert!(
        page.status().contains("Computer chose White. You are Black. Computer played"),
        "{}",
        page.status()
    );
    assert_eq!(page.ids("#board [data-mark=o]").len(), 2);
}

#[test]
fn the_computer_opens_and_a_saved_game_keeps_its_choices() {
    let server = Server::with(&["--think-ms", "20"]);
    let mut browser = server.open("/new?variant=renju&opening=swap2");
    let opening = browser.follow("#other-opener").marks();
    assert_eq!((opening.matches("x:").count(), opening.matches("o:").count()), (2, 1));
    let page = browser.press("#choose-white");
    assert!(page.marks() == opening && page.status().starts_with("You chose White. Your turn."));
    assert_eq!(choices(browser.press("#undo")), "choose-black choose-white place-two");
    let marks = browser.press("#choose-black").marks();
    assert_eq!(marks.matches("o:").count(), 2);

    browser.go("/new");
    browser.play("b2");
    let page = browser.press("#resume");
    assert!(
        page.marks() == marks
            && page.attr("#board", "data-turn") == "x"
            && !page.playable().is_empty()
    );
}

#[test]
fn the_score_and_the_star_go_to_the_person_whatever_their_colour() {
    let server = Server::start();
    let mut browser = server.open("/new?size=15&opening=swap2&level=easy");
    // Easy takes Black, and seldom blocks.
    let won = (0..40).find(|_| {
        browser.follow("#restart");
        browser.play("h8 a1 i9");
        for square in ["a2", "a3", "a4", "a5"] {
            browser.press(&format!("#{square}"));
        }
        browser.page.state() == "o-won"
    });
    assert!(won.is_some() && browser.page.status().contains("You win!"));
    assert!(browser.page.status().contains("A star for Easy."));
    let [computer, own, _] = browser.page.score();
    assert_eq!((own, browser.follow("#restart").score()), (1, [1, computer, 0]));
}

#[test]
fn it_is_only_for_five_in_a_row_on_a_large_board() {
    let server = Server::start();
    for settings in [
        "opening=swap2",
        "size=14&opening=swap2",
        "size=15&win=6&opening=swap2",
        "size=15&variant=misere&opening=swap2",
        "size=15&opening=pro",
    ] {
        server.open(&format!("/new?{settings}")).page.assert_refused(400, "“opening” must be");
    }
    let mut browser = server.open("/new?size=19&opening=swap2");
    browser.play("j10");
    assert!(
        browser
            .go("/boards")
            .all("a.face", |card| card.attr("href").unwrap().contains("swap2"))
            .iter()
            .all(|has| !has)
    );
}
