use std::{convert::Infallible, time::Duration};

use actix_web::{
    Error, HttpRequest, HttpResponse,
    http::{Method, header},
    web::{Bytes, Data},
};
use futures_util::stream;
use serde::Deserialize;
use tokio::time::timeout;

use super::{
    calls::Caller,
    listener::{Listener, Next},
    page::Page,
};
use crate::{
    failures::Failure,
    play::queue::QueueStatus,
    web::{
        http::{Banner, Context, Query, State, Visitor, respond},
        queue::ticket::{PAGE_LEASE_MS, SCRIPT_LEASE_MS},
        rooms::FoundRoom,
    },
};

/// Short enough that proxies leave a quiet connection open.
const HEARTBEAT: Duration = Duration::from_secs(20);
const LONG_POLL: Duration = Duration::from_secs(25);
/// Every page must work without the database, so it waits only this long for its banner.
const BANNER_TIMEOUT: Duration = Duration::from_millis(400);
/// The ends of the paths that answer with no page.
const NO_PAGE: [&str; 5] = ["/live", ".csv", ".xlsx", ".png", ".webmanifest"];

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    /// An event now, and another for each change.
    Stream,
    /// One event, for where a stream is held back or cannot be had.
    Poll,
    /// Wait for updates, which leads back to the page.
    #[default]
    Link,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LiveQuery {
    mode: Mode,
    page: String,
    /// The stamps that the page and its banner have. A poll or a link waits for as long as they hold.
    seen: Option<String>,
    calls: Option<String>,
}

/// Gives a request for a whole page its banner. It costs nothing unless the cookie says that something may call.
pub async fn attach_banner(request: &HttpRequest) {
    let path = request.path();
    let is_page = !path.starts_with("/static/") && !NO_PAGE.iter().any(|end| path.ends_with(end));
    if request.method() != Method::GET || !is_page {
        return;
    }
    let (visitor, context) = (Visitor::of(request), Context::of(request));
    if !visitor.may_be_called() || context.wants_fragment() {
        return;
    }
    let caller = Caller::new(&visitor, Page::at(path), PAGE_LEASE_MS, context.words);
    caller.attendees().for_each(|who| State::of(request).store.presence.note_request(who));
    let finding = timeout(BANNER_TIMEOUT, Box::pin(caller.find_calls(State::of(request), true)));
    let Ok(Ok(calls)) = finding.await.inspect_err(|_| Failure::SlowBanner.report()) else {
        // The page's connection will find out.
        return context.set_banner(Banner { is_live: true, keeps_room: true, links: Vec::new() });
    };
    calls.spent_rooms.into_iter().for_each(|code| visitor.unfollow_room(code));
    if calls.wait.status == QueueStatus::NotWaiting {
        visitor.note_queue(None);
    }
    context.set_banner(calls.banner);
}

/// A page's one live connection. It never writes the cookie, which could undo a move made meanwhile.
pub async fn connect(
    context: Context,
    request: HttpRequest,
    state: Data<State>,
    visitor: Visitor,
    Query(query): Query<LiveQuery>,
) -> Result<HttpResponse, Error> {
    let page = Page::at(context.urls().without_prefix(&query.page));
    if let Page::Room(code) = page {
        // Or this would be a way round the limit on guessing codes.
        let mut found = FoundRoom::by_code(&request, code.as_str()).await?;
        if !context.is_head() {
            found.note_arrival().await;
        }
    }
    let stays_open = !context.is_head() && (query.mode == Mode::Stream || query.seen.is_some());
    let permit = stays_open.then(|| state.limits.clone().allow_stream(&request)).transpose()?;
    let lease = if query.mode == Mode::Link { PAGE_LEASE_MS } else { SCRIPT_LEASE_MS };
    let mut listener =
        Listener::new(state, Caller::new(&visitor, page, lease, context.words), permit);
    listener.tells_presence = query.mode != Mode::Link;
    if query.mode == Mode::Stream && stays_open {
        return Ok(events().streaming(stream::unfold((listener, false), next_event)));
    }

    listener.read(!context.is_head()).await;
    let news = &listener.news;
    let has_other_calls =
        query.calls.is_some() && news.calls.is_some() && query.calls != news.calls;
    if stays_open && query.seen.as_ref() == Some(&news.stamp) && !has_other_calls {
        let due = listener.page_changes_in().map_or(LONG_POLL, Duration::from_millis);
        listener.wait(listener.deadline_in(LONG_POLL.min(due))).await;
    }
    Ok(match query.mode {
        Mode::Link => respond::see_other(&context, context.urls().own(&query.page)),
        Mode::Stream | Mode::Poll => events().body(event(&listener)),
    })
}

/// A stream opens before its first read, since a request that waits takes far more memory. A heartbeat repeats the last event.
async fn next_event(
    (mut listener, has_begun): (Listener, bool),
) -> Option<(Result<Bytes, Infallible>, (Listener, bool))> {
    if !has_begun {
        listener.read(true).await;
    } else if listener.news.next != Next::Listen
        || !listener.wait(listener.deadline_in(HEARTBEAT)).await
    {
        return None;
    }
    Some((Ok(event(&listener)), (listener, true)))
}

fn event(listener: &Listener) -> Bytes {
    let json = serde_json::to_string(&listener.news).expect("it has only strings");
    format!("data: {json}\n\n").into()
}

fn events() -> actix_web::HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Asks nginx not to hold events back.
        .insert_header(("x-accel-buffering", "no"));
    response
}
