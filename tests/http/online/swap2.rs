//! Swap2 between friends: all that is a player's follows them to their colour.

use std::time::Duration;

use super::host::{Host, MINUTE};
use crate::{
    client::Browser,
    swap2::{BLACK_WINS, choices},
};

on_each_database!(the_clock_the_badge_and_the_score_follow_the_player);

fn pair(host: &Host, preset: &str) -> [Browser; 2] {
    let (mut opener, mut other) = (host.server.open("/games"), host.elsewhere());
    opener.submit(
        &opener
            .page
            .form("#invite")
            .set("preset", preset)
            .set("clock", "10")
            .set("opening", "swap2"),
    );
    other.go(&opener.address);
    other.press("#join");
    opener.reload();
    [opener, other]
}

/// The player's colour, and the whole minutes that they have.
fn seat(player: &mut Browser) -> (String, u64) {
    let side = player.reload().attr("#game", "data-side");
    let ms: u64 = player.page.attr("#clock", &format!("data-{side}")).parse().unwrap();
    (side, (ms + 20_000) / 60_000)
}

fn the_clock_the_badge_and_the_score_follow_the_player(mut host: Host) {
    let [mut opener, mut other] = pair(&host, "exact");
    let name = opener.page.other();
    assert!(other.page.playable().is_empty());
    assert!(
        choices(opener.play("h8 a1 i8")).is_empty()
            && opener.page.status().contains(&format!("{name}’s turn."))
    );
    other.reload();
    other.press("#place-two");
    host.skip(3 * MINUTE);
    other.play("a3 j8");
    host.skip(MINUTE);
    assert_eq!(choices(opener.reload()), "choose-black choose-white");
    let choice = opener.page.form("#choose-white");
    for _ in 0..2 {
        assert!(opener.submit(&choice).status().starts_with("You chose White. Your turn."));
    }
    assert_eq!([seat(&mut opener), seat(&mut other)], [("o".into(), 9), ("x".into(), 7)]);
    assert_eq!(opener.page.other(), name);

    let mut players = [opener, other];
    for (index, square) in BLACK_WINS.split(' ').skip(2).enumerate() {
        players[index % 2].reload();
        players[index % 2].play(square);
    }
    let [opener, other] = &mut players;
    assert!(other.page.status().contains("You win!") && other.page.score() == [1, 0, 0]);
    other.press("#rematch");
    opener.reload();
    opener.press("#accept");
    assert!(other.reload().status().contains("You place the first stones. Place a black stone."));
    assert!(other.page.text("#score").starts_with("You 1 – 0"));
    assert!(opener.go("/games").text(".games").contains("You trail 0 – 1"));
}

#[test]
fn a_take_back_undoes_the_askers_last_step_and_can_give_the_colours_back() {
    let mut host = Host::sqlite();
    let [mut opener, mut other] = pair(&host, "gomoku");
    opener.play("h8 a1 i8");
    other.reload();
    other.press("#choose-black");
    assert!(opener.reload().status().contains("chose Black. You are White. Your turn."));
    opener.play("a3");
    other.reload();
    assert!(
        other
            .press("#ask-takeback")
            .status()
            .contains("You ask to choose again. The reply, a3, goes too.")
    );
    host.skip(Duration::from_secs(120));
    opener.reload();
    assert_eq!(opener.press("#accept").marks(), "o:a1 x:h8 x:i8");
    assert_eq!([seat(&mut opener), seat(&mut other)], [("x".into(), 10), ("o".into(), 8)]);
    assert!(
        other.page.status().starts_with("The choice is taken back.")
            && other.page.has("#place-two")
    );
}

#[test]
fn it_is_refused_where_it_cannot_be_had_unless_the_page_picked_it_by_itself() {
    let host = Host::sqlite();
    let mut visitor = host.server.open("/games");
    let forms = [("#invite", "3x3"), ("#open-room", "gomoku")];
    for form in
        forms.map(|(way, game)| visitor.page.form(way).set("preset", game).set("opening", "swap2"))
    {
        visitor.submit(&form).assert_refused(422, "Swap2 is for inviting a friend");
    }
    visitor.go("/new?size=15&opening=swap2");
    visitor.play("h8");
    let form = visitor.go("/games").form("#invite").set("preset", "3x3").set("opening", "swap2");
    assert!(visitor.submit(&form).status().contains("You are X."));
}
