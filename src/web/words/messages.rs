//! `Words` has a method for each message of the Fluent files. It takes the message's variables in
//! alphabetical order.

use std::{
    borrow::{Borrow, Cow},
    sync::LazyLock,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::variable::{self, Variable};

pub type Text = Cow<'static, str>;

/// One language's messages.
#[derive(Clone, Copy)]
pub struct Words(&'static Language);

struct Language {
    bundle: FluentBundle<FluentResource>,
    /// The texts of the messages in `FIXED`, which have no variables. A page says dozens of them.
    fixed: Vec<String>,
}

include!(concat!(env!("OUT_DIR"), "/words.rs"));

impl Language {
    fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language")]);
        // Left-to-right text needs no direction marks round its variables.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.expect("the build has read it"));
        let fixed = FIXED.iter().map(|id| format(&bundle, id, None).into_owned()).collect();
        Self { bundle, fixed }
    }
}

fn format<'a>(
    bundle: &'a FluentBundle<FluentResource>,
    id: &str,
    values: Option<&FluentArgs<'_>>,
) -> Cow<'a, str> {
    let message = bundle.get_message(id).and_then(|message| message.value());
    let mut errors = Vec::new();
    let text = bundle.format_pattern(message.expect("the build has seen it"), values, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

impl Words {
    pub fn english() -> Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new("en", ENGLISH));
        Self(&LANGUAGE)
    }

    fn fixed(self, index: usize) -> Text {
        Cow::Borrowed(&self.0.fixed[index])
    }

    fn say<const N: usize>(self, id: &str, values: [(&str, FluentValue<'_>); N]) -> Text {
        format(&self.0.bundle, id, Some(&FluentArgs::from_iter(values)))
    }

    /// A count with its thousands set apart.
    pub fn grouped(self, count: u64) -> String {
        let digits = count.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(&self.thousands_separator())
    }
}

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = Text>) -> Text {
    let add = |text: Text, sentence: Text| -> Text { [text, sentence].join(" ").into() };
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).reduce(add).unwrap_or_default()
}
