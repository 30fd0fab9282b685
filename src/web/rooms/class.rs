//! The host's own page, which is not for the projector: its one form, and what that asks for.

use std::collections::HashMap;

use actix_web::HttpResponse;
use serde::Deserialize;

use super::{class_view::ClassPage, load::FoundRoom};
use crate::{
    play::{
        Action, Badge, FormField, Id,
        room::{Label, RoomAction, RoomRequest},
    },
    web::{
        http::{Context, Form, FormRules, Problem, Query, respond},
        i18n::{Text, msg},
    },
};

/// Each guest has the field `label-BADGE`, and beside it `shown-BADGE`, a digest of the label that the page showed.
/// Only a label that differs from that is saved, so an older page does not undo another host's work.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct ClassForm(HashMap<String, String>);

impl FormRules for ClassForm {
    const MAX_BYTES: usize = 256 * 1024;
}

/// Present after a change, which the page then tells.
#[derive(Deserialize)]
pub struct DoneQuery {
    done: String,
}

pub fn digest(label: &str) -> String {
    if label.is_empty() {
        String::new()
    } else {
        Id::derived(&["label", label]).short().to_string()
    }
}

impl ClassForm {
    fn edited_labels(&self) -> impl Iterator<Item = (Badge, &str)> {
        self.0.iter().filter_map(|(name, typed)| {
            let number = name.strip_prefix("label-")?;
            let shown = self.0.get(&format!("shown-{number}")).map_or("", String::as_str);
            (digest(typed) != shown)
                .then_some((Badge::numbered(number.parse().ok()?)?, typed.as_str()))
        })
    }

    fn pressed(&self) -> Option<FormField> {
        FormField::the_only(
            ["do", "guest", "readmit", "device"].map(|name| (name, self.0.get(name).cloned())),
        )
    }
}

pub async fn show(
    context: Context,
    found: FoundRoom,
    done: Option<Query<DoneQuery>>,
) -> Result<HttpResponse, Problem> {
    found.require_host(&context)?;
    let news = match done.as_ref().map(|Query(query)| query.done.as_str()) {
        Some("labels") => context.words.labels_saved(),
        Some("link") => context.words.host_link_is_new(),
        Some("guest") => context.words.guest_was_removed(),
        Some("readmit") => context.words.guest_is_back(),
        _ => Text::default(),
    };
    render(context, &found, Ok(news), Vec::new()).await
}

/// Any of its buttons saves the labels first, so that none that was typed is lost.
pub async fn act(
    context: Context,
    mut found: FoundRoom,
    Form(form): Form<ClassForm>,
) -> Result<HttpResponse, Problem> {
    found.require_host(&context)?;
    let (form, words, code) = (form?, context.words, found.room.code);
    let (mut labels, mut too_long) = (Vec::new(), Vec::new());
    for (badge, typed) in form.edited_labels() {
        match Label::new(typed) {
            Some(label) => labels.push((badge, label)),
            None => too_long.push((badge, typed.to_owned())),
        }
    }
    if !labels.is_empty() {
        found
            .change(RoomRequest::SaveLabels(labels))
            .await?
            .map_err(|why| words.room_problem(why))?;
    }
    too_long.sort_by_key(|(badge, _)| badge.number());
    if let Some(&(badge, _)) = too_long.first() {
        let reason = words
            .say(msg::LabelTooLong { limit: Label::MAX_CHARS, player: words.badge_name(badge) });
        return render(context, &found, Err(Problem::not_allowed(reason)), too_long).await;
    }

    let (urls, pressed) = (context.urls(), form.pressed());
    let after = |done: &str| format!("{}?done={done}", urls.class(code));
    let url = match pressed
        .as_ref()
        .map(|field| (field.name, &*field.value, RoomAction::from_field(field)))
    {
        None | Some(("do", "save-labels", _)) => after("labels"),
        Some(("do", "projector", _)) => urls.room(code),
        Some(("do", "badge-sheet", _)) => urls.badge_sheet(code),
        Some(("device", number, _)) => urls.badge_page(
            code,
            number.parse().ok().and_then(Badge::numbered).ok_or(Problem::UnreadableForm)?,
        ),
        Some(("do", "delete-room", _)) => {
            // Closing it first tells every page that is open.
            found
                .change(RoomRequest::Form(found.room.form_for(RoomAction::Close)))
                .await?
                .map_err(|why| words.room_problem(why))?;
            found.state.store.delete_room(code).await?;
            urls.lobby()
        }
        Some((
            name,
            _,
            Some(
                action @ (RoomAction::Remove(_)
                | RoomAction::Readmit(_)
                | RoomAction::ReplaceHostLink),
            ),
        )) => {
            if let Err(why) = found.change(RoomRequest::Form(found.room.form_for(action))).await? {
                return render(context, &found, Err(words.room_problem(why)), Vec::new()).await;
            }
            after(if action == RoomAction::ReplaceHostLink { "link" } else { name })
        }
        Some(_) => return Err(Problem::UnreadableForm),
    };
    Ok(respond::see_other(&context, url))
}

async fn render(
    mut context: Context,
    found: &FoundRoom,
    news: Result<Text, Problem>,
    refused_labels: Vec<(Badge, String)>,
) -> Result<HttpResponse, Problem> {
    let (matches, code) = (found.matches().await?, found.room.code);
    let mut tournaments = found.state.store.earlier_summaries(code).await?;
    tournaments.retain(|summary| summary.number < found.room.tournament);
    tournaments.push(found.room.summary(&matches));
    context.lead_back_to(Some(context.urls().class(code)));
    let page = ClassPage::new(&context, found, &matches, tournaments, &news, refused_labels);
    context.focus(page.focus());
    Ok(respond::page_or_fragment(&context, news.as_ref().err(), &page))
}
