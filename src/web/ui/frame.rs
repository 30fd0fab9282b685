//! What every page has. A macro or a base template is compiled again wherever it is used, and these only once.

use askama::{Template, filters::HtmlSafe};

use super::Button;
use crate::{
    play::Settings,
    web::{
        assets::{self, Asset},
        http::{Banner, BannerKind},
        i18n::{Words, msg},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "ui/head.html", whitespace = "minimize")]
pub struct Head<'a> {
    words: Words,
    urls: &'a Urls,
}

/// Attributes of the body.
#[derive(Template)]
#[template(path = "ui/script_messages.html", whitespace = "minimize")]
pub struct ScriptMessages {
    words: Words,
}

#[derive(Template)]
#[template(path = "ui/banner.html", whitespace = "minimize")]
pub struct BannerLinks<'a> {
    words: Words,
    urls: &'a Urls,
    banner: &'a Banner,
}

#[derive(Template)]
#[template(path = "ui/tabs.html", whitespace = "minimize")]
pub struct Tabs<'a> {
    words: Words,
    urls: &'a Urls,
    current: &'a str,
    settings: Option<Settings>,
}

/// What is under More on every page.
#[derive(Template)]
#[template(path = "ui/more.html", whitespace = "minimize")]
pub struct More<'a> {
    words: Words,
    urls: &'a Urls,
    section: &'a str,
}

#[derive(Template)]
#[template(path = "ui/script.html", whitespace = "minimize")]
pub struct Script<'a> {
    urls: &'a Urls,
    module: &'a Asset,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r##"<svg class="icon" aria-hidden="true"><use href="{{ urls.icons() }}#{{ name }}"/></svg>"##
)]
pub struct Icon<'a> {
    urls: &'a Urls,
    name: &'a str,
}

#[derive(Template)]
#[template(path = "ui/button.html", whitespace = "minimize")]
pub struct DrawnButton<'a> {
    urls: &'a Urls,
    button: &'a Button,
    class: &'a str,
}

impl HtmlSafe for Head<'_> {}
impl HtmlSafe for ScriptMessages {}
impl HtmlSafe for BannerLinks<'_> {}
impl HtmlSafe for Tabs<'_> {}
impl HtmlSafe for More<'_> {}
impl HtmlSafe for Script<'_> {}
impl HtmlSafe for Icon<'_> {}
impl HtmlSafe for DrawnButton<'_> {}

/// Every template has `urls` in scope, so the parts are made from it.
impl Urls {
    pub fn head(&self, words: &Words) -> Head<'_> {
        Head { words: *words, urls: self }
    }

    pub fn script_messages(&self, words: &Words) -> ScriptMessages {
        ScriptMessages { words: *words }
    }

    pub fn banner_links<'a>(&'a self, words: &Words, banner: &'a Banner) -> BannerLinks<'a> {
        BannerLinks { words: *words, urls: self, banner }
    }

    pub fn tabs<'a>(
        &'a self,
        words: &Words,
        current: &'a str,
        settings: Option<Settings>,
    ) -> Tabs<'a> {
        Tabs { words: *words, urls: self, current, settings }
    }

    pub fn more<'a>(&'a self, words: &Words, section: &'a str) -> More<'a> {
        More { words: *words, urls: self, section }
    }

    pub fn script<'a>(&'a self, module: &'a Asset) -> Script<'a> {
        Script { urls: self, module }
    }

    pub fn icon<'a>(&'a self, name: &'a str) -> Icon<'a> {
        Icon { urls: self, name }
    }

    pub fn button<'a>(&'a self, button: &'a Button, class: &'a str) -> DrawnButton<'a> {
        DrawnButton { urls: self, button, class }
    }
}
