//! Every wait in these tests ends. The deadline is shorter than the server's heartbeat,
//! which therefore cannot stand in for a wake-up that was lost.

use std::{
    process::{Child, Command, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

pub const DEADLINE: Duration = Duration::from_secs(15);

#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < DEADLINE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A process that does not end by itself is killed, and fails the test.
#[track_caller]
pub fn wait_for_exit(process: &mut Child) {
    let started = Instant::now();
    while process.try_wait().unwrap().is_none() {
        if started.elapsed() > DEADLINE {
            process.kill().unwrap();
            panic!("the process did not exit");
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// For a command that prints less than a pipe holds.
#[track_caller]
pub fn output_of(command: &mut Command) -> Output {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for_exit(&mut process);
    process.wait_with_output().unwrap()
}
