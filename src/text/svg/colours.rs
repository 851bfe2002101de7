//! The colours of a picture.

pub(super) const LIGHT: &str = "#f3ead8";
/// The third colour that hexagons need.
pub(super) const MIDDLE: &str = "#e3d3b8";
pub(super) const DARK: &str = "#d3bd98";
pub(super) const HOLE: &str = "#4b4f58";
pub(super) const MISSED: &str = "#e59a8c";
pub(super) const FRAME: &str = "#8a7a5e";
pub(super) const PATH: &str = "#27588f";
pub(super) const START: &str = "#17763f";
pub(super) const END: &str = "#b8352b";
pub(super) const INK: &str = "#1b2733";
pub(super) const LINK: &str = "#e8920c";
