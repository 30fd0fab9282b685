use std::collections::{BTreeSet, HashMap, HashSet};

use super::{
    host::{Events, Host, take_turns},
    storage::race,
};
use crate::{client::Browser, server::Server};

on_each_database!(
    a_class_of_25_plays_three_rounds_to_the_right_standings,
    only_the_host_ends_a_round_removes_a_guest_locks_and_closes,
    a_room_holds_64,
    the_hosts_page_hears_of_every_arrival_and_move,
);

pub fn open_room(host: &Host, game: &str) -> Browser {
    let mut teacher = host.server.open("/games");
    teacher.submit(&teacher.page.form("#open-room").set("preset", game));
    teacher
}

/// They all press at once, half of them at each server.
pub fn class(host: &Host, teacher: &Browser, size: usize) -> Vec<Browser> {
    let arrive = |number: usize| {
        let mut pupil =
            if number.is_multiple_of(2) { host.server.browser() } else { host.elsewhere() };
        pupil.go(&teacher.address);
        pupil
    };
    let mut pupils: Vec<Browser> = (0..size).map(arrive).collect();
    race(pupils.iter().map(|pupil| (pupil.clone(), pupil.page.form("#enter-room"))).collect());
    pupils.retain_mut(|pupil| pupil.reload().has("#badge"));
    pupils
}

/// The host's browser at their own page.
pub fn at_class(teacher: &Browser) -> Browser {
    let mut browser = teacher.clone();
    browser.go(&format!("{}/class", teacher.address));
    browser
}

pub fn go_to_game(pupil: &mut Browser) {
    pupil.reload();
    pupil.follow("#my-game");
}

pub fn standings(browser: &mut Browser) -> Vec<(String, u32)> {
    let text = |element: scraper::ElementRef| element.text().collect::<String>();
    let page = browser.reload();
    let points =
        page.all(".standings li > b", |it| it.attr("data-figure").unwrap().parse().unwrap());
    page.all(".standings .badge", text).into_iter().zip(points).collect()
}

fn a_class_of_25_plays_three_rounds_to_the_right_standings(mut host: Host) {
    let mut teacher = open_room(&host, "3x3");
    let pupils = class(&host, &teacher, 25);
    let mut points: HashMap<String, u32> =
        pupils.iter().map(|pupil| (pupil.page.text("#badge"), 0)).collect();
    assert_eq!(points.len(), 25);
    let (mut met, mut as_x) = (HashSet::new(), HashMap::<String, u32>::new());
    for round in 0..3 {
        let start = teacher.reload().form("#start-round");
        for _twice in 0..2 {
            assert!(
                teacher.submit(&start).status().contains(&format!("Round {}: 0 of 13", round + 1))
            );
        }
        let mut tables: HashMap<String, Vec<(String, Browser)>> = HashMap::new();
        for mut pupil in pupils.clone() {
            let badge = pupil.reload().text("#badge");
            let is_x = pupil.follow("#my-game").status().contains("You are X");
            *as_x.entry(badge.clone()).or_default() += u32::from(is_x);
            let table = tables.entry(pupil.address.clone()).or_default();
            table.insert(if is_x { 0 } else { table.len() }, (badge, pupil));
        }
        for (number, table) in tables.into_values().enumerate() {
            let (badges, mut players): (Vec<_>, Vec<_>) = table.into_iter().unzip();
            assert!(met.insert(badges.iter().cloned().collect::<BTreeSet<_>>()));
            let earned = if let [alone] = &mut players[..] {
                let ending = alone.play_to_the_end().status();
                assert!(ending.contains("Computer"));
                [
                    2 * u32::from(ending.contains("You win"))
                        + u32::from(alone.page.state() == "draw"),
                    0,
                ]
            } else {
                let (moves, earned) = [
                    ("a1 a2 b1 b2 c1", [2, 0]),
                    ("a1 a2 b1 b2 c3 c2", [0, 2]),
                    ("b2 a1 c1 a3 a2 c2 b1 b3 c3", [1, 1]),
                ][number % 3];
                take_turns(players.as_mut_slice().try_into().unwrap(), moves);
                earned
            };
            badges
                .iter()
                .zip(earned)
                .for_each(|(badge, earned)| *points.get_mut(badge).unwrap() += earned);
            // A rematch is only for fun.
            players.iter_mut().for_each(|player| assert_eq!(player.press("#rematch").code, 200));
            assert_eq!(players.last().unwrap().page.state(), "playing");
        }
        host.server.restart();
        let shown = standings(&mut teacher);
        assert!(shown.is_sorted_by(|above, below| above.1 >= below.1));
        assert_eq!(HashMap::from_iter(shown), points);
    }
    assert!(as_x.values().all(|games| (1..=2).contains(games)), "{as_x:?}");
}

