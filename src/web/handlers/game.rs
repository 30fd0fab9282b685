//! The handlers of every game, local or online.

use actix_web::{HttpResponse, web::Data};
use serde::Deserialize;

use super::{computer, waiting};
use crate::{
    play::{Action, Refusal, SettingsQuery, Setup, Venue},
    web::{
        clock,
        context::{Context, Query},
        form::{Form, Posted},
        press::{Press, Turn},
        problem::Problem,
        respond,
        searches::Searches,
        session::Visitor,
        state::State,
        stored::StoredMatch,
        view::{Awaiting, GamePage},
    },
};

/// A press that loses a race to the database may still make sense in the match that won.
const TRIES: usize = 4;

impl Posted for Press {}

/// What a plain form's redirect has to pass on.
#[derive(Deserialize)]
pub struct AfterPress {
    /// The version that a hint was asked for, so that the hint does not outlive its position.
    hint: Option<u64>,
    typed: Option<String>,
    /// Present after a seat link that no longer works.
    spent: Option<String>,
}

pub async fn show(
    context: Context,
    state: Data<State>,
    searches: Searches,
    StoredMatch { venue, visitor, .. }: StoredMatch,
    after: Option<Query<AfterPress>>,
) -> Result<HttpResponse, Problem> {
    let can_hint =
        |version: u64| version == venue.current().version() && venue.check(Action::Hint).is_ok();
    let turn = match after {
        Some(Query(AfterPress { hint: Some(version), .. })) if can_hint(version) => {
            hinted(&searches, &venue).await?
        }
        Some(Query(AfterPress { typed: Some(_), .. })) => Turn::Typed,
        Some(Query(AfterPress { spent: Some(_), .. })) => Turn::refused(Refusal::NoKey.into()),
        _ => Turn::Done,
    };
    let awaiting = match venue.id() {
        None if shows_reminders(&context) => waiting::of(&state, &visitor).await,
        _ => Awaiting::default(),
    };
    Ok(show_page(&context, &turn, view(&context, &venue, &turn).reminding_of(&awaiting)))
}

/// Shows a new board without making it the visitor's game, since anyone may fetch a link.
pub async fn show_new(
    context: Context,
    state: Data<State>,
    searches: Searches,
    visitor: Visitor,
    query: Result<Query<SettingsQuery>, Problem>,
) -> Result<HttpResponse, Problem> {
    let (mut play, asked) = (visitor.welcome(), query.map(|Query(asked)| asked));
    let settings = match asked.clone().and_then(|asked| Ok(asked.parse()?)) {
        Ok(settings) => settings,
        Err(why) => {
            let (venue, turn) = (Venue::local(play), Turn::refused(why));
            let page = view(&context, &venue, &turn).correcting(asked.unwrap_or_default());
            return Ok(show_page(&context, &turn, page));
        }
    };
    let is_restart = settings == play.current.settings() && play.current.version() > 0;
    play.start(play.next_setup(settings), clock::now());
    computer::answer(&searches, &mut play.current).await?;
    let setup = Setup { settings, game: play.current.game().clone(), is_practice: false };
    let turn = if is_restart { Turn::Done } else { Turn::Arrived };
    let venue = Venue::Local { play, proposal: Some(Box::new(setup)) };
    let mut awaiting = Awaiting::default();
    if shows_reminders(&context) {
        awaiting.queue = waiting::place_in_queue(&state, &visitor).await;
    }
    Ok(show_page(&context, &turn, view(&context, &venue, &turn).reminding_of(&awaiting)))
}

fn shows_reminders(context: &Context) -> bool {
    !context.wants_fragment() && !context.is_head()
}

/// The one way into a match: load, apply, let the computer answer, save, render.
pub async fn act(
    context: Context,
    searches: Searches,
    mut stored: StoredMatch,
    Form(press): Form<Press>,
) -> Result<HttpResponse, Problem> {
    let press = match press {
        Ok(press) => press,
        Err(why) => return Ok(render(&context, &stored.venue, &Turn::refused(why))),
    };
    if let Some(question) = press.cell.as_deref().and_then(|text| context.words.question(text)) {
        stored.look(&press);
        return Ok(reply(&context, &stored.venue, &press, &Turn::Asked(question)));
    }
    for _ in 0..TRIES {
        if let Err(why) = stored.apply(&press) {
            return Ok(refuse(&context, &stored.venue, &press, why));
        }
        computer::answer(&searches, stored.venue.current_mut()).await?;
        if stored.save().await? {
            return confirm(&context, &searches, &stored.venue, &press).await;
        }
    }
    Ok(refuse(&context, &stored.venue, &press, Refusal::Stale.into()))
}

async fn confirm(
    context: &Context,
    searches: &Searches,
    venue: &Venue,
    press: &Press,
) -> Result<HttpResponse, Problem> {
    let (urls, wants_hint) = (context.urls(), press.action == Ok(Action::Hint));
    if !context.wants_fragment() {
        let address = match press.is_typed {
            true => urls.move_field(venue.id()),
            false if wants_hint => urls.hint(venue.current().version()),
            false => urls.game(venue.id()),
        };
        return Ok(respond::see_other(context, address));
    }
    let turn = if wants_hint { hinted(searches, venue).await? } else { Turn::Done };
    Ok(reply(context, venue, press, &turn))
}

fn refuse(context: &Context, venue: &Venue, press: &Press, why: Problem) -> HttpResponse {
    let (pressed, typed) =
        (press.action.clone().ok(), press.cell.clone().filter(|_| press.is_typed));
    reply(context, venue, press, &Turn::Refused { why, pressed, typed })
}

/// Brings the address home once the page shows the visitor's game, so that a reload does too.
fn reply(context: &Context, venue: &Venue, press: &Press, turn: &Turn) -> HttpResponse {
    let response = render(context, venue, turn);
    match press.setup.is_some() && venue.proposal().is_none() {
        true => respond::at_address(response, context.urls().game(venue.id())),
        false => response,
    }
}

async fn hinted(searches: &Searches, venue: &Venue) -> Result<Turn, Problem> {
    Ok(computer::hint(searches, venue.current()).await?.map_or(Turn::Done, Turn::Hinted))
}

pub(super) fn render(context: &Context, venue: &Venue, turn: &Turn) -> HttpResponse {
    show_page(context, turn, view(context, venue, turn))
}

fn view<'a>(context: &'a Context, venue: &'a Venue, turn: &'a Turn) -> GamePage<'a> {
    GamePage::new(context.words, context.urls(), venue, turn, || context.origin())
}

fn show_page(context: &Context, turn: &Turn, page: GamePage<'_>) -> HttpResponse {
    // htmx leaves focus where it is.
    let page = if context.wants_fragment() { page } else { page.into_whole_page() };
    respond::page_or_fragment(context, turn.problem(), &page)
}
