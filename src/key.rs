//! The secret that signs cookies.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{
    data_folder::{self, FolderError},
    play::Id,
};

pub const VARIABLE: &str = "TICTACTOE_SECRET_KEY";
const MIN_LENGTH: usize = 32;

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error(
        "{VARIABLE} is too short: it needs at least {MIN_LENGTH} characters (try `openssl rand -hex 32`)"
    )]
    ShortVariable,
    #[error(
        "the signing key in {0} is damaged: restore it, or delete it and every visitor starts afresh"
    )]
    Damaged(PathBuf),
    #[error("cannot read the signing key {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("cannot write a signing key in {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error(transparent)]
    Folder(#[from] FolderError),
}

pub struct Secret {
    pub bytes: Vec<u8>,
    /// Whether it was generated just now.
    pub is_new: bool,
}

impl Secret {
    /// Tells one key from another, and gives neither away.
    pub fn fingerprint(&self) -> Id {
        self.derived("signing key")
    }

    /// Unlike the fingerprint, it is stored nowhere.
    pub fn link_key(&self) -> Id {
        self.derived("link key")
    }

    fn derived(&self, purpose: &str) -> Id {
        Id::derived(&[purpose, &self.bytes.escape_ascii().to_string()])
    }
}

/// The key from the environment or the data folder, generated there if there is none.
pub fn load(data_dir: &Path) -> Result<Secret, KeyError> {
    if let Some(bytes) = from_variable() {
        let is_long_enough = bytes.len() >= MIN_LENGTH;
        return is_long_enough
            .then_some(Secret { bytes, is_new: false })
            .ok_or(KeyError::ShortVariable);
    }
    data_folder::prepare(data_dir)?;
    let path = data_dir.join(data_folder::KEY);
    let is_new = !path.try_exists().unwrap_or(false);
    if is_new {
        generate(data_dir, &path).map_err(|error| KeyError::Write(data_dir.into(), error))?;
    }
    Ok(Secret { bytes: read(&path)?, is_new })
}

pub fn from_variable() -> Option<Vec<u8>> {
    let given = env::var_os(VARIABLE)?;
    Some(given.as_encoded_bytes().trim_ascii().to_vec()).filter(|key| !key.is_empty())
}

pub fn read(path: &Path) -> Result<Vec<u8>, KeyError> {
    let stored = fs::read(path).map_err(|error| KeyError::Read(path.into(), error))?;
    let key = stored.trim_ascii();
    let whole = key.len() == 64 && key.iter().all(u8::is_ascii_hexdigit);
    whole.then(|| key.to_vec()).ok_or_else(|| KeyError::Damaged(path.into()))
}

/// Writes the key aside and then moves it in without overwriting, so that neither a full disk nor
/// a second server starting at the same moment can leave half a key or replace one.
fn generate(data_dir: &Path, path: &Path) -> io::Result<()> {
    let mut secret = [0_u8; 32];
    getrandom::fill(&mut secret).map_err(io::Error::other)?;
    // A temporary file is readable by its owner alone.
    let mut file = tempfile::NamedTempFile::new_in(data_dir)?;
    writeln!(file, "{}", hex::encode(secret))?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error),
        _ => Ok(()),
    }
}
