use std::{
    sync::{Barrier, mpsc},
    thread,
};

use sqlx::Connection;

use super::host::{DAY, Events, Host};
use crate::{
    client::{Browser, Form},
    deadline::eventually,
};

on_each_database!(
    of_simultaneous_joins_exactly_one_wins,
    of_simultaneous_moves_exactly_one_wins,
    killing_the_server_in_mid_play_loses_no_acknowledged_move,
    a_match_is_kept_for_a_year_after_its_last_move_and_one_without_any_for_a_month,
    invitations_expire_after_a_week,
    a_great_many_idle_games_are_deleted_a_few_at_a_time_while_others_play,
);

/// Sends every form at the same moment, and counts those that are accepted.
pub fn race(entrants: Vec<(Browser, Form)>) -> usize {
    let start = &Barrier::new(entrants.len());
    thread::scope(|scope| {
        let enter = |(mut browser, form): (Browser, Form)| {
            scope.spawn(move || {
                start.wait();
                browser.send("POST", &form.action, &form.body()).code
            })
        };
        let running: Vec<_> = entrants.into_iter().map(enter).collect();
        let codes: Vec<u16> = running.into_iter().map(|entrant| entrant.join().unwrap()).collect();
        assert!(codes.iter().all(|code| [303, 409, 422].contains(code)), "{codes:?}");
        codes.iter().filter(|&&code| code == 303).count()
    })
}

fn of_simultaneous_joins_exactly_one_wins(host: Host) {
    for _ in 0..5 {
        let address = host.invite("").address;
        let mut friends: Vec<Browser> = (0..8).map(|_| host.server.open(&address)).collect();
        assert_eq!(
            race(
                friends.iter().map(|friend| (friend.clone(), friend.page.form("#join"))).collect()
            ),
            1
        );
        assert_eq!(
            friends
                .iter_mut()
                .map(|friend| usize::from(friend.reload().has("#resign")))
                .sum::<usize>(),
            1
        );
    }
}

fn of_simultaneous_moves_exactly_one_wins(host: Host) {
    for _ in 0..5 {
        let [mut x, _] = host.pair("");
        assert_eq!(
            race(
                x.page
                    .playable()
                    .iter()
                    .map(|at| (x.clone(), x.page.form(&format!("#{at}"))))
                    .collect()
            ),
            1
        );
        assert_eq!(x.reload().ids("[data-mark]").len(), 1);
    }
}

fn killing_the_server_in_mid_play_loses_no_acknowledged_move(mut host: Host) {
    let players = host.pair("size=15&win=15");
    let mut x = players[0].clone();
    let (acknowledge, acknowledged) = mpsc::channel();
    let playing = thread::spawn(move || {
        let mut page = players[0].page.clone();
        for (turn, square) in page.playable().into_iter().enumerate() {
            let form = page.form(&format!("#{square}"));
            let Ok(next) =
                players[turn % 2].clone().with_htmx().try_send("POST", &form.action, &form.body())
            else {
                break;
            };
            assert_eq!(next.code, 200);
            acknowledge.send(square).unwrap();
            page = next;
        }
    });
    let mut squares: Vec<String> = acknowledged.iter().take(20).collect();
    host.server.process.kill().unwrap();
    playing.join().unwrap();
    squares.extend(acknowledged);

    host.server.restart();
    assert!(x.reload().ids("[data-mark]").starts_with(&squares));
    assert!(x.page.has("#resign"), "the seat is kept");
}

fn a_match_is_kept_for_a_year_after_its_last_move_and_one_without_any_for_a_month(mut host: Host) {
    let ([mut old, _], [mut played, mut friend]) = (host.pair(""), host.pair(""));
    // An empty board after a takeback still counts.
    played.play("b2");
    played.press("#ask-takeback");
    friend.reload();
    friend.press("#accept");
    host.skip(2 * DAY);
    let [mut recent, _] = host.pair("");
    host.skip(29 * DAY);
    host.server.restart();
    assert_eq!((old.reload().code, recent.reload().code), (404, 200));
    for (days, code) in [(334, 200), (2, 404)] {
        host.skip(days * DAY);
        host.server.restart();
        assert_eq!(played.reload().code, code);
    }
}

fn invitations_expire_after_a_week(mut host: Host) {
    let mut old = host.invite("");
    host.skip(2 * DAY);
    let mut recent = host.invite("");
    host.skip(6 * DAY);
    host.server.restart();
    old.reload().assert_refused(404, "an invitation after 7");
    assert_eq!(recent.reload().code, 200);
}

fn a_great_many_idle_games_are_deleted_a_few_at_a_time_while_others_play(mut host: Host) {
    let [mut last_to_go, _] = host.pair("");
    host.execute(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 10000) \
         INSERT INTO games (id, record, version, player_x, player_o, finished, played, changed) \
         SELECT 'copy' || n, record, version, 'x' || n, 'o' || n, finished, played, 0 FROM games, copies",
    );
    host.skip(31 * DAY);
    let [mut x, _] = host.pair("");
    assert_eq!(last_to_go.reload().code, 200);
    x.play("b2");
    eventually("the last game is gone", || last_to_go.reload().code == 404);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn a_change_whose_wake_up_is_lost_still_reaches_the_page() {
    let host = Host::postgres();
    let [mut x, _] = host.pair("");
    let mut events = Events::open(&x).unwrap();
    x.play("b2");
    events.reach(&x);
    host.execute(
        "UPDATE games SET record = jsonb_set(record::jsonb, '{current,version}', '77')::text",
    );
    host.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
         WHERE datname = current_database() AND query ~ '^(LISTEN|NOTIFY)'",
    );
    events.until(|stamp| stamp == "77");
}

#[test]
fn a_locked_database_is_called_busy_and_loses_nothing() {
    let host = Host::sqlite();
    let [mut x, _] = host.pair("");
    actix_web::rt::System::new().block_on(async {
        let mut other = host.open_sqlite().await;
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
        x.clone().press("#b2").assert_refused(503, "The database is busy");
        assert_eq!(host.server.open("/readyz").page.code, 503);
        other.close().await.unwrap();
    });
    assert_eq!(x.play("b2").marks(), "x:b2");
}