fn only_the_host_ends_a_round_removes_a_guest_locks_and_closes(host: Host) {
    let mut teacher = open_room(&host, "vanishing");
    teacher.press("#start-round").assert_refused(422, "Nobody has joined");
    let mut pupils: Vec<Browser> = (0..4).flat_map(|_| class(&host, &teacher, 1)).collect();
    teacher.press("#start-round");
    for control in ["#start-round", "#end-round", "#lock-room", "#close-room"] {
        pupils[1].submit(&teacher.page.form(control)).assert_refused(403, "Only the host");
    }
    let remove = at_class(&teacher).page.form("#remove-0");
    pupils[1].clone().submit(&remove).assert_refused(403, "Only the host");
    teacher.press("#start-round").assert_refused(422, "End the round first");
    let mut late = class(&host, &teacher, 1).remove(0);
    assert!(late.page.status().contains("Wait for the next round") && !late.page.has("#my-game"));

    let mut games: Vec<Browser> = pupils.clone();
    games.iter_mut().for_each(go_to_game);
    let watcher = host.server.open(&games[0].address).page;
    assert!(!watcher.has("#ask-seat") && !games[0].page.has("#claim-win"));
    at_class(&teacher).press("#remove-0");
    assert!(games[1].reload().status().contains("The host removed X. You win!"));
    games[1].press("#rematch").assert_refused(422, "The host removed X");
    assert!(games[0].reload().status().contains("The host has removed you."));
    pupils[0].reload();
    pupils[0].press("#enter-room").assert_refused(422, "The host has removed you");

    teacher.press("#end-in-draws");
    assert!(games[2].reload().status().contains("The host stopped this game. The round is over."));
    assert_eq!(Vec::from_iter(standings(&mut teacher).into_iter().map(|row| row.1)), [2, 1, 1, 0]);
    for _twice in 0..2 {
        teacher.press("#lock-room");
    }
    assert!(class(&host, &teacher, 1).is_empty());
    teacher.press("#start-round");
    assert!(late.reload().has("#my-game"));
    games[2].reload();
    assert!(games[2].follow("#my-game").status().contains("Round 2."));

    teacher.press("#unlock-room");
    assert_eq!(class(&host, &teacher, 1).len(), 1);
    teacher.press("#close-room");
    assert!(late.reload().status().contains("This room is closed") && late.page.has(".standings"));
    assert!(games[2].reload().status().contains("The tournament is over"));
}

fn a_room_holds_64(host: Host) {
    let mut teacher = open_room(&host, "gomoku");
    let pupils = class(&host, &teacher, 66);
    assert_eq!(
        HashSet::<_>::from_iter(pupils.iter().map(|pupil| pupil.page.text("#badge"))).len(),
        64
    );
    assert!(host.server.open(&teacher.address).page.status().contains("The room is full"));
    assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 32);
}

fn the_hosts_page_hears_of_every_arrival_and_move(host: Host) {
    let mut teacher = open_room(&host, "3x3");
    let mut events = Events::open(&teacher).unwrap();
    let mut hear_until = |teacher: &mut Browser, selector: &str| {
        events.until(|_| teacher.reload().has(selector));
    };
    let mut pupils = class(&host, &teacher, 2);
    hear_until(&mut teacher, ".arrivals li:nth-child(2)");
    let mut waiting = pupils[1].clone();
    let wait = std::thread::spawn(move || waiting.follow("#wait").has("#my-game"));
    teacher.press("#start-round");
    assert!(wait.join().unwrap());

    pupils.iter_mut().for_each(go_to_game);
    let status = teacher.page.status();
    take_turns(pupils.as_mut_slice().try_into().unwrap(), "b2 a1");
    hear_until(&mut teacher, ".tiles circle");
    assert_eq!(teacher.page.status(), status);
}

