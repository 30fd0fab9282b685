//! The rules and the computer, against known values and independent brute force.

mod brute_force;
mod counts;
mod exact_five;
mod exact_ultimate;
mod four_by_four;
mod games;
mod ladder;
mod large_boards;
mod puzzles;
mod renju;
mod swap2;
mod three_by_three;
mod ultimate_proofs;
mod variants;
