use std::process::ExitCode;

use clap::Parser;
use tictactoe::config::Config;

fn main() -> ExitCode {
    match actix_web::rt::System::new().block_on(tictactoe::serve(Config::parse())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tictactoe: {error}");
            ExitCode::FAILURE
        }
    }
}