#[test]
fn the_next_round_stops_a_rematch_and_allows_no_other() {
    let host = Host::sqlite();
    let mut teacher = open_room(&host, "3x3");
    let mut pupils = class(&host, &teacher, 2);
    teacher.press("#start-round");
    pupils.iter_mut().for_each(go_to_game);
    pupils[0].press("#resign");
    pupils.iter_mut().for_each(|pupil| assert_eq!(pupil.press("#rematch").code, 200));
    teacher.press("#start-round");
    let page = pupils[1].reload();
    assert_eq!(page.text("#status strong"), "Next round!");
    assert!(page.playable().is_empty() && page.has("#my-game"));
    pupils[1].press("#rematch").assert_refused(422, "The round is over");
    assert_eq!(Vec::from_iter(standings(&mut teacher).into_iter().map(|row| row.1)), [2, 0]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_press_whose_commit_is_slow_is_not_called_lost() {
    let host = Host::postgres();
    let teacher = open_room(&host, "3x3");
    let mut pupil = host.server.open(&teacher.address);
    host.execute(
        "CREATE FUNCTION dawdle() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(5); RETURN NULL; END' LANGUAGE plpgsql; \
         CREATE CONSTRAINT TRIGGER slow AFTER UPDATE ON rooms INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    pupil.press("#enter-room").assert_refused(503, "your press may have been saved");
}

#[test]
fn a_code_is_read_as_children_type_it_and_looking_enters_nobody() {
    let host = Host::sqlite();
    let mut teacher = host.server.open("/games");
    let form = teacher.page.form("#open-room");
    let (code, address) = (teacher.submit(&form).text("#room-code"), teacher.address.clone());
    teacher.submit(&form);
    assert_eq!(teacher.address, address);
    let wide = code
        .chars()
        .map(|c| char::from_u32(c as u32 + 0xfee0).filter(|_| c != ' ').unwrap_or('\u{3000}'));
    let mut pupil = host.server.open("/games");
    let field = pupil.page.form("#code");
    let link = format!("{}{address}.", host.server.url);
    for typed in
        [code.to_lowercase(), format!(" {} ", code.replace(' ', "-")), wide.collect(), link]
    {
        assert!(pupil.submit(&field.clone().set("code", &typed)).has("#enter-room"), "{typed}");
    }
    assert!(
        pupil.go(&format!("/r/{}/", code.to_lowercase().replace(' ', "%20"))).has("#enter-room")
    );
    assert!(teacher.reload().status().contains("Waiting for players"));
    for (typed, reason) in [
        ("", "Type the room’s code"),
        ("<b>hello", "“<b>hello” is not"),
        ("bcdfgh", "no code has B in it"),
        ("CCC CCC", "no room CCC CCC"),
    ] {
        let page = pupil.submit(&field.clone().set("code", typed));
        page.assert_refused(404, reason);
        assert_eq!(page.ids("[autofocus][aria-invalid]:not([value])"), ["code"]);
    }
}

#[test]
fn guessing_is_limited_but_right_codes_and_those_inside_are_not() {
    let host = Host::sqlite();
    let mut teacher = open_room(&host, "3x3");
    let code_of = |server: &Server, path: &str| server.browser().send("GET", path, "").code;
    assert!((0..300).all(|_| code_of(&host.server, &teacher.address) == 200));
    let mut pupil = class(&host, &teacher, 1).remove(0);
    let allowed = (0..400).take_while(|_| code_of(&host.server, "/r/CCCCCC") == 404).count();
    assert!((200..250).contains(&allowed), "{allowed}");
    // One guess may be forgiven between the two.
    let is_refused = |_| {
        [code_of(&host.server, "/r/CCCCCC"), code_of(&host.server, &teacher.address)] == [429; 2]
    };
    assert!((0..3).any(is_refused));
    assert_eq!([teacher.reload().code, pupil.reload().code], [200, 200]);
}
