use askama::Template;

use crate::web::{
    assets,
    urls::Urls,
    words::{Words, msg},
};

/// The keys, and the questions that the move field takes.
#[derive(Template)]
#[template(path = "help.html", whitespace = "minimize")]
pub struct HelpPage<'a> {
    pub words: Words,
    pub urls: &'a Urls,
    pub back: String,
}
