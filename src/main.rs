use std::{error::Error, io, process::ExitCode};

use clap::Parser;
use tictactoe::{
    config::{Command, Config},
    engine,
};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

fn main() -> ExitCode {
    match run(Config::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tictactoe: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(config: Config) -> Result<(), Box<dyn Error>> {
    match config.command {
        None => {
            // Other crates are left out, since what they log may hold a cookie or an address.
            let ours = Targets::new()
                .with_target("tictactoe", config.log_level)
                .with_target("actix_server", Level::ERROR);
            tracing_subscriber::registry()
                .with(fmt::layer().with_writer(io::stderr))
                .with(ours)
                .init();
            actix_web::rt::System::new().block_on(tictactoe::serve(config))?;
        }
        Some(Command::Gomocup) => engine::gomocup::run(io::stdin().lock(), io::stdout().lock())?,
        #[cfg(feature = "tune")]
        Some(Command::Tune { rounds, games, nodes, seed }) => {
            print!("{}", engine::tune(rounds, games, nodes, seed));
        }
    }
    Ok(())
}
