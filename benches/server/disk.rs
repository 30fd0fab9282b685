//! Stands in for an ordinary disk, on a machine whose own syncs in no time.

use std::{ffi::OsString, fs, os::unix::fs::PermissionsExt, process::Command};

use tempfile::TempDir;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/slow_sync.c");
const LIBRARY: &str = "slow_sync.so";

pub struct SlowDisk(TempDir);

impl SlowDisk {
    pub fn syncing_in(milliseconds: u32) -> Self {
        let dir = tempfile::tempdir().expect("a folder");
        // PostgreSQL may run as another user.
        fs::set_permissions(&dir, fs::Permissions::from_mode(0o755)).expect("our own folder");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", &format!("-DDELAY_MS={milliseconds}"), SOURCE, "-o"]);
        assert!(compiler.arg(dir.path().join(LIBRARY)).status().expect("a C compiler").success());
        Self(dir)
    }

    /// What a process needs in its environment to have this disk.
    pub fn variable(&self) -> (&'static str, OsString) {
        ("LD_PRELOAD", self.0.path().join(LIBRARY).into())
    }
}
