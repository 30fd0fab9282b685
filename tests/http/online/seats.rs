//! Seats that move between browsers.

use super::host::{Host, take_turns};
use crate::client::Browser;

on_each_database!(
    a_seat_moves_by_its_link_once_and_only_at_a_press,
    a_lost_seat_is_recovered_by_consent_and_can_be_asked_back,
    nobody_gains_a_seat_without_the_link_or_consent,
    asking_cannot_pester,
);

fn link_of(player: &Browser) -> String {
    player.page.attr("#seat-link", "href").strip_prefix(&player.origin).unwrap().to_owned()
}

fn watcher(host: &Host, player: &Browser) -> Browser {
    let mut watcher = host.elsewhere();
    watcher.go(&player.address);
    watcher
}

fn a_seat_moves_by_its_link_once_and_only_at_a_press(host: Host) {
    let [mut phone, mut o] = host.pair("");
    let link = link_of(&phone);
    let secret = link.rsplit('/').next().unwrap();
    let mut shown = phone.clone();
    assert!(
        shown.go(&link).text("#seat-link").ends_with(&link) && shown.page.has(".shared-link svg")
    );

    let mut laptop = host.elsewhere();
    assert!(laptop.go(&format!("{link}.")).has("#claim"));
    for seen in [&shown.address, o.page.html(), watcher(&host, &o).page.html()] {
        assert!(!seen.contains(secret));
    }
    phone.play("b2");

    let twice = laptop.page.form("#claim");
    for _ in 0..2 {
        assert!(laptop.submit(&twice).status().starts_with("Your game is here now. You are X."));
    }
    assert_eq!(laptop.address, phone.address);
    assert!(laptop.go(&link).has("#resign"), "the link leads its taker to the game");
    assert!(o.reload().status().starts_with("X has moved to another browser."));
    assert!(phone.reload().status().starts_with("Your game as X has moved to another browser."));
    assert!(phone.clone().go("/games").text(".games a").contains("has moved"));
    take_turns(&mut [laptop.clone(), o], "a1");
    assert!(laptop.go("/").has("#waiting-games"));
    phone.reload();
    phone.press("#c3").assert_refused(422, "You are watching");
    phone.go(&link).assert_refused(422, "That private link has been used");
    phone.go(&link[..link.len() - 1]).assert_refused(422, "cut short");

    // The old link stays dead when the seat comes back.
    laptop.follow("#waiting-games");
    phone.go(&link_of(&laptop));
    phone.press("#claim");
    assert_ne!(link_of(&phone), link);
    phone.play("c3");
}

fn a_lost_seat_is_recovered_by_consent_and_can_be_asked_back(host: Host) {
    let [mut x, mut chat_app] = host.pair("");
    x.play("b2");
    let mut own = watcher(&host, &x);
    assert!(own.press("#ask-seat").status().starts_with("You asked to be O."));
    assert!(x.reload().status().starts_with("Someone asks to be O."));
    x.press("#grant-seat");
    own.reload();
    assert_eq!(own.play("a1").marks(), "o:a1 x:b2");

    assert_eq!(chat_app.reload().text("#ask-seat"), "Ask to be O");
    chat_app.press("#ask-seat");
    // A move from a page that has not shown the request is played, and then shows it.
    x.reload();
    assert!(x.play("c3").status().contains("Someone asks to be O."));
    x.press("#grant-seat");
    assert!(chat_app.reload().has("#resign") && !own.reload().has("#resign"));
    assert!(own.page.status().starts_with("The other player gave O to somebody who asked for it."));
}

fn nobody_gains_a_seat_without_the_link_or_consent(host: Host) {
    let [mut x, mut o] = host.pair("");
    let mut stranger = watcher(&host, &x);
    let form = x.page.form("#resign");
    let press = |name: &str| form.clone().set("do", name);
    stranger.submit(&press("claim")).assert_refused(422, "private link");
    stranger
        .clone()
        .go(&format!("{}/seat/{}", x.address, "a".repeat(26)))
        .assert_refused(422, "private link");
    assert!(!stranger.clone().go(&format!("{}/seat", x.address)).has(".shared"));
    assert!(!o.clone().go(&link_of(&x)).has("#claim"));

    stranger.press("#ask-seat");
    let grant = o.reload().form("#grant-seat");
    stranger.submit(&grant).assert_refused(422, "You are watching");
    x.submit(&grant).assert_refused(422, "Only the other player");
    assert!(x.reload().status().starts_with("Someone asks to play in your place."));
    x.play("b2");
    o.submit(&grant).assert_refused(422, "no longer stands");
    assert!(!stranger.reload().has("#resign"));
    assert!(
        stranger.page.status().contains("declined. Try again in 5 minutes.")
            && stranger.page.has("[data-refresh-in]")
    );
}

