use crate::{
    online::host::{Host, take_turns},
    server::Server,
};

const SIX: &str = "b1 a1 c3 c1 b2 a3";

#[test]
fn the_fourth_mark_removes_the_oldest_which_is_faded_and_cannot_be_played_on() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=vanishing&opponent=human&size=9&win=4");
    let page = browser.play(SIX);
    assert_eq!(
        (page.ids("[data-fading]"), page.text("#b1")),
        (vec!["b1".into()], "b1, X, vanishes next".into())
    );
    assert!(page.status().ends_with("X on b1 vanishes next."));
    browser.press("#b1").assert_refused(422, "b1 is not free yet");

    // It would make a line, were b1 still there.
    let page = browser.play("b3");
    assert_eq!(
        (page.state().as_str(), page.marks().as_str()),
        ("playing", "o:a1 o:c1 x:b2 o:a3 x:b3 x:c3")
    );
    assert!(
        page.status().contains("X played b3. X on b1 vanished. O’s turn. O on a1 vanishes next.")
    );
    assert_eq!(browser.press("#undo").ids("[data-fading]"), ["b1"]);
    assert_eq!(browser.press("#redo").ids("[data-fading]"), ["a1"]);
    assert!(browser.press("#hint").status().contains("b1 blocks X’s line"));
    assert_eq!(browser.play("a2 b1").state(), "x-won");
    assert!(browser.follow("#review").text("#turning-point").contains("turning point"));
}

#[test]
fn after_100_moves_it_is_a_draw() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=vanishing&opponent=human");
    for (index, square) in "a1 b1 c1 a2 b2 c2 c3".split(' ').cycle().take(100).enumerate() {
        assert_eq!(browser.page.state(), "playing", "move {index}");
        browser.play(square);
    }
    assert!(browser.page.status().contains("A draw: 100 moves."));
    assert_eq!(browser.page.score(), [0, 0, 1]);
    assert_eq!(browser.follow("#review").state(), "draw");
}

#[test]
fn hints_beat_hard_in_seven_turns_and_hard_wins_when_it_starts() {
    let server = Server::start();
    let mut browser = server.open("/new?variant=vanishing");
    assert!(!browser.page.status().contains("unbeatable"));
    for _ in 0..7 {
        let hinted = browser.press("#hint").attr("[data-hint]", "id");
        browser.play(&hinted);
    }
    assert_eq!(browser.page.state(), "x-won");
    assert!(!browser.go("/boards").has(".cards .beaten .spoken"));
    browser.go("/new?variant=vanishing&first=o");
    assert_eq!(browser.play_to_the_end().state(), "o-won");
    for level in ["easy", "medium"] {
        browser.go(&format!("/new?variant=vanishing&level={level}"));
        assert!(browser.play_to_the_end().ids("#board [data-mark]").len() <= 6);
    }
}

#[test]
fn the_review_is_exact_and_a_pasted_game_is_recognised() {
    let mut browser = Server::start().open("/review?variant=vanishing");
    assert_eq!(browser.page.ids("[data-value=win]"), ["b1", "a2", "c2", "b3"]);
    assert!(browser.page.text("#b1").ends_with("win in 7"));

    let server = Server::start();
    browser = server.open("/review");
    let form = browser.page.form("#record").set("record", &format!("{SIX} b3 b1"));
    assert!(browser.submit(&form).text("#reading").contains("Vanishing"));
    browser.go("/minimax?variant=vanishing").assert_refused(400, "without Vanishing");
}

#[test]
fn it_is_played_online() {
    let host = Host::sqlite();
    let mut players = host.pair("variant=vanishing");
    take_turns(&mut players, &format!("{SIX} b3 a2 b1"));
    assert_eq!(players.map(|player| player.page.state()), ["x-won", "x-won"]);
}
