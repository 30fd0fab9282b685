use std::{fmt, str::FromStr};

use super::Id;
use crate::rules::{fold_to_ascii, is_separator};

/// No two look alike, and without vowels they spell nothing.
const ALPHABET: &[u8; 20] = b"CDFGHJKMNPRTVWXY3479";
const LENGTH: usize = 6;

/// What a guest types to find a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

/// Why a text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Length,
    /// No code has this character.
    Character(char),
}

impl Code {
    /// Always the same for the same secret.
    pub fn from_secret(secret: Id) -> Self {
        let mut number =
            secret.as_str().bytes().fold(0_u64, |sum, c| sum.wrapping_mul(131) ^ u64::from(c));
        Self([(); LENGTH].map(|()| {
            let digit = number % ALPHABET.len() as u64;
            number /= ALPHABET.len() as u64;
            ALPHABET[digit as usize]
        }))
    }

    /// What its room is stored and watched by.
    pub fn id(self) -> Id {
        Id::derived(&["room", self.as_str()])
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// Reads a code in any case and spacing, or the whole link that ends in one.
impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let text: String = text.chars().map(fold_to_ascii).collect();
        let code = text.rsplit("/r/").next().unwrap_or_default().replace(is_separator, "");
        let code = code.to_ascii_uppercase();
        let stray = code.chars().find(|&c| !ALPHABET.iter().any(|&known| char::from(known) == c));
        match stray {
            Some(stray) if code.chars().count() == LENGTH => Err(BadCode::Character(stray)),
            Some(_) => Err(BadCode::Length),
            None => code.into_bytes().try_into().map(Self).map_err(|_| BadCode::Length),
        }
    }
}

/// In two halves, to be read off a wall.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.as_str().split_at(LENGTH / 2);
        write!(f, "{first} {second}")
    }
}
