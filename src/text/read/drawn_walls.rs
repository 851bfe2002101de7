//! Notices walls that are drawn into the frame. Sources differ on which stroke is the wall, so they
//! are refused and not read.
//!
//! ```text
//! | 1 | 2 ┃ 3 |
//! +---+===+   +
//! | 6 | 5 | 4 |
//! ```

use super::body::Body;
use super::lines::{is_joint, is_level, is_rule};
use crate::text::error::{Cause, Fault};
use crate::text::signs::{self, BARS};

/// A stroke that runs right across the board, as under a table's heading, is only a frame.
pub(super) fn check<'a>(body: &Body<'a, '_>) -> Result<(), Fault<'a>> {
    let &Body { rows, layout, marks, .. } = body;
    for row in 1..rows.len() {
        let mut rules = signs::lines(body.above(row)).filter(|line| is_rule(line, marks));
        let [above, below] = [row - 1, row].map(|row| layout.inside(rows[row]).matches(BARS));
        let odd_bar = || above.zip(below).find(|(above, below)| above != below).map(|bars| bars.1);
        if let Some(place) = rules.find_map(odd_side).or_else(odd_bar) {
            return Err(Cause::DrawnWall.at(place));
        }
    }
    Ok(())
}

/// The first side along a rule whose stroke, or lack of one, is unlike that of the side before.
fn odd_side(rule: &str) -> Option<&str> {
    let sides = rule.trim().split(is_joint_or_bar).filter(|side| !side.is_empty());
    let mut strokes = sides.flat_map(|side| {
        let open = side.trim().is_empty().then_some(&side[..0]);
        side.matches(is_level).chain(open)
    });
    let first = strokes.next()?;
    strokes.find(|stroke| *stroke != first)
}

fn is_joint_or_bar(c: char) -> bool {
    // A colon aligns a column of Markdown, and may have a space beside it.
    c != ':' && is_joint(c) || BARS.contains(&c)
}
