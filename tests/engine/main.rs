//! The rules and the computer, against known values and independent brute force.

mod counts;
mod three_by_three;
