//! The compiled half of the Python package. It converts arguments and answers, and knows nothing
//! about tours. `gridtour/_native.pyi` has the types and the docs of all that it exports.

mod arguments;
mod background;
mod errors;
mod piece;
mod records;
mod stored;
mod text;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        piece::Piece,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
