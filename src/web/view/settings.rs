use crate::{
    play::{First, Keyword, Settings, SettingsQuery},
    rules::{Mark, Rules, Variant},
    web::{
        urls::Urls,
        words::{Text, Words},
    },
};

/// The choice of another game.
pub struct SettingsForm {
    pub presets: Vec<SettingsLink>,
    pub fields: SettingsQuery,
    /// Why the fields were refused.
    pub reason: Option<Text>,
    pub variants: Vec<Choice>,
    pub firsts: Vec<Choice>,
}

/// A link to a new game.
pub struct SettingsLink {
    pub label: Text,
    pub address: String,
    pub is_current: bool,
}

/// One of the values of a `<select>`.
pub struct Choice {
    pub value: &'static str,
    pub label: Text,
}

impl SettingsForm {
    pub fn new(words: Words, urls: &Urls, settings: Settings) -> Self {
        let presets = [
            (words.name_classic(3), Variant::Classic, 3),
            (words.name_classic(4), Variant::Classic, 4),
            (words.preset_five(), Variant::Classic, 5),
            (words.preset_gomoku(), Variant::Classic, 15),
            (words.name_ultimate(), Variant::Ultimate, 9),
            (words.variant_misere(), Variant::Misere, 3),
        ];
        let link = |(label, variant, size): (Text, Variant, usize)| -> Option<SettingsLink> {
            let rules = Rules::new(variant, size, Rules::usual_win(size))?;
            let address = urls.new_game(Settings { rules, ..settings });
            Some(SettingsLink { label, address, is_current: rules == settings.rules })
        };
        Self {
            presets: presets.into_iter().filter_map(link).collect(),
            fields: settings.into(),
            reason: None,
            variants: choices(|variant: Variant| match variant {
                Variant::Classic => words.variant_classic(),
                Variant::Misere => words.variant_misere(),
                Variant::Ultimate => words.name_ultimate(),
            }),
            firsts: choices(|first: First| match first {
                First::X => Mark::X.letter().into(),
                First::O => Mark::O.letter().into(),
                First::Alternate => words.first_alternate(),
                First::Winner => words.first_winner(),
            }),
        }
    }
}

fn choices<K: Keyword>(label: impl Fn(K) -> Text) -> Vec<Choice> {
    K::ALL.iter().map(|&value| Choice { value: value.word(), label: label(value) }).collect()
}
