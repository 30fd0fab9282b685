//! One kind of offer: a takeback, a draw, a rematch, another game or a seat.

use super::{
    calls::strangers,
    host::{Host, MINUTE, take_turns},
    rooms::{class, open_room},
};
use crate::client::{Browser, Form};

on_each_database!(an_evening_of_several_games_keeps_one_score_and_each_games_rules);

fn offer_game(player: &Browser, preset: &str) -> Form {
    player.page.form("#change-game").set("preset", preset)
}

/// Each kind in turn: X and O, the one who asks, and the press that asks. O is to answer.
fn each_kind(host: &Host) -> Vec<([Browser; 2], Browser, Form)> {
    let set_up = |button: &str| {
        let mut players = host.pair("");
        take_turns(
            &mut players,
            if ["#rematch", "#change-game"].contains(&button) { "a1 a2 b1 b2 c1" } else { "a1 a2" },
        );
        let asker = if button == "#ask-seat" {
            host.server.open(&players[0].address)
        } else {
            players[0].clone()
        };
        let form = if button == "#change-game" {
            offer_game(&asker, "gomoku")
        } else {
            asker.page.form(button)
        };
        (players, asker, form)
    };
    ["#ask-takeback", "#offer-draw", "#rematch", "#change-game", "#ask-seat"].map(set_up).into()
}

/// The same press from the page as it is now.
fn again(asker: &mut Browser, form: &Form) -> Form {
    form.clone().set("v", &asker.reload().attr("[name=v]", "value"))
}

#[test]
fn every_kind_is_shown_alike_and_yes_accepts_only_the_one_that_was_on_the_screen() {
    let host = Host::sqlite();
    for ([_, mut o], mut asker, ask) in each_kind(&host) {
        assert_eq!(asker.submit(&ask).ids("#offer button"), ["withdraw"], "{ask:?}");
        assert_eq!(o.reload().ids("#offer button"), ["decline", "accept"]);
        let said = o.page.text("#offer-text");
        assert!(o.page.status().starts_with(said.split('.').next().unwrap()), "{said}");
        assert!(!host.server.open(&o.address).page.has("#offer, #accept, #decline"));
        let yes = o.page.form("#accept");
        assert_eq!(asker.submit(&yes).code, 422);

        assert!(asker.press("#withdraw").status().starts_with("The offer was withdrawn."));
        let ask = again(&mut asker, &ask);
        asker.submit(&ask);
        o.submit(&yes).assert_refused(422, "no longer stands");
        assert!(!o.press("#accept").has("#offer") && o.page.code == 200);
    }
}

#[test]
fn whoever_was_refused_has_to_wait() {
    let mut host = Host::sqlite();
    for ([_, mut o], mut asker, ask) in each_kind(&host) {
        asker.submit(&ask);
        o.reload();
        assert!(o.press("#decline").status().starts_with("You said no."));
        let ask = again(&mut asker, &ask);
        asker.submit(&ask).assert_refused(422, "Try again in");
        host.skip(5 * MINUTE);
        assert!(asker.submit(&ask).has("#withdraw"));
    }
}

#[test]
fn a_takeback_undoes_the_askers_last_move_and_any_reply() {
    let host = Host::sqlite();
    let mut players = host.pair("");
    players[0].press("#ask-takeback").assert_refused(422, "no move to take back");
    for (moves, square) in [("b2 a1 c3", "c3"), ("c1 a3", "c1")] {
        take_turns(&mut players, moves);
        let [x, o] = &mut players;
        let next_move = o.page.form("#b3");
        assert!(
            x.press("#ask-takeback")
                .status()
                .starts_with(&format!("You ask to take back {square}."))
        );
        o.reload();
        assert_eq!(o.press("#accept").marks(), "o:a1 x:b2");
        o.submit(&next_move).assert_refused(409, "took a move back");
        assert!(x.reload().status().ends_with("Your turn."));
    }
}

#[test]
fn a_move_or_the_end_of_the_game_lapses_a_takeback_and_a_draw() {
    let host = Host::sqlite();
    for (ask, then) in
        [("#ask-takeback", "#a1"), ("#offer-draw", "#a1"), ("#offer-draw", "#resign")]
    {
        let [mut x, mut o] = host.pair("");
        x.play("b2");
        o.reload();
        x.press(ask);
        let yes = o.clone().reload().form("#accept");
        assert!(!o.press(then).has("#offer") && o.page.code == 200);
        o.submit(&yes).assert_refused(422, "no longer stands");
    }
}

#[test]
fn a_watchers_request_and_a_players_offer_do_not_block_each_other() {
    let host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    x.press("#resign");
    x.press("#rematch");
    let mut new_phone = host.server.open(&o.address);
    new_phone.press("[name=seat][value=o]");
    assert!(x.reload().text("#offer-text").starts_with("Someone asks to be O."));
    x.press("#accept");
    assert!(!o.reload().has("#accept"));
    new_phone.reload();
    assert_eq!(new_phone.press("#accept").state(), "playing");
}

#[test]
fn strangers_can_agree_a_draw_but_take_nothing_back_and_a_room_has_neither() {
    let host = Host::sqlite();
    let mut players = strangers(&host);
    take_turns(&mut players, "b2 a1");
    let [x, o] = &mut players;
    assert!(!x.page.has("#ask-takeback, #react-1"));
    let draw = x.page.form("#offer-draw");
    x.submit(&draw.clone().set("do", "ask-takeback"))
        .assert_refused(422, "only for a game with a friend");
    x.press("#offer-draw");
    // Pressed before the offer was seen, it is a Yes all the same.
    assert_eq!((o.press("#offer-draw").state().as_str(), o.page.score()), ("draw", [0, 0, 1]));
    assert!(o.page.has("#find-opponent:not(.primary)") && !o.page.has("#change-game"));
    assert_eq!(o.follow("#review").attr("#result", "data-reason"), "agreement");

    let mut teacher = open_room(&host, "3x3");
    let mut pupils = class(&host, &teacher, 2);
    teacher.reload();
    teacher.press("#start-round");
    pupils[0].reload();
    assert!(!pupils[0].follow("#my-game").has("#offer-draw, #ask-takeback, #react-1"));
    let draw = pupils[0].page.form("#resign").set("do", "offer-draw");
    pupils[0].submit(&draw).assert_refused(422, "played out");
}

fn an_evening_of_several_games_keeps_one_score_and_each_games_rules(host: Host) {
    let mut players = host.pair("");
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    let [x, o] = &mut players;
    o.submit(&offer_game(o, "gomoku"));
    assert_eq!(
        x.reload().text("#offer-text"),
        format!("{} offers to play Gomoku.", x.page.other())
    );
    assert!(
        x.press("#accept")
            .status()
            .starts_with("The next game is on. You are Black. White’s turn. Gomoku:")
    );
    o.reload();
    take_turns(&mut players, "h8 a1 h9 a2 h10 a3 h11 a5 h12");
    let [x, o] = &mut players;
    x.submit(&offer_game(x, "ultimate"));
    o.reload();
    assert_eq!((o.press("#accept").score(), o.page.ids("#board button").len()), ([1, 1, 0], 81));

    let games = o.follow("#series").all(".listed .note", |note| note.text().collect::<String>());
    assert!(games[0].contains("Gomoku") && games[1].contains("3×3"), "{games:?}");
    assert_eq!(o.clone().follow(".listed li:last-child a").state(), "x-won");
    assert_eq!(o.follow(".listed a").ids("#board button").len(), 225);
}
