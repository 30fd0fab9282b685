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
pub struct Words(&'static FluentBundle<FluentResource>);

include!(concat!(env!("OUT_DIR"), "/words.rs"));

impl Words {
    pub fn english() -> Self {
        static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
            // Left-to-right text needs no direction marks round its variables.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(ENGLISH.to_owned());
            bundle.add_resource_overriding(resource.expect("the build has read it"));
            bundle
        });
        Self(&BUNDLE)
    }

    fn say<const N: usize>(self, id: &str, values: [(&str, FluentValue<'_>); N]) -> Text {
        let message = self.0.get_message(id).and_then(|message| message.value());
        let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let pattern = message.expect("the build made this method from the message");
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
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
