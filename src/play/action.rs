//! How an action is named in a form.

use std::borrow::Cow;

use super::Keyword;
use crate::rules::Square;

/// The name and value of a submit button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormField {
    pub name: &'static str,
    pub value: Cow<'static, str>,
}

impl FormField {
    /// The one of these fields that a form has sent. None if it sent none, or several.
    pub fn the_only(
        fields: impl IntoIterator<Item = (&'static str, Option<String>)>,
    ) -> Option<Self> {
        let mut sent = fields
            .into_iter()
            .filter_map(|(name, value)| Some(Self { name, value: value?.into() }));
        sent.next().filter(|_| sent.next().is_none())
    }
}

/// Something that a button asks for. Implement it with [`form_fields`].
pub trait Action: Copy {
    fn to_field(self) -> FormField;

    fn from_field(field: &FormField) -> Option<Self>;
}

/// What an action carries, such as a square.
pub trait FieldValue: Sized {
    fn to_value(self) -> Cow<'static, str>;

    fn from_value(text: &str) -> Option<Self>;
}

impl<K: Keyword> FieldValue for K {
    fn to_value(self) -> Cow<'static, str> {
        self.word().into()
    }

    fn from_value(text: &str) -> Option<Self> {
        Self::from_word(text)
    }
}

/// For a type that is sent as it is written.
macro_rules! written_values {
    ($($type:ty),+) => {$(
        impl FieldValue for $type {
            fn to_value(self) -> Cow<'static, str> {
                self.to_string().into()
            }

            fn from_value(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )+};
}

written_values!(Square, u32, u64);

/// Gives every case of an action its name on the wire, and fails to compile if one is left out.
/// A plain case is sent as `do=NAME`, and one that carries a value as `NAME=VALUE`.
macro_rules! form_fields {
    ($type:ty {
        plain: { $($plain:ident => $word:literal),+ $(,)? },
        with_value: { $($carrier:ident => $name:literal),+ $(,)? } $(,)?
    }) => {
        impl $crate::play::Action for $type {
            fn to_field(self) -> $crate::play::FormField {
                use $crate::play::{FormField, action::FieldValue};
                match self {
                    $(Self::$plain => FormField { name: "do", value: $word.into() },)+
                    $(Self::$carrier(value) => FormField { name: $name, value: value.to_value() },)+
                }
            }

            fn from_field(field: &$crate::play::FormField) -> Option<Self> {
                use $crate::play::action::FieldValue;
                match (field.name, &*field.value) {
                    $(("do", $word) => Some(Self::$plain),)+
                    $(($name, text) => FieldValue::from_value(text).map(Self::$carrier),)+
                    _ => None,
                }
            }
        }
    };
}
pub(super) use form_fields;
