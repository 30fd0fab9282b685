use actix_web::{Error, HttpRequest, HttpResponse};
use serde::Deserialize;

use super::{code_page, load::FoundRoom, view::RoomPage};
use crate::{
    play::{
        Action, Code, FormField, Id, Keyword, Preset,
        online::Visit,
        room::{Room, RoomAction, RoomForm, RoomRequest, Stage},
    },
    web::{
        http::{
            Context, Form, FormRules, Metadata, Problem, Query, State, Visitor,
            pasted_link::{self, PastedLink},
            respond,
        },
        i18n::msg,
        ui::Picture,
    },
};

/// With 64 million codes, even one clash is rare.
const MAX_CODES_TRIED: usize = 8;

#[derive(Deserialize)]
pub struct CodeQuery {
    #[serde(default)]
    code: String,
}

/// Present if the script, and not the guest, follows the link to their game.
#[derive(Deserialize)]
pub struct CalledQuery {
    #[serde(rename = "called")]
    _called: String,
}

#[derive(Deserialize)]
pub struct RawRoomForm {
    round: usize,
    tournament: Option<usize>,
    r#do: Option<String>,
    guest: Option<String>,
    readmit: Option<String>,
    preset: Option<String>,
}

impl FormRules for RawRoomForm {}

impl RawRoomForm {
    fn parse(self) -> Result<RoomForm, Problem> {
        let field = FormField::the_only([
            ("do", self.r#do),
            ("guest", self.guest),
            ("readmit", self.readmit),
            ("preset", self.preset),
        ]);
        let action = field.as_ref().and_then(RoomAction::from_field);
        Ok(RoomForm {
            action: action.ok_or(Problem::UnreadableForm)?,
            round: self.round,
            tournament: self.tournament,
        })
    }
}

/// The same `once` from the same host opens no second room.
pub async fn open_room(
    state: &State,
    request: &HttpRequest,
    visitor: &Visitor,
    game: Preset,
    once: &str,
) -> Result<Code, Problem> {
    state.limits.allow_game(request)?;
    let host = visitor.id();
    for attempt in 0..MAX_CODES_TRIED {
        let secret = ["code", host.as_str(), game.word(), once, &attempt.to_string()];
        let code = Code::from_secret(Id::derived(&secret));
        state.store.rooms.create(&Room::new(host, code, game)).await?;
        let stored = state.store.rooms.load(code.id()).await?;
        if stored.is_some_and(|room| room.is_host(host)) {
            visitor.note_room(code);
            return Ok(code);
        }
    }
    Err(Problem::ServerFull)
}

/// What the field for a code sends: a code, or any link of this site.
pub async fn find(
    context: Context,
    request: HttpRequest,
    Query(query): Query<CodeQuery>,
) -> Result<HttpResponse, Error> {
    let (urls, is_code) = (context.urls(), query.code.parse::<Code>().is_ok());
    match pasted_link::find(&query.code, &(context.origin() + &urls.home())).filter(|_| !is_code) {
        Some(PastedLink::Own(url)) => return Ok(respond::see_other(&context, urls.own(&url))),
        Some(PastedLink::Foreign(url)) => {
            return Ok(code_page::respond(&context, context.words.say(msg::ForeignLink { url })));
        }
        None => {}
    }
    let found = FoundRoom::by_code(&request, &query.code).await?;
    Ok(respond::see_other(&context, context.urls().room(found.room.code)))
}

pub async fn show(context: Context, mut found: FoundRoom) -> Result<HttpResponse, Problem> {
    if !context.wants_fragment() && !context.is_head() {
        found.note_arrival().await;
    }
    // A live update writes no cookie, since it could undo a move.
    if !context.wants_fragment() {
        let (room, visitor) = (&found.room, &found.visitor);
        if room.is_removed(visitor.id()) {
            // They have been told, so the banner need not go on saying it.
            visitor.unfollow_room(room.code);
        } else if room.stage != Stage::Closed && room.member(visitor.id()).is_some() {
            visitor.follow_room(room.code);
        }
        if room.is_host(visitor.id()) || room.member(visitor.id()).is_some() {
            // So that Online lists the room for as long as it is kept.
            visitor.note_room(room.code);
            visitor.renew();
        }
    }
    context.describe(|words| {
        let Room { code, game, .. } = &*found.room;
        let title = words.say(msg::RoomPreviewTitle { game: words.name_of(game.rules()) });
        Metadata::shared(&context, &context.urls().room(*code), title, words.enter_note())
            .picturing(&context, &Picture::sample_game(*game))
    });
    render(context, &found, None).await
}

pub async fn act(
    context: Context,
    mut found: FoundRoom,
    Form(form): Form<RawRoomForm>,
) -> Result<HttpResponse, Problem> {
    let form = match form.and_then(RawRoomForm::parse) {
        Ok(form) => form,
        Err(why) => return render(context, &found, Some(why)).await,
    };
    if matches!(form.action, RoomAction::StartRound | RoomAction::PlayAgain) && found.is_host() {
        found.note_open_pages().await;
    }
    if let Err(why) = found.change(RoomRequest::Form(form)).await? {
        let problem = context.words.room_problem(why);
        return render(context, &found, Some(problem)).await;
    }
    if form.action == RoomAction::Enter {
        found.visitor.follow_room(found.room.code);
    } else if form.action == RoomAction::Leave {
        found.visitor.unfollow_room(found.room.code);
    }
    match context.wants_fragment() {
        true => render(context, &found, None).await,
        false => Ok(respond::see_other(&context, context.urls().room(found.room.code))),
    }
}

/// Leads a guest from one round's game to the next.
pub async fn own_game(
    context: Context,
    found: FoundRoom,
    called: Option<Query<CalledQuery>>,
) -> HttpResponse {
    let url = match found.room.match_in_round(found.visitor.id()) {
        Some(id) if called.is_some() => context.urls().game(Some(id)) + "?called=1",
        Some(id) => context.urls().game(Some(id)),
        None => context.urls().room(found.room.code),
    };
    respond::see_other(&context, url)
}

async fn render(
    mut context: Context,
    found: &FoundRoom,
    problem: Option<Problem>,
) -> Result<HttpResponse, Problem> {
    let (matches, visitor) = (found.matches().await?, found.visitor.id());
    context.lead_back_to(Some(context.urls().room(found.room.code)));
    let page = RoomPage::new(
        context.words,
        context.urls(),
        &found.room,
        &matches,
        Visit::new(visitor, context.now()),
        &context.origin(),
    );
    if found.room.match_in_round(visitor).is_some() {
        context.drop_call();
    }
    let mut page = page.with_error(problem.as_ref());
    let pages_with_field =
        [context.urls().lobby(), context.urls().rooms_form(), context.urls().room_entry()];
    page.is_after_typing = context.referrer().is_some_and(|from| {
        pages_with_field.iter().any(|url| context.urls().is_same_page(from, url))
    });
    context.focus(Some(page.focus()));
    Ok(respond::page_or_fragment(&context, problem.as_ref(), &page))
}
