//! The form that picks the game of a room, or of a wait for a stranger.

use serde::Deserialize;

use crate::{
    play::{Keyword, Preset},
    web::form::Posted,
};

#[derive(Deserialize)]
pub struct Choice {
    #[serde(default = "plainest")]
    pub preset: String,
    /// Differs from page to page, so that a form that is sent twice opens one room.
    #[serde(default)]
    pub once: String,
}

impl Posted for Choice {}

fn plainest() -> String {
    Preset::Three.word().to_owned()
}
