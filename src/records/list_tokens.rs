//! Splits a list of moves into its tags, numbers, results and words.

use super::result::read_score;
use crate::rules::{Outcome, fold_to_ascii, is_separator, split_moves};

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// `[Name "value"]`
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// That of a move or of a turn.
    Number(usize),
    Score(Outcome),
    /// A square or any other word, in lower case.
    Word(String),
    EmptyLine,
    /// A line of dashes, or the `*` that ends an unfinished game.
    Divider,
}

impl Token<'_> {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// Leaves out `{comments}`, and marks such as `!` and `#`.
pub fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some((before, inside, after)) = first_brackets(text) {
        push_lines(&mut tokens, before);
        match tag(inside) {
            _ if text[before.len()..].starts_with('{') => {}
            Some(tag) => tokens.push(tag),
            // Brackets round moves, as a program prints a list.
            None => push_lines(&mut tokens, inside),
        }
        text = after;
    }
    push_lines(&mut tokens, text);
    tokens
}

/// What is before the first pair of brackets, inside it, and after it.
fn first_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['[', '{'])?);
    let (inside, after) = rest[1..].split_once(if rest.starts_with('[') { ']' } else { '}' })?;
    Some((before, inside, after))
}

fn tag(inside: &str) -> Option<Token<'_>> {
    let (name, value) = inside.trim().split_once(char::is_whitespace)?;
    (name.chars().all(char::is_alphanumeric) && value.trim_start().starts_with(QUOTES))
        .then(|| Token::Tag { name, value: value.trim().trim_matches(QUOTES).trim() })
}

fn push_lines(tokens: &mut Vec<Token<'_>>, text: &str) {
    let text: String = text.chars().map(fold_to_ascii).collect();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        // The first is only the rest of a line.
        if index > 0 && line.ends_with('\n') && line.trim().is_empty() {
            tokens.push(Token::EmptyLine);
        }
        // A score may be spaced.
        let line = line.replace(" - ", "-").replace(" : ", ":");
        for piece in line.split(|c: char| c.is_whitespace() || "#+!?*=".contains(c)) {
            push_piece(tokens, piece);
        }
        let line = line.trim();
        if line.ends_with(" *") || (line.len() >= 3 && line.chars().all(|c| "-=_*".contains(c))) {
            tokens.push(Token::Divider);
        }
    }
}

/// A piece holds no space, but may hold several tokens, as `1.b2,a1` does.
fn push_piece(tokens: &mut Vec<Token<'_>>, piece: &str) {
    if let Some(outcome) = read_score(piece.trim_matches(is_separator)) {
        return tokens.push(Token::Score(outcome));
    }
    let mut names = if piece == "1/2" { vec![piece.to_owned()] } else { split_moves(piece) };
    match piece.split_once(['.', ')']).and_then(|(number, _)| number.parse::<usize>().ok()) {
        Some(row) if ends_with_letter(tokens) => names.insert(0, row.to_string()),
        Some(number) => tokens.push(Token::Number(number)),
        None => {}
    }
    names.into_iter().for_each(|name| push_word(tokens, name));
}

fn push_word(tokens: &mut Vec<Token<'_>>, word: String) {
    let (is_digits, follows_letter) = (word.parse::<usize>().is_ok(), ends_with_letter(tokens));
    if let Some(last) = tokens.last_mut()
        && let Token::Word(before) = last
    {
        match before.parse() {
            _ if is_digits && follows_letter => return before.push_str(&word),
            // Numbering without dots.
            Ok(number) if !is_digits => *last = Token::Number(number),
            _ => {}
        }
    }
    tokens.push(Token::Word(word));
}

/// Whether a number would be the row of a square that is written as `b 2`.
fn ends_with_letter(tokens: &[Token<'_>]) -> bool {
    matches!(tokens.last(), Some(Token::Word(word)) if matches!(word.as_bytes(), [b'a'..=b'z']))
}
