//! The words that URLs, forms and stored formats use for closed sets of values.

use crate::rules::{Choice, Difficulty, Mark, Opening, Outcome, VariantKind};

pub trait Keyword: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn from_word(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.word().eq_ignore_ascii_case(text))
    }
}

/// Makes one list serve as both the `match` and [`Keyword::ALL`], so a case that is left out
/// fails to compile. serde writes the same words.
macro_rules! keywords {
    ($type:ty { $($case:ident $(($inner:path))? => $word:literal),+ $(,)? }) => {
        impl $crate::play::Keyword for $type {
            const ALL: &'static [Self] = &[$(Self::$case $(($inner))?),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$case $(($inner))? => $word),+
                }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str($crate::play::Keyword::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::play::Keyword::from_word(<&str>::deserialize(input)?)
                    .ok_or_else(|| serde::de::Error::custom("unknown keyword"))
            }
        }
    };
}
pub(crate) use keywords;

keywords!(Difficulty { Easy => "easy", Medium => "medium", Tricky => "3", Tough => "4", Hard => "hard" });
keywords!(VariantKind {
    Classic => "classic",
    Exact => "exact",
    Renju => "renju",
    Misere => "misere",
    Ultimate => "ultimate",
    Vanishing => "vanishing",
});
keywords!(Mark { X => "x", O => "o" });
keywords!(Outcome { Won(Mark::X) => "x", Won(Mark::O) => "o", Draw => "draw" });
keywords!(Opening { Free => "free", Swap2 => "swap2" });
keywords!(Choice { Take(Mark::X) => "black", Take(Mark::O) => "white", PlaceTwo => "two" });
