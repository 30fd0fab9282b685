use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

/// 130 random bits that name a game or a visitor. Knowing a game's is what lets one see it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id([u8; 26]);

impl Id {
    pub fn random() -> Self {
        let mut bytes = [0; 26];
        getrandom::fill(&mut bytes).expect("the system gives random numbers");
        Self(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }

    /// Always the same for the same parts, and no clue to any of them.
    pub fn derived(parts: &[&str]) -> Self {
        let digest = Sha256::digest(parts.join(" "));
        Self(std::array::from_fn(|index| ALPHABET[usize::from(digest[index] % 32)]))
    }

    /// A few bits of it, which are enough to tell a handful apart.
    pub fn short(self) -> u32 {
        self.0.iter().fold(0, |bits, &letter| bits.rotate_left(5) ^ u32::from(letter))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Id {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let letters =
            <[u8; 26]>::try_from(text.as_bytes()).map_err(drop)?.map(|c| c.to_ascii_lowercase());
        letters
            .iter()
            .all(|c| matches!(c, b'a'..=b'z' | b'2'..=b'7'))
            .then_some(Self(letters))
            .ok_or(())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Hides the value, so that it cannot reach a log by accident.
impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Id")
    }
}
