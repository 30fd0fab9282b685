use askama::{Template, filters::HtmlSafe};

use crate::{
    play::{BadSetting, First, Keyword, SettingsQuery},
    rules::{Mark, Opening, Rules, VariantKind},
    web::{
        i18n::{Text, Words, msg},
        urls::{QueryFields, Urls},
    },
};

/// The form for a game of one's own making.
#[derive(Template)]
#[template(path = "ui/settings_form.html", whitespace = "minimize")]
pub struct SettingsForm<'a> {
    words: Words,
    urls: &'a Urls,
    fields: SettingsQuery,
    /// The name of the field that was refused.
    pub invalid_field: Option<&'static str>,
    /// The game to review on the board that is chosen, in place of playing on it.
    review: Option<QueryFields>,
}

impl HtmlSafe for SettingsForm<'_> {}

/// One of the values of a `<select>`.
struct SelectOption {
    value: &'static str,
    label: Text,
}

impl<'a> SettingsForm<'a> {
    pub fn new(words: Words, urls: &'a Urls, fields: SettingsQuery) -> Self {
        Self { words, urls, fields, invalid_field: None, review: None }
    }

    pub fn reviewing(self, review: QueryFields) -> Self {
        Self { review: Some(review), ..self }
    }

    /// The form with its mistake marked, if the form itself can have made it.
    pub fn refused(words: Words, urls: &'a Urls, fields: SettingsQuery) -> Option<Self> {
        let name = match fields.parse().err()? {
            BadSetting::Size | BadSetting::FixedSize(_) => "size",
            BadSetting::Win { .. } => "win",
            BadSetting::Opening => "opening",
            _ => return None,
        };
        Some(Self { words, urls, fields, invalid_field: Some(name), review: None })
    }

    /// The size that the form was first drawn with.
    fn size_was(&self) -> &str {
        if self.fields.size_was.is_empty() { &self.fields.size } else { &self.fields.size_was }
    }

    fn variants(&self) -> Vec<SelectOption> {
        choices(|variant: VariantKind| match variant {
            VariantKind::Classic => self.words.variant_classic(),
            VariantKind::Exact => self.words.variant_exact(),
            VariantKind::Renju => self.words.name_renju(),
            VariantKind::Misere => self.words.variant_misere(),
            VariantKind::Ultimate => self.words.name_ultimate(),
            VariantKind::Vanishing => self.words.name_vanishing(),
        })
    }

    fn firsts(&self) -> Vec<SelectOption> {
        choices(|first: First| match first {
            First::X => self.words.x_or_black(),
            First::O => self.words.o_or_white(),
            First::Alternate => self.words.first_alternate(),
            First::Winner => self.words.first_winner(),
        })
    }

    fn sides(&self) -> Vec<SelectOption> {
        choices(
            |side: Mark| {
                if side == Mark::X { self.words.x_or_black() } else { self.words.o_or_white() }
            },
        )
    }

    fn openings(&self) -> Vec<SelectOption> {
        choices(|opening: Opening| self.words.opening(opening))
    }
}

fn choices<K: Keyword>(label: impl Fn(K) -> Text) -> Vec<SelectOption> {
    K::ALL.iter().map(|&value| SelectOption { value: value.word(), label: label(value) }).collect()
}
