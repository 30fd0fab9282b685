//! The pages of a room's private links: the host's, and each badge's.

use actix_web::{HttpResponse, web::Path};
use askama::Template;
use serde::Deserialize;

use super::load::FoundRoom;
use crate::{
    play::{
        Badge, Id,
        room::{Guest, RoomRefusal, RoomRequest},
    },
    web::{
        assets,
        http::{Context, Form, Problem, respond},
        i18n::{Words, msg},
        ui::{PrivateLink, PrivateOffer, SharedLink, TakeForm},
        urls::Urls,
    },
};

/// Each code takes a moment to draw. It is twice a full room.
const MAX_ON_SHEET: usize = 128;

#[derive(Deserialize)]
pub struct KeyPath {
    key: String,
}

impl KeyPath {
    fn key(&self, words: Words) -> Result<Id, Problem> {
        self.key.parse().map_err(|()| Problem::not_allowed(words.link_cut_short()))
    }
}

#[derive(Deserialize)]
pub struct BadgePath {
    badge: String,
}

/// A host who opens the link is shown it, with its QR code.
pub async fn explain_host(
    context: Context,
    found: FoundRoom,
    path: Path<KeyPath>,
) -> Result<HttpResponse, Problem> {
    let (words, urls, code, key) =
        (context.words, context.urls(), found.room.code, path.key(context.words)?);
    found.room.check_host_key(key).map_err(|why| words.room_problem(why))?;
    let url = urls.host_link(code, key);
    if found.is_host() {
        let (heading, how_to_use, warning) =
            (words.host_link_heading(), words.host_link_intro(), words.host_link_warning());
        return Ok(PrivateLink {
            id: "host-link",
            url,
            heading,
            how_to_use,
            warning,
            back: urls.class(code),
            back_label: words.your_class(),
        }
        .respond(&context));
    }
    let offer = PrivateOffer {
        id: "take-host",
        url,
        heading: words.say(msg::TakeHostHeading { code: code.to_string() }),
        picture: None,
        explanation: words.take_host_note(),
        label: words.take_host(),
    };
    Ok(offer.respond(&context, &found.visitor))
}

pub async fn take_host(
    context: Context,
    mut found: FoundRoom,
    path: Path<KeyPath>,
    Form(form): Form<TakeForm>,
) -> Result<HttpResponse, Problem> {
    let key = form.and(path.key(context.words))?;
    found
        .change(RoomRequest::TakeHost(key))
        .await?
        .map_err(|why| context.words.room_problem(why))?;
    // The projector's page, since this browser may be showing on a wall.
    Ok(respond::see_other(&context, context.urls().room(found.room.code)))
}

pub async fn show_badge_link(
    context: Context,
    found: FoundRoom,
    path: Path<BadgePath>,
) -> Result<HttpResponse, Problem> {
    found.require_host(&context)?;
    let (words, urls, room) = (context.words, context.urls(), &found.room);
    let badge = path.badge.parse().ok().and_then(Badge::numbered).ok_or(Problem::NotFound)?;
    let key =
        room.with_badge(badge).and_then(|guest| room.badge_key(guest)).ok_or(Problem::NotFound)?;
    let link = PrivateLink {
        id: "badge-link",
        url: urls.badge_link(room.code, key),
        heading: words.say(msg::NewDeviceFor { player: words.badge_name(badge) }),
        how_to_use: words.badge_link_intro(),
        warning: words.badge_link_warning(),
        back: urls.class(room.code),
        back_label: words.your_class(),
    };
    Ok(link.respond(&context))
}

pub async fn explain_badge(
    context: Context,
    found: FoundRoom,
    path: Path<KeyPath>,
) -> Result<HttpResponse, Problem> {
    let (words, room, key) = (context.words, &found.room, path.key(context.words)?);
    if room.guest(found.visitor.id()).is_some_and(|guest| guest.came_by(key)) {
        return Ok(respond::see_other(&context, context.urls().room(room.code)));
    }
    let badge =
        room.check_badge_key(found.visitor.id(), key).map_err(|why| words.room_problem(why))?;
    let player = words.badge_name(badge);
    let offer = PrivateOffer {
        id: "take-badge",
        url: context.urls().badge_link(room.code, key),
        heading: words.say(msg::TakeBadgeHeading { player }),
        picture: None,
        explanation: words.take_badge_note(),
        label: words.say(msg::TakeBadge { player }),
    };
    Ok(offer.respond(&context, &found.visitor))
}

pub async fn take_badge(
    context: Context,
    mut found: FoundRoom,
    path: Path<KeyPath>,
    Form(form): Form<TakeForm>,
) -> Result<HttpResponse, Problem> {
    let key = form.and(path.key(context.words))?;
    let outcome = found.change(RoomRequest::TakeBadge(key)).await?;
    let (room, visitor) = (&found.room, found.visitor.id());
    match outcome {
        Ok(()) => {}
        // A press that is sent twice finds the link used by the first.
        Err(RoomRefusal::UsedLink)
            if room.guest(visitor).is_some_and(|guest| guest.came_by(key)) => {}
        Err(why) => return Err(context.words.room_problem(why)),
    }
    Ok(respond::see_other(&context, context.urls().room(room.code)))
}

#[derive(Template)]
#[template(path = "rooms/sheet.html", whitespace = "minimize")]
struct SheetPage<'a> {
    words: Words,
    urls: &'a Urls,
    slips: Vec<(Badge, SharedLink)>,
    back: String,
}

/// Every badge's link as a QR code, for the guests who came last. It has no labels, since its slips are handed out.
pub async fn sheet(context: Context, found: FoundRoom) -> Result<HttpResponse, Problem> {
    found.require_host(&context)?;
    let (urls, room) = (context.urls(), &found.room);
    let slip = |guest: &Guest| -> Option<(Badge, SharedLink)> {
        let url = urls.badge_link(room.code, room.badge_key(guest)?);
        Some((guest.badge, SharedLink::new(context.origin() + &url)))
    };
    let slips = room.guests[room.guests.len().saturating_sub(MAX_ON_SHEET)..]
        .iter()
        .filter_map(slip)
        .collect();
    Ok(respond::page(
        &context,
        None,
        &SheetPage { words: context.words, urls, slips, back: urls.class(room.code) },
    ))
}
