//! `tictactoe backup`: copies the key and the SQLite database while the site runs.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{
    config::Config,
    data_folder::{self, DATABASE, KEY},
    key, store,
};

#[derive(Debug, thiserror::Error)]
enum BackupError {
    #[error(
        "{0} puts the games in PostgreSQL: back them up with `pg_dump --format=custom --file=FILE URL`"
    )]
    InPostgres(&'static str),
    #[error("there is no {DATABASE} in {0}: give the server's folder with --data-dir")]
    NoDatabase(PathBuf),
    #[error("{0} is the data folder itself: name another for the backup")]
    SameFolder(PathBuf),
    #[error(
        "{0} holds another signing key, so it is another site's and was left as it is: name another folder"
    )]
    OtherSite(PathBuf),
    #[error(
        "{0} holds the backup of another database, and was left as it is: restore it, or name another folder"
    )]
    OtherDatabase(PathBuf),
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("cannot write a backup in {0}: {1}")]
    Write(PathBuf, io::Error),
}

/// Makes `target` a data folder with the same games. A backup that is there stays until the new one is whole.
pub async fn back_up(config: &Config, target: &Path) -> Result<(), Box<dyn Error>> {
    let source = config.data_dir();
    check_folders(config, &source, target)?;
    let key_file = source.join(KEY);
    let key = key_file.exists().then(|| key::read(&key_file)).transpose()?;
    // As when a timer runs on a new machine before the restore, or the two folders are swapped.
    if key::read(&target.join(KEY)).is_ok_and(|kept| key.as_ref().is_some_and(|key| *key != kept)) {
        return Err(BackupError::OtherSite(target.into()).into());
    }
    data_folder::survive_file_size_limit()?;
    let _lock = data_folder::lock(target)?;

    let unwritable = |error: io::Error| BackupError::Write(target.into(), error);
    let games = Draft::of(target, DATABASE).map_err(unwritable)?;
    store::copy_sqlite(&source.join(DATABASE), &games.path).await?;
    // A new, empty site may have been given the old key, or keep its key outside the folder.
    if let Some(kept) = store::sqlite_origin(&games.destination).await
        && store::sqlite_origin(&games.path).await != Some(kept)
    {
        return Err(BackupError::OtherDatabase(target.into()).into());
    }
    let has_key_in_use = key.is_some() && key::from_variable().is_none();
    put_in_place(target, games, key).map_err(unwritable)?;

    let (mut out, folder) = (io::stdout(), target.display());
    if has_key_in_use {
        writeln!(out, "Saved the games and the key in {folder}")?;
    } else {
        writeln!(out, "Saved the games in {folder}. Keep {} too: it is their key.", key::VARIABLE)?;
    }
    Ok(())
}

fn check_folders(config: &Config, source: &Path, target: &Path) -> Result<(), BackupError> {
    if let Some((_, setting)) = config.postgres() {
        return Err(BackupError::InPostgres(setting));
    }
    let unreadable = |error: io::Error| BackupError::Read(source.into(), error);
    if !source.join(DATABASE).try_exists().map_err(unreadable)? {
        return Err(BackupError::NoDatabase(source.into()));
    }
    if target.canonicalize().ok() == Some(source.canonicalize().map_err(unreadable)?) {
        return Err(BackupError::SameFolder(target.into()));
    }
    Ok(())
}

fn put_in_place(target: &Path, games: Draft, key: Option<Vec<u8>>) -> io::Result<()> {
    let mut drafts = vec![games];
    if let Some(key) = key {
        let draft = Draft::of(target, KEY)?;
        fs::write(&draft.path, [&key[..], b"\n"].concat())?;
        drafts.push(draft);
    }
    for draft in &drafts {
        data_folder::private_file(&draft.path)?.sync_all()?;
    }
    // If a server has run on the old backup, SQLite would apply its log to the new one.
    for suffix in ["-wal", "-shm"] {
        remove_if_there(&target.join(format!("{DATABASE}{suffix}")))?;
    }
    drafts.iter().try_for_each(|draft| fs::rename(&draft.path, &draft.destination))?;
    #[cfg(unix)]
    fs::File::open(target)?.sync_all()?;
    Ok(())
}

/// A file that is written beside its place, and deleted unless it has been moved there.
struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Draft {
    /// Its name is always the same, so that what a killed backup has left goes with the next.
    fn of(folder: &Path, name: &str) -> io::Result<Self> {
        let path = folder.join(format!("{name}.part"));
        remove_if_there(&path)?;
        remove_if_there(&folder.join(format!("{name}.part-journal")))?;
        data_folder::private_file(&path)?;
        Ok(Self { path, destination: folder.join(name) })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    if path.try_exists()? { fs::remove_file(path) } else { Ok(()) }
}
