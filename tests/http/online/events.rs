use std::{io::Write, net::TcpStream, thread, time::Duration};

use super::host::{Events, Host};

on_each_database!(
    a_stream_tells_the_version_now_and_after_each_change,
    a_move_whose_sender_leaves_at_once_still_wakes_the_opponent,
    the_wait_link_answers_with_the_next_move_or_one_already_made,
);

fn a_stream_tells_the_version_now_and_after_each_change(host: Host) {
    let [mut x, o] = host.pair("");
    let mut events = Events::open(&o).unwrap();
    events.reach(&o);
    x.play("b2");
    events.reach(&x);
}

fn a_move_whose_sender_leaves_at_once_still_wakes_the_opponent(host: Host) {
    for micros in (0..3000).step_by(100) {
        let [x, mut o] = host.pair("");
        let mut events = Events::open(&o).unwrap();
        let (body, cookie) = (x.page.form("#b2").body(), x.cookie.unwrap());
        let head = format!("host: test\r\ncookie: {cookie}\r\ncontent-length: {}", body.len());
        let mut socket = TcpStream::connect(x.origin.trim_start_matches("http://")).unwrap();
        socket
            .write_all(format!("POST {} HTTP/1.1\r\n{head}\r\n\r\n{body}", x.address).as_bytes())
            .unwrap();
        thread::sleep(Duration::from_micros(micros));
        drop(socket);
        o.reload();
        events.reach(&o);
    }
}

fn the_wait_link_answers_with_the_next_move_or_one_already_made(host: Host) {
    let [mut x, mut o] = host.pair("");
    let mut late = o.clone();
    let waiting = thread::spawn(move || o.follow("#wait").marks());
    thread::sleep(Duration::from_millis(200));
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
