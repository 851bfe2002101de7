//! Text with one row a line.

use super::Part;
use super::error::{Cause, Fault};
use super::marks::Marks;

/// How the lines of one text divide into fields.
pub(super) struct Table<'a, 'm> {
    text: &'a str,
    marks: &'m Marks,
    /// `None` for white space.
    separator: Option<char>,
    /// Whether every row has a bar at each end.
    framed: bool,
}

/// The lines that hold cells.
pub(super) fn rows<'a>(
    text: &'a str,
    marks: &Marks,
) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
    text.split(['\n', '\r']).filter(move |line| !line.trim().is_empty() && !is_rule(line, marks))
}

/// A line that only decorates: a rule, or a Markdown code fence.
fn is_rule(line: &str, marks: &Marks) -> bool {
    let runs = line.split(|c: char| c.is_whitespace() || "+|:".contains(c));
    let mut runs = runs.filter(|run| !run.is_empty()).peekable();
    let is_stroke =
        |run: &str| run.bytes().all(|byte| byte == b'-' || byte == b'=') && run.len() >= 3;
    let is_fence = line
        .trim()
        .strip_prefix("```")
        .is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_alphabetic()));
    is_fence
        || runs.peek().is_some() && runs.all(|run| is_stroke(run) && marks.declared(run).is_none())
}

impl<'a, 'm> Table<'a, 'm> {
    pub fn new(text: &'a str, marks: &'m Marks) -> Result<Self, Fault<'a>> {
        let rows = rows(text, marks);
        // The last row decides, because the first may be a size line.
        let last = rows.clone().next_back().unwrap_or(text);
        // Tabs that merely indent or align leave several cells in one field.
        let tabs_separate = |row: &str| {
            row.contains('\t')
                && !row.split('\t').any(|field| field.trim().contains(char::is_whitespace))
        };
        let separator = (['|', ';', ','].into_iter().find(|&separator| last.contains(separator)))
            .or_else(|| rows.clone().all(tabs_separate).then_some('\t'));
        let left = separator == Some('|') && rows.clone().all(|row| row.trim().starts_with('|'));
        let right = separator == Some('|') && rows.clone().all(|row| row.trim().ends_with('|'));
        if left == right {
            Ok(Self { text, marks, separator, framed: left })
        } else {
            Err(Cause::HalfFrame.at(rows.clone().next().unwrap_or(text)))
        }
    }

    /// The fields of a line, trimmed.
    pub fn fields<'l>(&self, line: &'l str) -> impl Iterator<Item = &'l str> + use<'l> {
        let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let separator = self.separator;
        (inside.filter(|_| self.framed).unwrap_or(line))
            .split(move |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator))
            .map(str::trim)
            .filter(move |field| separator.is_some() || !field.is_empty())
    }

    /// The number of fields in the first row, and in the last.
    pub fn widths(&self) -> [usize; 2] {
        let mut rows = rows(self.text, self.marks);
        [rows.clone().next(), rows.next_back()]
            .map(|row| row.map_or(0, |row| self.fields(row).count()))
    }

    pub fn scan(
        &self,
        take: &mut dyn FnMut(Part<'a>) -> Result<(), Fault<'a>>,
    ) -> Result<(), Fault<'a>> {
        // A spreadsheet writes a row of blanks as nothing but tabs.
        let blank_row_width = (self.separator == Some('\t')).then(|| self.widths()[0]);
        for line in self.text.split(['\n', '\r']) {
            let is_row = if line.trim().is_empty() {
                blank_row_width == Some(self.fields(line).count())
            } else {
                !is_rule(line, self.marks)
            };
            if is_row {
                self.fields(line).try_for_each(|field| take(Part::Field(field)))?;
                take(Part::EndOfRow(line))?;
            }
        }
        Ok(())
    }
}
