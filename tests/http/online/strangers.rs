use std::{collections::HashMap, thread};

use super::{
    host::{Host, MINUTE},
    storage::race,
};
use crate::client::Browser;

on_each_database!(
    when_50_press_at_once_each_ends_up_in_exactly_one_game,
    one_who_waits_plays_the_computer_and_is_told_of_an_arrival,
    nobody_is_paired_who_has_left_or_with_themselves,
    an_old_place_or_opponent_is_given_up_and_so_is_the_wait_of_one_who_invites,
    a_silent_stranger_is_warned_and_then_loses,
);

pub fn look_for(mut browser: Browser, game: &str) -> Browser {
    let form = browser.go("/games").form("#find-opponent").set("preset", game);
    browser.submit(&form);
    browser
}

fn an_old_place_or_opponent_is_given_up_and_so_is_the_wait_of_one_who_invites(mut host: Host) {
    let mut gone = look_for(host.server.browser(), "3x3");
    host.skip(12 * MINUTE);
    assert!(!gone.go("/").has("#queue"));

    look_for(host.elsewhere(), "3x3").press("#invite");
    assert!(look_for(host.server.browser(), "3x3").page.has("#wait"));
    let mut let_down = look_for(host.elsewhere(), "3x3");
    let old_game = let_down.page.attr("#my-game", "href");
    host.skip(2 * MINUTE);
    let_down = look_for(let_down, "3x3");
    assert!(let_down.page.has("#wait"));
    let_down.go(&old_game);
    assert!(let_down.go("/").has("#queue"));
}

fn when_50_press_at_once_each_ends_up_in_exactly_one_game(host: Host) {
    let mut visitors: Vec<Browser> =
        (0..25).flat_map(|_| [host.server.browser(), host.elsewhere()]).collect();
    let mut presses = Vec::new();
    for visitor in &mut visitors {
        let form = visitor.go("/games").form("#find-opponent").set("preset", "ultimate");
        presses.extend([(visitor.clone(), form.clone()), (visitor.clone(), form)]);
    }
    assert_eq!(race(presses), 100);
    let mut games: HashMap<String, Vec<bool>> = HashMap::new();
    for visitor in &mut visitors {
        let listed =
            visitor.go("/games").all(".games a", |link| link.attr("href").unwrap().to_owned());
        assert_eq!(listed, [visitor.go("/queue/ultimate").attr("#my-game", "href")]);
        let is_x = visitor.follow("#my-game").status().contains("You are X");
        games.entry(listed.concat()).or_default().push(is_x);
    }
    assert!(
        games.len() == 25 && games.values().all(|sides| sides.len() == 2 && sides[0] != sides[1])
    );
}

fn one_who_waits_plays_the_computer_and_is_told_of_an_arrival(mut host: Host) {
    let mut first = look_for(host.server.browser(), "3x3");
    assert!(first.page.status().contains("Nobody else is waiting") && first.page.has("#invite"));
    assert!(!look_for(host.elsewhere(), "gomoku").page.has("#my-game"));
    host.server.restart();
    first.reload();
    let mut waiting = first.clone();
    let wait = thread::spawn(move || waiting.follow("#wait").has("#my-game"));
    assert!(first.follow("#meanwhile").has("#queue"));
    assert!(first.play("a1").has("#queue"));

    let mut second = look_for(host.elsewhere(), "3x3");
    assert!(wait.join().unwrap());
    assert!(first.play("c3").text("title").contains("Somebody is here"));
    first.follow("#my-game");
    second.follow("#my-game");
    assert_eq!(first.address, second.address);
    assert_eq!(first.play("b2").marks(), second.reload().marks());
    assert!(!first.clone().go("/").has("#queue"));

    let mut watcher = host.server.open(&second.address);
    assert!(!watcher.page.has("#ask-seat"));
    watcher.send("POST", &second.address, "v=2&seat=o").assert_refused(422, "nobody can take over");
}

fn nobody_is_paired_who_has_left_or_with_themselves(mut host: Host) {
    let first = look_for(host.server.browser(), "3x3");
    let mut first = look_for(first, "3x3");
    assert!(first.page.has("#wait"));
    assert!(first.press("#cancel").status().contains("not waiting"));
    let second = look_for(host.elsewhere(), "3x3");
    assert!(second.page.has("#wait"));
    let mut second = look_for(second, "gomoku");
    assert!(look_for(host.server.browser(), "3x3").page.has("#wait"));

    host.skip(2 * MINUTE);
    let mut third = look_for(host.server.browser(), "gomoku");
    for path in ["/", "/new", "/queue/gomoku", "/live?page=/queue/gomoku"] {
        second.clone().send("HEAD", path, "");
    }
    assert!(third.reload().has("#wait"));
    assert_eq!(second.reload().attr("#my-game", "href"), third.reload().attr("#my-game", "href"));
    assert!(
        third.submit(&second.go("/games").form("#find-opponent").set("preset", "chess")).code
            == 422
    );
}

fn a_silent_stranger_is_warned_and_then_loses(mut host: Host) {
    let [mut x, mut o] =
        [host.server.browser(), host.elsewhere()].map(|browser| look_for(browser, "3x3"));
    x.reload();
    assert!(
        x.follow("#my-game").html().contains("http-equiv=\"refresh\"") && !x.page.has("#more-time")
    );
    let claim = o.follow("#my-game").form("#resign").set("do", "claim-win");
    host.skip(2 * MINUTE);
    assert!(x.reload().status().contains("Still there?") && !o.reload().has("#claim-win"));
    o.submit(&claim).assert_refused(422, "taken too long");
    assert!(x.press("#more-time").status().contains("You have two more minutes"));
    host.skip(5 * MINUTE / 2);
    assert!(!x.reload().has("#more-time, #claim-win"));
    assert!(x.page.status().starts_with("Move now"));
    o.reload();
    assert!(o.press("#claim-win").status().contains("X ran out of time. You win!"));
    assert_eq!(x.reload().state(), "o-won");
    assert!(o.press("#find-opponent").has("#wait"));
    assert!(!host.pair("")[0].page.has("[data-refresh-in], noscript"));
}

#[test]
fn one_who_gives_up_and_invites_just_after_being_paired_goes_to_that_game() {
    let host = Host::sqlite();
    let mut first = look_for(host.server.browser(), "3x3");
    let second = look_for(host.server.browser(), "3x3");
    assert!(first.press("#invite").status().contains("You have an opponent"));
    assert_eq!(first.address, second.page.attr("#my-game", "href"));
    assert_eq!(first.go("/").all("#calls a", |_| ()).len(), 1);
}
