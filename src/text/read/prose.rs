//! Tells a title or a footer from a row. In doubt a line is a row, so that a typo in it is reported
//! and not dropped.

use super::header::has_short_fields;
use super::labels::is_heading;
use super::layout::Separator;
use super::sample::{Sample, words};
use crate::square::Cell;
use crate::text::error::Cause;
use crate::text::signs::tokens;

pub(super) fn is_prose(line: &str, sample: &Sample) -> bool {
    let has_words = || words(line, sample.marks).next().is_some();
    if sample.is(line) || !has_words() || has_short_fields(line) || is_heading(line, sample.marks) {
        return false;
    }
    let line = past_hash(line);
    if is_in_a_list(line, sample) || holds_a_row(line, sample) {
        return false;
    }
    is_a_caption(line, sample) || !is_mostly_cells(line, sample) && !is_a_misspelt_row(line, sample)
}

/// A Markdown heading begins as a row with a hole would.
fn past_hash(line: &str) -> &str {
    let rest = line.trim_start().strip_prefix('#').unwrap_or_default();
    let is_a_heading =
        rest.starts_with([' ', '\u{a0}']) && rest.trim_start().starts_with(char::is_alphabetic);
    if is_a_heading { rest } else { line }
}

/// A title may stand in brackets too, but not in the board's own kind.
fn is_in_a_list(line: &str, sample: &Sample) -> bool {
    let opens =
        sample.brackets.into_iter().flatten().any(|bracket| line.trim_start().starts_with(bracket));
    opens || sample.width.is_none() && line.trim_end().ends_with(',')
}

/// Whether a whole row of cells stands among the words.
fn holds_a_row(line: &str, sample: &Sample) -> bool {
    let enough = sample.width.unwrap_or(usize::MAX).max(2);
    let mut run = 0;
    let has_a_run = sample.layout.fields(line).any(|field| {
        run = if sample.marks.is_cell(field) { run + 1 } else { 0 };
        run >= enough
    });
    // In `Result: 1,2,3` the word shares a field with the first cell. `Level: 3,,` is only padded.
    let follows_a_colon = line.rsplit_once(':').is_some_and(|(_, rest)| {
        let fields = sample.layout.fields(rest);
        sample.is_as_wide(rest)
            && fields.clone().all(|field| sample.marks.is_cell(field))
            && fields.skip(1).any(|field| !field.is_empty())
            && !rest.starts_with([',', ';', '\t'])
    });
    has_a_run || follows_a_colon
}

/// A line such as `Start: 0 0`, which names its numbers.
fn is_a_caption(line: &str, sample: &Sample) -> bool {
    // In a map, the `S` of `Size:` may be a mark.
    let is_a_map = sample.layout.separator == Separator::Characters;
    let is_a_square = |first: &str| {
        sample.marks.is_cell(first) && !(is_a_map && first.starts_with(char::is_alphabetic))
    };
    let begins_with_a_cell = sample.layout.fields(line).next().is_some_and(is_a_square);
    line.contains(':') && !sample.has_colon && !begins_with_a_cell
}

fn is_mostly_cells(line: &str, sample: &Sample) -> bool {
    2 * tokens(line).filter(|token| sample.marks.is_cell(token)).count() > tokens(line).count()
}

/// Whether a line is as wide as a row, and its words are more like typos or undeclared marks than
/// like a sentence.
fn is_a_misspelt_row(line: &str, sample: &Sample) -> bool {
    if !sample.is_as_wide(line) {
        return false;
    }
    let fields = sample.layout.fields(line).filter(|field| !field.is_empty());
    let (mut all, mut known, mut numbers, mut marks) = (0, 0, 0, 0);
    for reading in fields.clone().map(|field| sample.marks.read(field)) {
        all += 1;
        known += usize::from(!matches!(reading, Err(Cause::UnknownMark(_))));
        numbers += usize::from(matches!(reading, Ok(Cell::Number(_))));
        marks += usize::from(matches!(reading, Ok(Cell::Blank | Cell::Hole)));
    }
    let mut words = words(line, sample.marks);
    let first_word = words.next();
    let repeats_a_word = fields.filter(|&field| Some(field) == first_word).nth(1).is_some();

    match sample.layout.separator {
        Separator::Characters => marks > 0,
        // A sentence may have as many words as a row has cells, and numbers among them.
        Separator::Spaces => {
            let has_one_word = words.next().is_none();
            let is_one_typo = has_one_word && (known > 0 || all == 1);
            let is_a_sentence = !has_one_word && line.contains([',', ';']);
            repeats_a_word || is_one_typo || marks > 0 || 2 * numbers >= all && !is_a_sentence
        }
        // Names beside an empty corner are labels, and then the rows have labels too.
        _ => {
            let has_corner = sample.layout.fields(line).next() == Some("") && all > 1;
            repeats_a_word || has_corner || known > 0
        }
    }
}
