//! The compiled half of the Python package. It converts arguments and answers, and knows nothing
//! about tours. `gridtour/_native.pyi` has the types and the docs of all that it exports.

mod arguments;
mod arrays;
mod background;
mod board;
mod calls;
mod errors;
mod grid;
mod piece;
mod records;
mod route;
mod rows;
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
        piece::Piece,
        route::Route,
        tour::Tour,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
