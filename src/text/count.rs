//! A count, read from its digits.

use super::error::{Cause, ParseError};
use super::signs::unmarked;
use crate::count::Count;
use core::str::FromStr;

/// Reads the digits 0 to 9, and passes over white space before and after them.
impl FromStr for Count {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = unmarked(text);
        let digits = text.trim();
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if digits.len() - rest.len() > Count::MOST_DIGITS {
            return Err(Cause::LongCount.at(digits).within(text));
        }
        let count = if rest.is_empty() { digits.parse().ok() } else { None };
        count.map(Self).ok_or_else(|| Cause::NotACount.at(rest).within(text))
    }
}
