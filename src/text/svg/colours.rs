//! The colours of a picture, on a screen and on paper.

pub(super) const WHITE: &str = "#fff";

// A screen's picture shades its cells, and a printed one does not.
pub(super) const LIGHT: &str = "#f3ead8";
/// The third colour that hexagons need.
pub(super) const MIDDLE: &str = "#e3d3b8";
pub(super) const DARK: &str = "#d3bd98";
pub(super) const HOLE: &str = "#4b4f58";
pub(super) const MISSED: &str = "#e59a8c";

/// The lines between the cells, on paper.
pub(super) const GRID: &str = "#888";

/// The colours of what both pictures draw.
#[derive(Clone, Copy, Debug)]
pub(super) struct Colours {
    pub is_print: bool,
    pub frame: &'static str,
    pub path: &'static str,
    pub start: &'static str,
    pub end: &'static str,
    pub ink: &'static str,
    /// A number that is no clue.
    pub pencil: &'static str,
    pub link: &'static str,
}

impl Colours {
    pub const SCREEN: Self = Self {
        is_print: false,
        frame: "#8a7a5e",
        path: "#27588f",
        start: "#17763f",
        end: "#b8352b",
        ink: "#1b2733",
        pencil: "#1b2733",
        link: "#e8920c",
    };

    pub const PRINT: Self = Self {
        is_print: true,
        frame: "#000",
        path: "#999",
        start: "#000",
        end: "#000",
        ink: "#000",
        pencil: "#555",
        link: "#ccc",
    };

    /// The face of a disc in this colour, and its outline and digits. On paper it is only a ring.
    pub fn disc(self, colour: &'static str) -> [&'static str; 2] {
        if self.is_print { [WHITE, colour] } else { [colour, WHITE] }
    }
}
