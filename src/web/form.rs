//! Reads a posted form into valid types.

use std::time::Duration;

use actix_web::{http::header::CONTENT_LENGTH, web::Payload};
use futures_util::StreamExt;
use serde::{Deserialize, de::DeserializeOwned};

use super::{problem::Problem, visit::Visit};
use crate::play::{Action, Record, Setup};

/// The most bytes in a form.
pub const LIMIT: usize = 4096;
const DEADLINE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Fields {
    v: u64,
    new: Option<String>,
    cell: Option<String>,
    typed: Option<String>,
    #[serde(rename = "do")]
    button: Option<String>,
}

pub struct Post {
    /// The version of the match that the form was drawn from.
    pub version: u64,
    /// The new board that the form was drawn on, if it was.
    pub setup: Option<Setup>,
    /// What is asked for, or why that makes no sense.
    pub action: Result<Action, Problem>,
    /// The text of the move field, if that form was sent.
    pub typed: Option<String>,
}

impl Post {
    pub async fn read(visit: &Visit, body: &mut Payload) -> Result<Self, Problem> {
        let fields: Fields = read(visit, body).await?;
        let action = match (fields.button.as_deref(), &fields.cell) {
            (None, Some(text)) => {
                text.parse().map(Action::Play).map_err(|_| Problem::not_a_square(text))
            }
            (Some("undo"), None) => Ok(Action::Undo),
            (Some("redo"), None) => Ok(Action::Redo),
            (Some("reset-score"), None) => Ok(Action::ResetScore),
            (Some("hint"), None) => Ok(Action::Hint),
            (Some("begin"), None) => Ok(Action::Begin),
            (Some("join"), None) => Ok(Action::Join),
            (Some("resign"), None) => Ok(Action::Resign),
            (Some("rematch"), None) => Ok(Action::Rematch),
            _ => return Err(Problem::Unreadable),
        };
        let setup = fields.new.as_deref().map(Setup::from_record).transpose();
        Ok(Self {
            version: fields.v,
            setup: setup.map_err(|_| Problem::Unreadable)?,
            action,
            typed: fields.typed.and(fields.cell),
        })
    }
}

/// The fields of a form that came from this site, whole, small and with the cookie.
pub async fn read<T: DeserializeOwned>(visit: &Visit, body: &mut Payload) -> Result<T, Problem> {
    if visit.site().is_cross_site(&visit.request) {
        return Err(Problem::CrossSite);
    }
    let declared = visit.request.headers().get(CONTENT_LENGTH);
    if declared.and_then(|length| length.to_str().ok()?.parse::<usize>().ok()) > Some(LIMIT) {
        return Err(Problem::TooLarge);
    }
    let bytes =
        tokio::time::timeout(DEADLINE, receive(body)).await.map_err(|_| Problem::TooSlow)??;
    if !visit.has_cookie() {
        let site = visit.site();
        return Err(if site.is_secure() {
            Problem::NoSecureCookie(site.origin(&visit.request) + site.prefix())
        } else {
            Problem::NoCookie
        });
    }
    serde_urlencoded::from_bytes(&bytes).map_err(|_| Problem::Unreadable)
}

async fn receive(body: &mut Payload) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    while let Some(chunk) = body.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| Problem::Unreadable)?);
        if bytes.len() > LIMIT {
            return Err(Problem::TooLarge);
        }
    }
    Ok(bytes)
}
