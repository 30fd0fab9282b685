use std::{env, error::Error, ffi::OsString, io, path::Path, process::ExitCode};

use actix_web::rt::System;
use clap::Parser;
use tictactoe::{
    config::{Command, Config},
    engine,
};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

fn main() -> ExitCode {
    let outcome = if is_started_by_piskvork() { play_gomocup() } else { run(Config::parse()) };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tictactoe: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Piskvork starts an engine with no arguments, and wants its file to be named like this.
fn is_started_by_piskvork() -> bool {
    let words: Vec<OsString> = env::args_os().collect();
    let [program] = &words[..] else { return false };
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_ascii_lowercase().as_encoded_bytes().starts_with(b"pbrain-"))
}

fn play_gomocup() -> Result<(), Box<dyn Error>> {
    Ok(engine::gomocup::run(io::stdin().lock(), io::stdout().lock())?)
}

fn run(config: Config) -> Result<(), Box<dyn Error>> {
    // Other crates are left out, since what they log may hold a cookie or an IP address.
    let ours = Targets::new()
        .with_target("tictactoe", config.log_level)
        .with_target("actix_server", Level::ERROR);
    tracing_subscriber::registry().with(fmt::layer().with_writer(io::stderr)).with(ours).init();
    match config.command {
        None => System::new().block_on(tictactoe::serve(config))?,
        Some(Command::Backup { ref dir }) => {
            System::new().block_on(tictactoe::back_up(&config, dir))?
        }
        Some(Command::Gomocup) => play_gomocup()?,
        #[cfg(feature = "tune")]
        Some(Command::Tune { renju, rounds, games, nodes, seed }) => {
            print!("{}", engine::tune(renju, rounds, games, nodes, seed));
        }
    }
    Ok(())
}
