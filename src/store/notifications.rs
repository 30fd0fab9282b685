//! Passes on what any server saves to PostgreSQL, and who is at any server.

use std::{io::ErrorKind, time::Duration};

use sqlx::{
    Acquire, AssertSqlSafe, Connection, PgConnection,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::time::{self, Instant};

use super::{
    Attendee, Presence, StoreError,
    pool::{TIMEOUT, within},
    watches::{Change, Watches},
};

/// A notification on this channel is a row's id, its new version, and the visitors whom it concerns, with spaces between.
pub const CHANNEL: &str = "tictactoe";
/// On this one it is attendees, in hexadecimal. A notification holds at most 8,000 bytes.
const PRESENCE_CHANNEL: &str = "tictactoe_presence";
const ATTENDEES_PER_REPORT: usize = 700;
/// A connection that died without a word looks just like a quiet one, until it is pinged.
const HEARTBEAT: Duration = Duration::from_secs(5);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

/// It listens only while a page is waiting, so that a database which sleeps when idle can.
pub async fn run(options: PgConnectOptions, watches: Watches, presence: Presence) {
    loop {
        watches.until_any().await;
        let listening = async {
            let listener = within(TIMEOUT, listen(&options, [CHANNEL, PRESENCE_CHANNEL])).await?;
            tracing::debug!("listening to PostgreSQL");
            watches.wake_all();
            pass_on(listener, &watches, &presence).await.inspect_err(|_| watches.wake_all())
        };
        let Err(error) = listening.await else { continue };
        StoreError::of(&error)
            .report(&format_args!("cannot listen, and will keep trying: {error}"));
        time::sleep(RECONNECT_DELAY).await;
    }
}

/// Whether one connection hears another. A pooler in transaction mode drops `LISTEN` without an error.
pub async fn are_passed_on(
    options: &PgConnectOptions,
    sender: &mut PgConnection,
) -> sqlx::Result<bool> {
    let mut listener = listen(options, ["tictactoe_probe"]).await?;
    sqlx::raw_sql("NOTIFY tictactoe_probe").execute(sender).await?;
    Ok(time::timeout(TIMEOUT, listener.recv()).await.ok().transpose()?.is_some())
}

async fn listen(
    options: &PgConnectOptions,
    channels: impl IntoIterator<Item = &'static str>,
) -> sqlx::Result<PgListener> {
    // A listener can be made only from a pool of sqlx's.
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen_all(channels).await?;
    Ok(listener)
}

async fn pass_on(
    mut listener: PgListener,
    watches: &Watches,
    presence: &Presence,
) -> sqlx::Result<()> {
    let mut next_beat = Instant::now();
    loop {
        if Instant::now() >= next_beat {
            if watches.is_empty() {
                return Ok(());
            }
            within(TIMEOUT, beat(&mut listener, presence)).await?;
            next_beat = Instant::now() + HEARTBEAT;
        }
        let Ok(received) = time::timeout_at(next_beat, listener.try_recv()).await else { continue };
        let notice = received?.ok_or(sqlx::Error::Io(ErrorKind::ConnectionReset.into()))?;
        if notice.channel() == PRESENCE_CHANNEL {
            let attendees =
                notice.payload().split(' ').flat_map(|word| u64::from_str_radix(word, 16));
            attendees.map(Attendee).for_each(|who| presence.note_report(who));
        } else if let Some(change) = Change::from_payload(notice.payload()) {
            watches.wake(&change);
        }
    }
}

/// Says who is at this server, which also shows that the connection works.
async fn beat(listener: &mut PgListener, presence: &Presence) -> sqlx::Result<()> {
    let notify = |some: &[Attendee]| -> String {
        let words = Vec::from_iter(some.iter().map(|who| format!("{:x}", who.0)));
        format!("NOTIFY {PRESENCE_CHANNEL}, '{}';", words.join(" "))
    };
    let reports: String = presence.to_report().chunks(ATTENDEES_PER_REPORT).map(notify).collect();
    let connection = listener.acquire().await?;
    match reports.is_empty() {
        true => connection.ping().await,
        false => sqlx::raw_sql(AssertSqlSafe(reports)).execute(connection).await.map(drop),
    }
}

impl Change {
    pub(super) fn to_payload(&self) -> String {
        let visitors: String = self.visitors.iter().map(|visitor| format!(" {visitor}")).collect();
        format!("{} {}{visitors}", self.row, self.version)
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut words = payload.split(' ');
        let (row, version) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { row, version, visitors: words.filter_map(|id| id.parse().ok()).collect() })
    }
}
