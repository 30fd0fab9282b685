use std::{error::Error, io, process::ExitCode};

use clap::Parser;
use tictactoe::{
    config::{Command, Config},
    engine,
};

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
        None => actix_web::rt::System::new().block_on(tictactoe::serve(config))?,
        Some(Command::Gomocup) => engine::gomocup::run(io::stdin().lock(), io::stdout().lock())?,
        #[cfg(feature = "tune")]
        Some(Command::Tune { rounds, games, nodes, seed }) => {
            print!("{}", engine::tune(rounds, games, nodes, seed));
        }
    }
    Ok(())
}
