//! The compiled half of the Python package. It converts arguments and answers, and knows nothing
//! about tours. `gridtour/_native.pyi` has the types and the docs of all that it exports.

mod any_grid;
mod arguments;
mod arrays;
mod background;
mod board;
mod calls;
mod errors;
mod grid;
mod hint;
mod listing;
mod piece;
mod puzzle;
mod recipe;
mod records;
mod route;
mod rows;
mod search;
mod setters;
mod stored;
mod text;
mod tour;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        board::Board,
        calls::{format_moves, moves, parse_moves, validate_path},
        grid::Grid,
        hint::Hint,
        piece::Piece,
        puzzle::Puzzle,
        recipe::Recipe,
        route::Route,
        search::Search,
        tour::Tour,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
