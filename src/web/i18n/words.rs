//! The messages of the Fluent files. One without variables is a method, `words.undo()`. One with
//! variables is a struct, so that each is given by name: `words.say(msg::Played { who, square })`.

use std::{
    borrow::{Borrow, Cow},
    iter::successors,
    sync::OnceLock,
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use time::Date;

use super::variable::{self, Variable};

pub type Text = Cow<'static, str>;

/// Browsers often name the region and not the script.
const TRADITIONAL_CHINESE: [&str; 3] = ["zh-TW", "zh-HK", "zh-MO"];

/// One language's messages.
#[derive(Clone, Copy)]
pub struct Words(&'static Language);

/// A message with the values of its variables. The build script writes one for each.
pub trait Message {
    fn id(&self) -> &'static str;

    fn arguments(&self) -> FluentArgs<'_>;
}

/// A template passes its arguments by reference.
impl<M: Message> Message for &M {
    fn id(&self) -> &'static str {
        M::id(self)
    }

    fn arguments(&self) -> FluentArgs<'_> {
        M::arguments(self)
    }
}

struct Language {
    tag: &'static str,
    /// In its own words.
    name: &'static str,
    is_right_to_left: bool,
    source: &'static str,
    /// The messages that it lacks, which are said in English.
    missing: &'static [&'static str],
    /// Read when it is first spoken.
    messages: OnceLock<Messages>,
}

struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The texts of the messages in `FIXED`, which have no variables. A page says dozens of them.
    fixed: Vec<String>,
}

include!(concat!(env!("OUT_DIR"), "/words.rs"));

impl Language {
    const fn new(
        tag: &'static str,
        name: &'static str,
        is_right_to_left: bool,
        source: &'static str,
        missing: &'static [&'static str],
    ) -> Self {
        Self { tag, name, is_right_to_left, source, missing, messages: OnceLock::new() }
    }

    fn messages(&self) -> &Messages {
        self.messages.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag.parse().expect("a language")]);
            // Left-to-right text needs no direction marks round its variables.
            bundle.set_use_isolating(self.is_right_to_left);
            let fallback = (!self.missing.is_empty()).then_some(Words::english().0.source);
            for source in fallback.into_iter().chain([self.source]) {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.expect("the build has read it"));
            }
            let fixed = FIXED.iter().map(|id| format(&bundle, id, None).into_owned()).collect();
            Messages { bundle, fixed }
        })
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
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// It is first in the list.
    pub fn english() -> Self {
        Self(&LANGUAGES[0])
    }

    /// The language with this tag, or else with the longest start of it: `pt-BR` is `pt`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0)).find_map(|tag| {
            let is_traditional =
                TRADITIONAL_CHINESE.iter().any(|other| other.eq_ignore_ascii_case(tag));
            let tag = if is_traditional { "zh-Hant" } else { tag };
            Self::all().find(|words| words.tag().eq_ignore_ascii_case(tag))
        })
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn language_name(self) -> &'static str {
        self.0.name
    }

    pub fn is_right_to_left(self) -> bool {
        self.0.is_right_to_left
    }

    fn fixed(self, index: usize) -> Text {
        Cow::Borrowed(&self.0.messages().fixed[index])
    }

    pub fn say(self, message: impl Message) -> Text {
        format(&self.0.messages().bundle, message.id(), Some(&message.arguments()))
    }

    /// As the language writes it.
    pub fn date(self, date: Date) -> Text {
        let (number, month) = (usize::from(date.day()), usize::from(u8::from(date.month())));
        self.say(msg::LongDate { number, month, year: date.year().to_string() })
    }

    /// A count with its thousands set apart.
    pub fn grouped(self, count: u64) -> String {
        let digits = count.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(&self.thousands_separator())
    }
}

/// Whole sentences, one after another. Chinese punctuation carries its own space.
pub fn paragraph(sentences: impl IntoIterator<Item = Text>) -> Text {
    let add = |text: Text, sentence: Text| -> Text {
        let space = if text.ends_with(['。', '！', '？', '：']) { "" } else { " " };
        [text, sentence].join(space).into()
    };
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).reduce(add).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A language joins these once it is whole.
    const COMPLETE: [&str; 8] = ["en", "es", "pt", "fr", "de", "zh", "zh-Hant", "ar"];

    #[test]
    fn the_shipped_languages_lack_no_message() {
        for tag in COMPLETE {
            let Words(language) = Words::for_tag(tag).unwrap();
            assert_eq!((language.tag, language.missing), (tag, &[][..]));
        }
    }

    #[test]
    fn a_missing_message_is_said_in_english() {
        static HALF: Language = Language::new("it", "Italiano", false, "undo = Annulla", &["redo"]);
        assert_eq!([Words(&HALF).undo(), Words(&HALF).redo()], ["Annulla", "Redo"]);
    }
}
