use std::thread;

use super::host::{Events, Host};

on_each_database!(
    a_stream_tells_the_version_now_and_after_each_change,
    the_wait_link_answers_with_the_next_move_or_one_already_made,
);

fn a_stream_tells_the_version_now_and_after_each_change(host: Host) {
    let [mut x, o] = host.pair("");
    let mut events = Events::open(&o).unwrap();
    events.reach(&o);
    x.play("b2");
    events.reach(&x);
}

fn the_wait_link_answers_with_the_next_move_or_one_already_made(host: Host) {
    let [mut x, mut o] = host.pair("");
    let mut late = o.clone();
    let waiting = thread::spawn(move || o.follow("#wait").marks());
    thread::sleep(std::time::Duration::from_millis(200));
    assert!(!waiting.is_finished());
    x.play("b2");
    assert_eq!(waiting.join().unwrap(), "x:b2");
    assert_eq!(late.follow("#wait").marks(), "x:b2");
    assert_eq!(late.address, x.address);
}

#[test]
fn the_wait_link_gives_the_same_board_back_when_nothing_happens() {
    let host = Host::sqlite();
    let [_, mut o] = host.pair("");
    let before = o.page.status();
    assert_eq!(o.follow("#wait").status(), before);
}
