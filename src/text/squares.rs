//! Reads the squares on a line of rules: `2,3` or `(2, 3)`, alone or in pairs joined by a dash.

use super::error::{Cause, Fault, excerpt};
use crate::square::Square;

const DASHES: [char; 3] = ['-', '–', '—'];

/// What is left of the line.
pub(super) struct Squares<'a>(pub &'a str);

/// Brackets, quotes and Markdown's backticks add nothing, wherever they stand.
fn is_decoration(c: char) -> bool {
    c.is_whitespace() || "()[]\"'`".contains(c)
}

impl<'a> Squares<'a> {
    /// Passes over separators, and gives the text from the next square on, if there is any.
    pub fn next_item(&mut self) -> Option<&'a str> {
        self.0 = self.0.trim_start_matches(|c| is_decoration(c) || ",;|".contains(c));
        Some(self.0).filter(|rest| !rest.is_empty())
    }

    pub fn pair(&mut self) -> Result<(Square, Square), Fault<'a>> {
        let (place, one) = (self.0, self.square()?);
        if self.take(&DASHES).is_none() {
            return Err(Cause::NotAPair(excerpt(place)).at(place));
        }
        Ok((one, self.square()?))
    }

    pub fn square(&mut self) -> Result<Square, Fault<'a>> {
        let place = self.0;
        self.row_and_column().ok_or_else(|| Cause::NotRowAndColumn(excerpt(place)).at(place))
    }

    /// A square that is set off from the next in some other way than its row is from its column.
    /// Otherwise `0,5,10,15`, a list of four indices, would pass for two squares.
    pub fn square_in_a_list(&mut self) -> Result<Square, Fault<'a>> {
        let (place, square) = (self.0, self.square()?);
        let gap =
            |text: &'a str| text.split(|c: char| c.is_ascii_digit()).find(|gap| !gap.is_empty());
        if gap(place) == gap(self.0) {
            return Err(Cause::RunOn.at(place));
        }
        Ok(square)
    }

    fn row_and_column(&mut self) -> Option<Square> {
        let row = self.number()?;
        self.take(&[','])?;
        Some((row, self.number()?))
    }

    fn take(&mut self, one_of: &[char]) -> Option<()> {
        self.0 = self.0.trim_start_matches(is_decoration).strip_prefix(one_of)?;
        Some(())
    }

    fn number(&mut self) -> Option<usize> {
        let rest = self.0.trim_start_matches(is_decoration);
        let digits;
        (digits, self.0) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        digits.parse().ok()
    }
}
