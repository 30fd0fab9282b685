//! Text as people type it: squares, codes, dates and settings.

/// Folds capitals, Arabic digits, and the full-width forms that East Asian keyboards type, into plain ASCII.
pub fn fold_to_ascii(c: char) -> char {
    let moved =
        |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32).unwrap_or(c);
    let narrow = match c {
        '！'..='～' => moved('！', '!'),
        '٠'..='٩' => moved('٠', '0'),
        '۰'..='۹' => moved('۰', '0'),
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

/// What typing, dictation and pasting put in and around a name.
pub fn is_separator(c: char) -> bool {
    let is_direction_mark =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
    c.is_whitespace()
        || is_direction_mark
        || "-–—−ー_.,;:/()[]\"'“”„‘’«»、。،؛\u{200b}\u{feff}".contains(c)
}

/// Text that was refused, made short and printable enough to quote back.
pub fn excerpt(text: &str) -> String {
    let mut printable = text.chars().filter(|c| !c.is_control());
    let start: String = printable.by_ref().take(20).collect();
    if printable.next().is_some() { start + "…" } else { start }
}
