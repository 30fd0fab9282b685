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
use crate::play::Id;

/// A notification on this channel is a row's id, its new version, and the visitors whom it concerns, with spaces between.
pub const CHANNEL: &str = "tictactoe";
/// On this one it is a server's name, then its attendees in hexadecimal. A notification holds at most 8,000 bytes.
const PRESENCE_CHANNEL: &str = "tictactoe_presence";
const ATTENDEES_PER_REPORT: usize = 450;
/// A connection that died without a word looks just like a quiet one, until it is pinged.
const HEARTBEAT: Duration = Duration::from_secs(5);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

/// It listens only while a page is waiting, so that a database which sleeps when idle can.
pub async fn run(options: PgConnectOptions, watches: Watches, presence: Presence) {
    let reporter = Reporter { name: Id::random(), presence };
    loop {
        watches.until_any().await;
        let listening = async {
            let start = async {
                let mut listener = connect(&options).await?;
                reporter.report(&mut listener).await?;
                listener.listen_all([CHANNEL, PRESENCE_CHANNEL]).await.map(|()| listener)
            };
            let listener = within(TIMEOUT, start).await?;
            tracing::debug!("listening to PostgreSQL");
            watches.wake_all();
            pass_on(listener, &watches, &reporter).await.inspect_err(|_| watches.wake_all())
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
    let mut listener = connect(options).await?;
    listener.listen("tictactoe_probe").await?;
    sqlx::raw_sql("NOTIFY tictactoe_probe").execute(sender).await?;
    Ok(time::timeout(TIMEOUT, listener.recv()).await.ok().transpose()?.is_some())
}

async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgListener> {
    // A listener can be made only from a pool of sqlx's.
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    Ok(listener)
}

async fn pass_on(
    mut listener: PgListener,
    watches: &Watches,
    reporter: &Reporter,
) -> sqlx::Result<()> {
    let (mut next_beat, mut has_company_until) = (Instant::now() + HEARTBEAT, Instant::now());
    loop {
        if Instant::now() >= next_beat {
            if watches.is_empty() {
                return Ok(());
            }
            // A server that is alone has nobody to report to.
            match Instant::now() < has_company_until {
                true => within(TIMEOUT, reporter.report(&mut listener)).await?,
                false => within(TIMEOUT, async { listener.acquire().await?.ping().await }).await?,
            }
            next_beat = Instant::now() + HEARTBEAT;
        }
        let Ok(received) = time::timeout_at(next_beat, listener.try_recv()).await else { continue };
        let notice = received?.ok_or(sqlx::Error::Io(ErrorKind::ConnectionReset.into()))?;
        if notice.channel() == CHANNEL {
            Change::from_payload(notice.payload()).inspect(|change| watches.wake(change));
        } else if reporter.hear(notice.payload()) {
            has_company_until = Instant::now() + 3 * HEARTBEAT;
        }
    }
}

/// Tells the other servers who is at this one, and hears the same from them.
struct Reporter {
    name: Id,
    presence: Presence,
}

impl Reporter {
    /// With nobody here, it only says that this server listens.
    async fn report(&self, listener: &mut PgListener) -> sqlx::Result<()> {
        let attendees = self.presence.to_report();
        let parts =
            attendees.chunks(ATTENDEES_PER_REPORT).chain(attendees.is_empty().then_some(&[][..]));
        let notify = |some: &[Attendee]| -> String {
            let words: String = some.iter().map(|who| format!(" {:x}", who.0)).collect();
            format!("NOTIFY {PRESENCE_CHANNEL}, '{}{words}';", self.name)
        };
        let statements = AssertSqlSafe(parts.map(notify).collect::<String>());
        sqlx::raw_sql(statements).execute(listener.acquire().await?).await.map(drop)
    }

    /// Says whether the report is another server's.
    fn hear(&self, report: &str) -> bool {
        let mut words = report.split(' ');
        let is_another = words.next() != Some(self.name.as_str());
        let attendees = words.filter(|_| is_another).flat_map(|word| u64::from_str_radix(word, 16));
        attendees.map(Attendee).for_each(|who| self.presence.note_report(who));
        is_another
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
