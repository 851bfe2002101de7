//! Tells a title or a size line from a first row. In doubt a line is a row, so that a typo in it
//! is reported and not dropped.

use super::error::{Cause, Fault, excerpt};
use super::lists;
use super::marks::Marks;
use super::table::{self, Table};

/// The text below the title, or all of it if there is none.
pub(super) fn strip<'a>(text: &'a str, marks: &Marks) -> Result<&'a str, Fault<'a>> {
    let mut body = text;
    for may_be_title in [true, false] {
        let Some(line) = table::rows(body, marks).next().filter(|line| !lists::opens(line)) else {
            break;
        };
        let below = &text[line.as_ptr().addr() - text.as_ptr().addr() + line.len()..];
        let tokens = tokens(line);
        let has_words = may_be_title && tokens.clone().any(|token| is_word(token, marks));
        let numbers = line
            .split(|c: char| c.is_whitespace() || ",;x×".contains(c))
            .filter(|part| !part.is_empty());
        let is_size = numbers.clone().nth(2).is_none()
            && numbers.clone().next().is_some()
            && numbers.clone().all(|part| part.parse::<u32>().is_ok());
        if !(has_words || is_size) || table::rows(below, marks).next().is_none() {
            break;
        }
        // The widths of the rows below, and the number of fields that this line would have as one.
        let ([next, last], fields) = if lists::opens(below) {
            ([usize::MAX; 2], 0)
        } else {
            let table = Table::new(below, marks)?;
            (table.widths(), table.fields(line).count())
        };
        if is_size && fields < next && numbers.count() != next {
            return Err(Cause::SizeLine(excerpt(line.trim())).at(line.trim()));
        } else if !has_words || could_be_row(line, last, fields, marks) {
            break;
        }
        // A spreadsheet pads a title, and the empty row under it, to the width of the board.
        let is_padding = |c: char| c.is_whitespace() || ",;".contains(c);
        let under = below.split(['\n', '\r']).find(|row| !row.is_empty()).unwrap_or(below);
        if fields > 1 && line.ends_with([',', ';', '\t']) && under.chars().all(is_padding) {
            return Err(Cause::GapUnderTitle.at(under));
        }
        body = below;
    }
    Ok(body)
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || ",;|".contains(c)).filter(|token| !token.is_empty())
}

/// Two different letters together, and no mark.
fn is_word(token: &str, marks: &Marks) -> bool {
    let mut pairs = token.chars().zip(token.chars().skip(1));
    matches!(marks.read(token), Err(Cause::UnknownMark(_)))
        && pairs.any(|(one, next)| one != next && one.is_alphabetic() && next.is_alphabetic())
}

fn could_be_row(line: &str, width: usize, fields: usize, marks: &Marks) -> bool {
    let (mut all, mut cells, mut ambiguous) = (0, 0, 0);
    for token in tokens(line) {
        all += 1;
        match marks.read(token) {
            Ok(_) => cells += 1,
            Err(Cause::UnknownMark(_)) => {}
            Err(_) => ambiguous += 1,
        }
    }
    if line.trim_end().ends_with(':') {
        return cells >= width;
    } else if fields == width && (all == 1 || cells > 0 || 2 * ambiguous >= all) {
        return true;
    }
    // A Markdown heading begins as a row with a hole would.
    let first = tokens(line).next().filter(|&token| token != "#");
    first.is_some_and(|token| marks.read(token).is_ok()) || 2 * cells > all
}
