use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde::Deserialize;

use super::view::LobbyPage;
use crate::{
    play::{
        Code, Id, Keyword, NewBoard, Preset,
        online::{OnlineMatch, TimeControl, Visit},
        queue::QueueStatus,
        room::Stage,
    },
    rules::Opening,
    web::{
        http::{Context, Form, FormRules, Problem, State, Visitor, respond},
        local,
        queue::{self, ticket},
        rooms,
    },
};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Way {
    #[default]
    Invite,
    Find,
    Room,
}

#[derive(Deserialize)]
pub struct StartForm {
    #[serde(default)]
    way: Way,
    /// The board to invite a friend to.
    #[serde(default)]
    new: String,
    /// Replaces the board of `new`, unless it is empty. A queue or a room is for 3×3 if it is left out.
    preset: Option<String>,
    /// For an invitation. Empty for none.
    #[serde(default)]
    clock: String,
    /// For an invitation to five in a row. Replaces that of `new`.
    opening: Option<String>,
    /// Differs from page to page, so that a form that is sent twice makes one game.
    once: Option<String>,
    /// Present if it is sent instead of waiting for a stranger, who may have come meanwhile.
    instead: Option<String>,
}

impl FormRules for StartForm {}

impl StartForm {
    /// The page picks Swap2 by itself for a visitor who is playing it, and that is no wish for another game.
    fn asks_for_swap2_in_vain(&self) -> bool {
        let Some(own) = NewBoard::from_form_value(&self.new).map(|board| board.settings) else {
            return false;
        };
        let rules =
            self.preset.as_deref().and_then(Preset::from_word).map_or(own.rules, Preset::rules);
        let is_asked =
            self.opening.as_deref() == Some(Opening::Swap2.word()) && own.opening == Opening::Free;
        is_asked && !(matches!(self.way, Way::Invite) && Opening::Swap2.suits(rules))
    }
}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
) -> Result<HttpResponse, Problem> {
    let matches = state.store.matches_of(visitor.id()).await?;
    let (play, visit) = (visitor.play_or_new(), Visit::new(visitor.id(), context.now()));
    let board = play.next_board(play.own_settings());
    let mut page = LobbyPage::new(context.words, context.urls(), visit, &board, &matches);
    let ids: Vec<Id> = visitor.rooms().into_iter().map(Code::id).collect();
    page.rooms = state.store.rooms.load_all(ids).await?;
    page.rooms.sort_by_key(|room| room.stage == Stage::Closed);
    Ok(respond::page_or_fragment(&context, None, &page))
}

pub async fn start(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    Form(form): Form<StartForm>,
) -> HttpResponse {
    let started = async {
        let form = form?;
        if form.asks_for_swap2_in_vain() {
            return Err(Problem::not_allowed(context.words.swap2_not_here()));
        }
        let preset = || {
            form.preset
                .as_deref()
                .map_or(Some(Preset::Three), Preset::from_word)
                .ok_or_else(|| Problem::not_allowed(context.words.only_named_games()))
        };
        Ok(match form.way {
            Way::Invite => {
                context.urls().game(Some(invite(&state, &request, &visitor, form).await?))
            }
            Way::Find => {
                let game = preset()?;
                queue::handlers::join_queue(&state, &request, &visitor, game).await?;
                context.urls().queue(game)
            }
            Way::Room => {
                let (game, once) = (preset()?, form.once.as_deref().unwrap_or_default());
                let code = rooms::handlers::open_room(&state, &request, &visitor, game, once);
                context.urls().room(code.await?)
            }
        })
    };
    match started.await {
        Ok(url) => respond::see_other(&context, url),
        Err(why) => local::handlers::show_problem(&context, &visitor, why),
    }
}

async fn invite(
    state: &State,
    request: &HttpRequest,
    visitor: &Visitor,
    StartForm { new, preset, clock, opening, once, instead, .. }: StartForm,
) -> Result<Id, Problem> {
    let (inviter, preset) = (visitor.id(), preset.unwrap_or_default());
    let mut board = NewBoard::from_form_value(&new).ok_or(Problem::UnreadableForm)?;
    if !preset.is_empty() {
        board.settings.rules = Preset::from_word(&preset).ok_or(Problem::UnreadableForm)?.rules();
    }
    if let Some(word) = &opening {
        board.settings.opening = Opening::from_word(word).ok_or(Problem::UnreadableForm)?;
    }
    let control = match clock.as_str() {
        "" => None,
        word => Some(TimeControl::from_word(word).ok_or(Problem::UnreadableForm)?),
    };
    state.limits.allow_game(request)?;
    if let (QueueStatus::Paired(game), Some(_)) =
        (ticket::leave_any(state, visitor).await?, instead)
    {
        return Ok(game);
    }
    let id = once.map_or_else(Id::random, |once| {
        Id::derived(&[
            "game",
            inviter.as_str(),
            &new,
            &preset,
            &clock,
            board.settings.opening.word(),
            &once,
        ])
    });
    state.store.create(id, &OnlineMatch::invite(inviter, &board, control)).await?;
    visitor.note_match();
    visitor.renew();
    Ok(id)
}
