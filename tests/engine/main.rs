//! The rules and the computer, against known values and independent brute force.

mod brute_force;
mod counts;
mod four_by_four;
mod ladder;
mod large_boards;
mod puzzles;
mod three_by_three;
mod variants;
