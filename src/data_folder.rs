//! The folder of the key and the SQLite database, which belong to their owner alone.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

pub const KEY: &str = "signing.key";
pub const DATABASE: &str = "games.sqlite";
const LOCK: &str = "games.lock";

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{0} is a file: name a folder, which is made if it is not there")]
    IsFile(PathBuf),
    #[error("cannot use the folder {0}: {1}")]
    Unusable(PathBuf, io::Error),
    #[error("another tictactoe is using {0}: stop it, or give this one a folder of its own")]
    InUse(PathBuf),
}

/// Makes the folder if it is not there, and closes it to other users.
pub fn prepare(folder: &Path) -> Result<(), FolderError> {
    if folder.is_file() {
        return Err(FolderError::IsFile(folder.into()));
    }
    fs::create_dir_all(folder).map_err(|error| FolderError::Unusable(folder.into(), error))?;
    // A mounted volume may belong to someone else, and can be used all the same.
    #[cfg(unix)]
    if let Err(error) = close_to_others(folder) {
        tracing::warn!(folder = %folder.display(), %error, "other users may be able to read this folder");
    }
    Ok(())
}

/// A folder that also holds other things, such as /tmp, keeps its mode: closing it could break other programs.
#[cfg(unix)]
fn close_to_others(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    const OTHERS: u32 = 0o077;
    const STICKY: u32 = 0o1000;
    let mode = |path: &Path| fs::metadata(path).map(|found| found.permissions().mode());
    let close = |path: &Path| match mode(path)? {
        open if open & OTHERS != 0 => {
            fs::set_permissions(path, PermissionsExt::from_mode(open & !OTHERS))
        }
        _ => Ok(()),
    };
    let mut is_shared = mode(folder)? & STICKY != 0;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match [KEY, DATABASE, LOCK].iter().any(|ours| name.starts_with(ours)) {
            true => close(&entry.path())?,
            false => is_shared |= name != "lost+found",
        }
    }
    if is_shared { Ok(()) } else { close(folder) }
}

/// Opens a file for writing. If it is not there it is made, for its owner alone.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Keeps any other server or backup from writing to the folder, until the file is dropped.
pub fn lock(folder: &Path) -> Result<File, FolderError> {
    prepare(folder)?;
    let unusable = |error: io::Error| FolderError::Unusable(folder.into(), error);
    let file = private_file(&folder.join(LOCK)).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(FolderError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

/// A write past a limit on file size then fails, as on a full disk, and does not kill the process.
pub fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        // The handler stays, though nobody listens.
        drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    }
    Ok(())
}
