use askama::Template;

use crate::{
    play::{BadSetting, First, Keyword, Settings, SettingsQuery},
    rules::{Rules, Variant},
};

const FIRSTS: [(First, &str); 4] = [
    (First::X, "X"),
    (First::O, "O"),
    (First::Alternate, "Take turns"),
    (First::Winner, "The last winner"),
];

const VARIANTS: [(Variant, &str); 3] =
    [(Variant::Classic, "Classic"), (Variant::Misere, "Misère"), (Variant::Ultimate, "Ultimate")];

const PRESETS: [(&str, Variant, usize); 6] = [
    ("3×3", Variant::Classic, 3),
    ("4×4", Variant::Classic, 4),
    ("5×5, 4 in a row", Variant::Classic, 5),
    ("Gomoku 15×15", Variant::Classic, 15),
    ("Ultimate", Variant::Ultimate, 9),
    ("Misère", Variant::Misere, 3),
];

/// The choice of another game.
#[derive(Template)]
#[template(path = "settings.html", whitespace = "suppress")]
pub struct SettingsView<'a> {
    prefix: &'a str,
    settings: Settings,
    fields: SettingsQuery,
    problem: Option<&'a BadSetting>,
}

impl askama::filters::HtmlSafe for SettingsView<'_> {}

impl<'a> SettingsView<'a> {
    /// `refused` is what the visitor asked for and did not get, shown again to be corrected.
    pub fn new(
        prefix: &'a str,
        settings: Settings,
        refused: Option<(SettingsQuery, &'a BadSetting)>,
    ) -> Self {
        let (fields, problem) = refused.unzip();
        Self { prefix, settings, fields: fields.unwrap_or_else(|| settings.into()), problem }
    }

    fn presets(&self) -> impl Iterator<Item = (&'static str, Settings)> {
        PRESETS.into_iter().filter_map(|(label, variant, size)| {
            let rules = Rules::new(variant, size, Rules::usual_win(size))?;
            Some((label, Settings { rules, ..self.settings }))
        })
    }
}
