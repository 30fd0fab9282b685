//! Piskvork's .psq: a header, then `x,y,ms` from 1 at the top left, until the first other line.

use super::parsed::{ImportError, ParsedRecord};
use crate::rules::Square;

/// What follows the header's first word.
pub fn record_in(text: &str) -> Option<&str> {
    Some(&text[text.to_ascii_lowercase().find("piskvorky")? + "piskvorky".len()..])
}

pub fn read(record: &str) -> Result<ParsedRecord, ImportError> {
    let mut lines = record.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut parsed = ParsedRecord::default();
    parsed.set_size(lines.next().unwrap_or_default().split(',').next().unwrap_or_default())?;
    for line in lines {
        let numbers: Option<Vec<usize>> =
            line.split(',').map(|number| number.trim().parse().ok()).collect();
        let Some(&[x, y, ..]) = numbers.as_deref() else { break };
        parsed.push(Square::new(x.wrapping_sub(1), y.wrapping_sub(1)), line)?;
    }
    Ok(parsed)
}
