//! Two colours that every move alternates between.

use super::Graph;
use crate::board::Size;
use crate::colouring::Colouring;

/// How many squares have each colour.
#[derive(Clone, Copy)]
pub(crate) struct Colours {
    pub colouring: Colouring,
    pub light: usize,
    pub dark: usize,
}

impl Graph {
    /// `None` if some move keeps its colour in every colouring. It takes one pass over the holes.
    pub fn colours(&self) -> Option<Colours> {
        let colouring = self.profile.colouring?;
        let Size { width, height } = self.size();
        let with_holes = match colouring {
            Colouring::Chessboard => width * height / 2,
            Colouring::Rows => height / 2 * width,
            Colouring::Columns => width / 2 * height,
        };
        let holes =
            self.lattice.squares.holes().filter(|&hole| colouring.is_dark(self.square(hole)));
        let dark = with_holes - holes.count();
        Some(Colours { colouring, light: self.len() - dark, dark })
    }
}
