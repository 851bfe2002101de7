//! Text in brackets: a list of rows, or one list a line.

use super::Part;
use super::error::{Cause, Fault, excerpt};

pub(super) fn opens(text: &str) -> bool {
    text.trim_start().starts_with('[')
}

/// Brackets and commas one at a time, and the runs of other characters between them.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        text = text.trim_start();
        let end = text.find(|c: char| c.is_whitespace() || "[],".contains(c)).unwrap_or(text.len());
        let token;
        (token, text) = text.split_at_checked(end.max(1))?;
        Some(token)
    })
}

pub(super) fn scan<'a>(
    text: &'a str,
    take: &mut dyn FnMut(Part<'a>) -> Result<(), Fault<'a>>,
) -> Result<(), Fault<'a>> {
    let row_depth = tokens(text).take(2).filter(|&token| token == "[").count();
    // The brackets that are open.
    let (mut open, mut depth) = ([text; 2], 0);
    let mut previous = "";
    for token in tokens(text) {
        let finished = depth == 0 && row_depth == 2 && !previous.is_empty();
        match token {
            "[" if depth == row_depth => return Err(Cause::TooDeep.at(token)),
            "[" if !finished => (open[depth], depth) = (token, depth + 1),
            "]" if depth > 0 => {
                if depth == row_depth {
                    take(Part::EndOfRow(open[depth - 1]))?;
                }
                depth -= 1;
            }
            "," if previous != "," && previous != "[" => {}
            field if depth == row_depth && field != "," => take(Part::Field(field))?,
            _ => return Err(Cause::Misplaced(excerpt(token)).at(token)),
        }
        previous = token;
    }
    open[..depth].last().map_or(Ok(()), |bracket| Err(Cause::Unclosed.at(bracket)))
}
