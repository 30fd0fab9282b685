//! The host's own page: labels, and the results that carry them.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::{
    host::{Host, take_turns},
    rooms::at_class,
    tournaments::{X_WINS, at_their_game, room_of},
};
use crate::{
    client::{Browser, Page},
    server::Server,
};

on_each_database!(labels_are_kept_as_text_and_only_a_host_sees_them);

/// Types into the fields of the first guests, and saves.
pub fn save_labels<'a>(class: &'a mut Browser, labels: &[&str]) -> &'a Page {
    let mut form = class.page.form("#save-labels");
    for (position, label) in (1..).zip(labels) {
        form = form.set(&class.page.attr(&format!("#label-{position}"), "name"), label);
    }
    class.submit(&form)
}

pub fn labels(page: &Page) -> Vec<String> {
    page.all(".pupil input[id]", |field| field.attr("value").unwrap().to_owned())
}

fn label_column(file: &Page) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(&file.bytes[..]);
    let column = reader.headers().unwrap().iter().position(|name| name == "label").unwrap();
    reader.records().map(|row| row.unwrap()[column].to_owned()).collect()
}

#[test]
fn going_to_the_projector_saves_the_labels() {
    let host = Host::sqlite();
    let (teacher, _) = room_of(&host, 1);
    let mut class = at_class(&teacher);
    let form = class.page.form("#projector").set(&class.page.attr("#label-1", "name"), "Ana");
    assert!(class.submit(&form).has("#room-code"));
    assert_eq!(labels(&at_class(&teacher).page), ["Ana"]);
}

fn labels_are_kept_as_text_and_only_a_host_sees_them(mut host: Host) {
    let (mut teacher, pupils) = room_of(&host, 2);
    let typed = ["\"><b>secret</b>, 1", "secret 李明 مريم 👩‍🎓"];
    assert_eq!(save_labels(&mut at_class(&teacher), &typed).status(), "The labels are saved.");
    host.server.restart();
    assert_eq!(labels(&at_class(&teacher).page), typed);

    teacher.press("#start-round");
    let mut players = at_their_game(&pupils, [0, 1]);
    take_turns(&mut players, X_WINS);
    let room = teacher.address.clone();
    assert_eq!(label_column(at_class(&teacher).follow("#results-1")), typed);
    let for_all = ["", "/tournaments/1", "/results.csv", "/tournaments/1/results.csv"];
    for mut visitor in [pupils[0].clone(), host.elsewhere()] {
        for path in for_all.map(|path| format!("{room}{path}")).iter().chain([&players[0].address])
        {
            let page = visitor.go(path);
            assert!(page.code == 200 && !page.html().contains("secret"), "{path}");
        }
        for path in ["/class", "/class/badges", "/class/badges/0", "/results.xlsx"] {
            visitor.go(&format!("{room}{path}")).assert_refused(403, "Only the host");
        }
        visitor
            .submit(&at_class(&teacher).page.form("#save-labels"))
            .assert_refused(403, "Only the host");
    }
    for shown_to_others in ["", "/tournaments/1", "/class/badges"] {
        assert!(!teacher.go(&format!("{room}{shown_to_others}")).html().contains("secret"));
    }
}

#[test]
fn a_label_is_tidied_and_one_that_is_too_long_loses_nothing() {
    let host = Host::sqlite();
    let (teacher, _) = room_of(&host, 3);
    let (longest, too_long) = ("語".repeat(40), "語".repeat(41));
    let mut class = at_class(&teacher);
    let page = save_labels(&mut class, &["\u{feff} one\u{a0}\ttwo\0\r\n", &too_long, &longest]);
    page.assert_refused(422, "The label for Blue Owl is over 40 characters");
    assert_eq!(labels(page), ["one two", &too_long, &longest]);
    assert_eq!(page.ids("[autofocus][aria-invalid]"), ["label-2"]);
    assert_eq!(labels(&at_class(&teacher).page), ["one two", "", &longest]);
}

#[test]
fn an_older_page_keeps_another_hosts_labels_and_any_button_saves_what_was_typed() {
    let host = Host::sqlite();
    let (teacher, _) = room_of(&host, 3);
    let mut older = at_class(&teacher);
    save_labels(&mut at_class(&teacher), &["first"]);
    older.submit(&older.page.form("#new-device-3").set("label-0", "").set("label-1", "second"));
    assert!(older.page.has("#badge-link"));
    let mut class = at_class(&teacher);
    assert_eq!(labels(&class.page), ["first", "second", ""]);
    assert_eq!(labels(save_labels(&mut class, &[""])), ["", "second", ""]);
}

#[test]
fn no_label_is_a_formula_in_the_csv() {
    let host = Host::sqlite();
    let (mut teacher, _) = room_of(&host, 6);
    teacher.press("#start-round");
    let mut class = at_class(&teacher);
    save_labels(&mut class, &["=1+1", "\t+1", "-1", "＠sum", "a;=1", "a-b"]);
    let expected = ["'=1+1", "'+1", "'-1", "'＠sum", "a;'=1", "a-b"];
    assert_eq!(label_column(class.follow("#results-1")), expected);
}

#[test]
fn no_label_or_private_link_reaches_the_log() {
    let mut host = Host { server: Server::logging(&["--log-level", "debug"]), ..Host::sqlite() };
    let (teacher, _) = room_of(&host, 1);
    let mut class = at_class(&teacher);
    save_labels(&mut class, &["secret"]);
    save_labels(&mut class, &[&"secret".repeat(9)]);
    let link = class.page.attr("#host-link", "href");
    host.server.open(&link).press("#take-host");
    let log = host.server.stop_and_read_log();
    assert!(log.contains("/class"), "{log}");
    assert!(!log.contains("secret") && !log.contains(link.rsplit('/').next().unwrap()));
}

#[test]
fn the_workbook_has_a_sheet_for_each_tournament_in_the_hosts_language() {
    let host = Host::sqlite();
    let (mut teacher, pupils) = room_of(&host, 2);
    teacher.press("#start-round");
    take_turns(&mut at_their_game(&pupils, [0, 1]), X_WINS);
    for button in ["#close-room", "#play-again", "#start-round"] {
        teacher.press(button);
    }
    save_labels(&mut at_class(&teacher), &["=1+1", "007"]);
    let open = |language: &str| {
        let mut class = at_class(&teacher).with_header("accept-language", language);
        Xlsx::new(Cursor::new(class.follow("#workbook").bytes.clone())).unwrap()
    };
    for language in ["en", "es", "pt", "fr", "ar", "zh", "zh-Hant"] {
        assert_eq!(open(language).sheet_names().len(), 2);
    }
    let mut workbook = open("de");
    let name = workbook.sheet_names()[0].clone();
    assert!(name.starts_with("Turnier 1 ("), "{name}");
    assert!(workbook.worksheet_formula(&name).unwrap().is_empty());
    let sheet = workbook.worksheet_range(&name).unwrap();
    let rows: Vec<&[Data]> = sheet.rows().collect();
    let text = |text: &str| Data::String(text.to_owned());
    assert_eq!((rows.len(), rows[0].len()), (3, 7));
    assert_eq!((&rows[0][0], &rows[0][3]), (&text("Platz"), &text("Punkte")));
    assert_eq!(rows[1][2..5], [text("=1+1"), Data::Float(2.0), Data::Float(0.0)]);
    assert_eq!((&rows[2][2], &rows[2][5]), (&text("007"), &rows[1][1]));
}
