//! A room's private links: the host's, and each badge's.

use super::{
    class_page::{labels, save_labels},
    host::{Host, take_turns},
    rooms::{at_class, go_to_game},
    storage::race,
    tournaments::{X_WINS, at_their_game, points, room_of},
};
use crate::client::Browser;

on_each_database!(
    the_host_link_makes_a_host_until_it_is_replaced,
    a_badge_moves_once_with_its_points_and_its_game,
);

fn badge_link(teacher: &Browser, position: usize) -> String {
    at_class(teacher).press(&format!("#new-device-{position}")).attr("#badge-link", "href")
}

/// Opens a link that may name another server.
fn visit(browser: &mut Browser, link: &str) {
    browser.go(&link[link.find("/r/").unwrap()..]);
}

fn the_host_link_makes_a_host_until_it_is_replaced(host: Host) {
    let (mut teacher, _) = room_of(&host, 4);
    let link = at_class(&teacher).page.attr("#host-link", "href");
    assert!(!teacher.reload().html().contains(link.rsplit('/').next().unwrap()));
    let mut school = host.elsewhere();
    visit(&mut school, &link);
    school.clone().go(&format!("{}/class", teacher.address)).assert_refused(403, "Only the host");
    assert!(school.press("#take-host").has("#room-code"));
    assert!(school.clone().go("/games").has(".own-room"));

    race([&teacher, &school].map(|it| (it.clone(), it.page.form("#start-round"))).into());
    assert!(teacher.reload().status().contains("Round 1: 0 of 2"));

    let printed = badge_link(&teacher, 1);
    let renewed = at_class(&school).press("#replace-host-link").attr("#host-link", "href");
    teacher.press("#end-in-draws").assert_refused(403, "Only the host");
    visit(&mut teacher, &link);
    assert!(teacher.page.status().contains("has been replaced") && !teacher.page.has("#take-host"));
    visit(&mut teacher, &printed);
    assert!(!teacher.page.has("#take-badge"));
    visit(&mut teacher, &renewed);
    assert!(teacher.press("#take-host").has("#end-round"));
}

fn a_badge_moves_once_with_its_points_and_its_game(host: Host) {
    let (mut teacher, mut pupils) = room_of(&host, 2);
    save_labels(&mut at_class(&teacher), &["kept"]);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    teacher.reload();
    teacher.press("#start-round");
    let mut before = at_their_game(&pupils, [0, 1]);
    take_turns(&mut before, "b2");

    let mut tablet = host.elsewhere();
    tablet.go(&teacher.address);
    assert_eq!(tablet.press("#enter-room").text("#badge"), "Orange Cat");
    let (link, mut late) = (badge_link(&teacher, 1), host.elsewhere());
    visit(&mut late, &link);
    visit(&mut tablet, &link);
    let take = tablet.page.form("#take-badge");
    for _twice in 0..2 {
        assert_eq!(tablet.submit(&take).text("#badge"), "Red Fox");
    }
    assert!(late.press("#take-badge").status().contains("That link has been used"));
    assert_eq!(points(&mut teacher), ["Red Fox 2", "Blue Owl 0"]);
    assert_eq!(labels(&at_class(&teacher).page), ["kept", ""]);

    go_to_game(&mut tablet);
    assert_eq!(tablet.play("a1").marks(), "o:a1 x:b2");
    assert!(before[1].reload().playable().is_empty());
    assert!(!pupils[0].reload().has("#badge"));
    assert_ne!(badge_link(&teacher, 1), link);
}

#[test]
fn the_printed_sheet_gives_a_class_its_badges_back_and_a_shared_tablet_erases_no_result() {
    let host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 30);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    teacher.press("#end-in-draws");
    let sheet = at_class(&teacher).press("#badge-sheet").clone();
    let links = sheet.all(".slips a", |link| link.attr("href").unwrap().to_owned());
    assert_eq!((links.len(), sheet.all(".slips .qr", |_| ()).len()), (30, 30));
    // Each takes the tablet that their neighbour had.
    for (index, link) in links.iter().enumerate() {
        let mut tablet = pupils[(index + 1) % 30].clone();
        visit(&mut tablet, link);
        assert_eq!(tablet.press("#take-badge").text("#badge"), pupils[index].page.text("#badge"));
    }
    assert_eq!(points(&mut teacher)[0], "Red Fox 2");
    assert_eq!(teacher.press("#start-round").all(".tiles li", |_| ()).len(), 15);
}

#[test]
fn a_host_cannot_take_a_badge_by_trying_its_link_and_a_short_link_says_so() {
    let host = Host::sqlite();
    let (mut teacher, _) = room_of(&host, 1);
    let link = badge_link(&teacher, 1);
    visit(&mut teacher, &link);
    assert!(!teacher.page.has("#take-badge"));
    assert_eq!(host.server.open(&link[..link.len() - 3]).page.code, 422);
    assert!(host.server.open(&link).page.has("#take-badge"));
}
