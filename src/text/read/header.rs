//! A first line of several short fields, such as `H,CA,13,13`. It is written for a program and not
//! for a reader, so it may change what the rows mean: this one says that the cells are hexagons.

use super::layout::is_several;
use super::sample::Sample;
use crate::text::error::{Cause, Fault, excerpt};
use crate::text::signs::{is_separator, tokens};

/// The most letters in a short field. Between spaces, a longer word is part of a sentence.
const LETTERS_BETWEEN_SPACES: usize = 2;
const LETTERS_BETWEEN_SIGNS: usize = 4;

pub(super) fn has_short_fields(line: &str) -> bool {
    let is_sign = |c: char| is_separator(c) && (c == '\t' || !c.is_whitespace());
    let has_signs = line.trim().contains(is_sign);
    let longest = if has_signs { LETTERS_BETWEEN_SIGNS } else { LETTERS_BETWEEN_SPACES };
    let is_short =
        |field: &str| field.matches(char::is_alphabetic).count() <= longest && !is_several(field);
    let fields = line.split(|c: char| if has_signs { is_sign(c) } else { c.is_whitespace() });
    let mut fields = fields.filter(|field| !field.trim().is_empty());
    fields.clone().nth(2).is_some() && fields.all(is_short)
}

/// Refuses short fields that begin with two names and end with a number. Any others are left to be
/// read as labels or as a row.
pub(super) fn check<'a>(line: &'a str, sample: &Sample) -> Result<(), Fault<'a>> {
    let is_name = |token: &&str| {
        token.starts_with(char::is_alphabetic)
            && sample.marks.is_unknown(token)
            && !tokens(sample.row).any(|mark| mark == *token)
    };
    let mut names = tokens(line).take(2).filter(is_name);
    let has_names = names.next().zip(names.next()).is_some_and(|(one, other)| one != other);
    let has_a_number = || tokens(line).last().is_some_and(|token| token.parse::<usize>().is_ok());
    if has_names && has_a_number() && has_short_fields(line) {
        return Err(Cause::Header(excerpt(line.trim())).at(line.trim()));
    }
    Ok(())
}
