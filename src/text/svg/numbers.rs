//! Draws the numbers, and the marks on the first square and the last.

use super::Svg;
use super::colours::WHITE;
use super::layout::UNIT;
use crate::board::Rows;
use crate::display::board::widest;
use crate::square::Cell;
use core::fmt::{self, Formatter};

impl Svg {
    pub(super) fn is_a_clue(&self, index: u32) -> bool {
        match &self.clues {
            Some(clues) => matches!(clues.get(self.square(index)), Some(Cell::Number(_))),
            None => {
                self.colours.is_print && self.route.is_none() && Rows::tally(&self.board).blanks > 0
            }
        }
    }

    pub(super) fn draw_numbers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.numbers {
            // On a large board, the marks grow so that they survive being scaled down.
            let side = self.board.width().max(self.board.height()) as i64;
            return self.draw_ends(f, (9 + side / 4).min(UNIT));
        }
        self.draw_discs(f)?;
        self.draw_ends(f, if self.colours.is_print { 19 } else { 16 })?;
        self.draw_digits(f)
    }

    fn draw_ends(&self, f: &mut Formatter<'_>, radius: i64) -> fmt::Result {
        let colours = self.colours;
        if let Some(last) = self.ends[1] {
            let ((x, y), [fill, outline]) = (self.centre(last), colours.disc(colours.end));
            let side = 2 * radius;
            writeln!(
                f,
                r#"<rect transform="translate({x} {y})" x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="4" fill="{fill}" stroke="{outline}" stroke-width="2"/>"#
            )?;
        }
        self.ends[0].map_or(Ok(()), |first| {
            let ((x, y), [fill, outline]) = (self.centre(first), colours.disc(colours.start));
            writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{outline}" stroke-width="2"/>"#
            )
        })
    }

    /// These keep the line from running through the digits.
    fn draw_discs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (outline, radius) =
            if self.colours.is_print { ("none", 16) } else { (self.colours.path, 13) };
        writeln!(f, r#"<g fill="{WHITE}" stroke="{outline}" stroke-width="1.5">"#)?;
        for &(_, index) in &self.path {
            let (x, y) = self.centre(index);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)?;
        }
        writeln!(f, "</g>")
    }

    fn draw_digits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (colours, digits) = (self.colours, widest(&self.board, self.board.size()) as i64);
        let font =
            if self.colours.is_print { (48 / digits).min(21) } else { (36 / digits).min(14) };
        writeln!(
            f,
            r#"<g font-family="sans-serif" font-size="{font}" text-anchor="middle" fill="{}">"#,
            colours.pencil
        )?;
        for &(number, index) in &self.path {
            let ((x, y), is_a_clue) = (self.centre(index), self.is_a_clue(index));
            write!(f, r#"<text x="{x}" y="{}""#, y + font * 3 / 8)?;
            if is_a_clue {
                write!(f, r#" font-weight="bold""#)?;
            }
            if !self.colours.is_print && self.ends.contains(&Some(index)) {
                write!(f, r#" fill="{WHITE}""#)?;
            } else if is_a_clue {
                write!(f, r#" fill="{}""#, colours.ink)?;
            }
            writeln!(f, ">{number}</text>")?;
        }
        writeln!(f, "</g>")
    }
}
