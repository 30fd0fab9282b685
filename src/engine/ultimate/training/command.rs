//! Trains Ultimate's network. docs/engine.md gives the command.

use std::io::{self, Write};

use clap::Parser;

/// Trains Ultimate's network by self-play, and writes weights.bin to standard output.
#[derive(Parser)]
struct Training {
    #[arg(long, default_value_t = 12)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// Positions searched for each move of the last round
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let Training { rounds, games, nodes, seed } = Training::parse();
    io::stdout().write_all(&tictactoe::engine::train(rounds, games, nodes, seed))
}