fn asking_cannot_pester(host: Host) {
    let [x, mut o] = host.pair("");
    let mut first = watcher(&host, &x);
    first.press("#ask-seat");
    watcher(&host, &x).press("#ask-other-seat").assert_refused(422, "an offer already");
    o.reload();
    o.press("#decline");
    assert!(first.reload().status().contains("said no. The last request was declined."));
    for mut asker in [first, watcher(&host, &x)] {
        asker.press("#ask-seat").assert_refused(422, "Try again in 5 minutes");
    }
}

#[test]
fn two_private_links_in_two_tabs_each_take_their_own_seat() {
    let host = Host::sqlite();
    let mut laptop = host.elsewhere();
    let tabs = [(); 2].map(|()| laptop.go(&link_of(&host.pair("")[0])).form("#claim"));
    for tab in &tabs {
        assert!(laptop.submit(tab).status().starts_with("Your game is here now."));
    }
}

#[test]
fn an_invitation_welcomes_the_friend_and_says_which_game_it_is() {
    let host = Host::sqlite();
    let inviter = host.invite("size=15");
    let page = watcher(&host, &inviter).page;
    assert!(page.status().starts_with("A friend wants to play with you. You are White."));
    assert_eq!(page.text("#invited-to summary"), "Gomoku 5 in a row wins, and so does 6.");
    assert!(!page.has("#typed-move") && !page.html().contains("atching"));
    assert_eq!(page.attr("[property='og:title']", "content"), "Play Gomoku with me");
    assert!(host.elsewhere().go(&link_of(&inviter)).has("#claim"));
}

#[test]
fn a_request_for_the_wrong_seat_is_withdrawn_and_the_right_one_asked_for_at_once() {
    let host = Host::sqlite();
    let [mut x, _] = host.pair("");
    let mut asker = watcher(&host, &x);
    asker.press("[name=seat][value=x]");
    let withdraw = asker.page.form("#withdraw");
    x.submit(&withdraw).assert_refused(422, "");
    for _ in 0..2 {
        assert!(asker.submit(&withdraw).status().contains("was withdrawn"));
    }
    assert!(asker.press("[name=seat][value=o]").status().contains("You asked to be O"));
}

#[test]
fn a_seat_that_moves_before_the_friend_joins_leaves_the_invitation_as_it_was() {
    let host = Host::sqlite();
    let mut old = host.invite("");
    let join = watcher(&host, &old).page.form("#join");
    let mut new = host.elsewhere();
    new.go(&link_of(&old));
    new.press("#claim");
    assert!(!old.reload().has("#join") && old.page.status().contains("has moved"));
    old.submit(&join).assert_refused(422, "watching");
    let mut friend = watcher(&host, &old);
    assert!(friend.page.status().starts_with("A friend wants to play with you."));
    assert!(friend.press("#join").status().starts_with("You joined."));
}

#[test]
fn an_offer_of_a_rematch_and_a_request_for_a_seat_are_told_at_home_and_under_online() {
    let host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    x.reload();
    x.press("#resign");
    let told = |player: &Browser| {
        let mut player = player.clone();
        player.go("/").has("#waiting-games").then(|| {
            [player.page.text("#waiting-games"), player.go("/games").text(".games .urgent .state")]
        })
    };
    assert_eq!(told(&o), None);
    x.press("#rematch");
    assert_eq!(
        told(&o).unwrap(),
        [
            "An online game awaits your answer".into(),
            format!("{} offers a rematch.", o.page.other())
        ]
    );
    assert_eq!(told(&x), None);
    o.reload();
    o.press("#decline");
    watcher(&host, &x).press("[name=seat][value=o]");
    assert_eq!(told(&x).unwrap(), ["An online game awaits your answer", "Someone asks to be O."]);
}

#[test]
fn a_watcher_goes_back_from_a_review_to_the_match() {
    let host = Host::sqlite();
    let [mut x, _] = host.pair("");
    x.reload();
    x.play("b2");
    x.press("#resign");
    let mut onlooker = watcher(&host, &x);
    onlooker.follow("#review");
    assert_eq!(onlooker.follow("#step-back").attr(".corner", "href"), x.address);
}
