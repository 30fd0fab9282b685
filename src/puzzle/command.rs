//! Prints a book of puzzles. Its one argument is the seed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).ok_or("give a seed, such as 1")?.parse()?;
    print!("{}", tictactoe::make_puzzles(seed));
    Ok(())
}
