use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use super::host::{Events, Host};
use crate::{
    client::Browser,
    deadline::{DEADLINE, eventually},
};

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

/// Sends a request, and does not wait for its answer.
fn dispatch(browser: &Browser, line: &str, body: &str) -> TcpStream {
    let cookie = browser.cookie.as_ref().unwrap();
    let head = format!("host: test\r\ncookie: {cookie}\r\ncontent-length: {}", body.len());
    let mut socket = TcpStream::connect(browser.origin.trim_start_matches("http://")).unwrap();
    socket.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
    socket
}

/// Each sender stays a little longer than the last, so on any machine some leave in mid-commit.
fn a_move_whose_sender_leaves_at_once_still_wakes_the_opponent(host: Host) {
    let stays = std::iter::successors(Some(Duration::from_micros(20)), |stay| Some(*stay * 5 / 4));
    let lands = |stay: &Duration| {
        let [x, mut o] = host.pair("");
        let mut events = Events::open(&o).unwrap();
        events.reach(&o);
        let socket = dispatch(&x, &format!("POST {}", x.address), &x.page.form("#b2").body());
        thread::sleep(*stay);
        drop(socket);
        let has_landed = o.reload().marks() == "x:b2";
        if has_landed {
            events.reach(&o);
        }
        has_landed
    };
    assert_eq!(stays.take(55).filter(lands).take(10).count(), 10);
}

fn the_wait_link_answers_with_the_next_move_or_one_already_made(host: Host) {
    let [mut x, mut o] = host.pair("");
    let mut waiting = dispatch(&o, &format!("GET {}", o.page.attr("#wait", "href")), "");
    // A later request that does the same work has its answer first.
    Events::open(&o).unwrap().reach(&o);
    waiting.set_nonblocking(true).unwrap();
    assert_eq!(waiting.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);

    x.play("b2");
    waiting.set_nonblocking(false).unwrap();
    waiting.set_read_timeout(Some(DEADLINE)).unwrap();
    let mut answer = [0; 12];
    waiting.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 303");
    assert_eq!(o.follow("#wait").marks(), "x:b2");
    assert_eq!(o.address, x.address);
}

#[test]
fn the_wait_link_gives_the_same_board_back_when_nothing_happens() {
    let mut host = Host::sqlite();
    let [_, mut o] = host.pair("");
    let (before, mut skipped) = (o.page.status(), 0);
    let waiting = thread::spawn(move || o.follow("#wait").status());
    eventually("the link answers", || {
        host.skip(Duration::from_secs(1));
        skipped += 1;
        waiting.is_finished()
    });
    assert_eq!(waiting.join().unwrap(), before);
    assert!(skipped >= 20, "it waited for {skipped} s");
}
