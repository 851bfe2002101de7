//! gridtour's advice names its own setters and types. A visitor knows only the page's controls.

use alloc::string::{String, ToString};

const ENTER_IT: &str = "enter it under “Mark for a blank” or “Mark for a hole”";
const WRITE_IT: &str = "write . for a blank and # for a hole";
const RULES: &str = "“walls:”, “links:”, “waypoints:” and “topology:”";

/// Each phrase of gridtour's, what the Tour view says for it, and what is said of a puzzle's
/// address, which has no controls.
#[rustfmt::skip]
const PHRASES: [[&str; 3]; 15] = [
    ["declare a mark with `Marks::blank`, `Marks::hole`, `Marks::start` or `Marks::end`", ENTER_IT, WRITE_IT],
    ["declare which with `Marks::blank` or `Marks::hole`", ENTER_IT, WRITE_IT],
    ["declare either with `Marks::blank` or `Marks::hole`", "enter either under “Mark for a blank” or “Mark for a hole”", WRITE_IT],
    [", which `Marks::blank` or `Marks::hole` can declare", ", so enter it under “Mark for a blank” or “Mark for a hole”", ""],
    [", or read staggered rows with `Marks::hex`", ", or choose the Hexagon shape for staggered rows", ""],
    ["read them with `Marks::hex`, or line up", "choose the Hexagon shape, or line up", "line up"],
    [", which `Marks::waypoints` reads", "", ", which go on a line that begins waypoints:"],
    ["ask for `closed()` in place of an end", "tick “Closed tours only”", "leave out the end"],
    ["under `closed()`", "in a closed tour", "in a closed tour"],
    ["`symmetric` cannot use", "no tour can have", "no tour can have"],
    [" that `symmetric` asks for", "", ""],
    ["does not fit an i32", "is too far from zero", "is too far from zero"],
    ["declare that with `Marks::hole(\"\")`", "enter \"\" under “Mark for a hole”", "write # in it"],
    ["`walls:`, `links:`, `waypoints:` and `topology:`", RULES, RULES],
    ["`walls: 0,1-1,1`", "“walls: 0,1-1,1”", "“walls: 0,1-1,1”"],
];

fn reworded(message: &dyn ToString, column: usize) -> String {
    PHRASES.iter().fold(message.to_string(), |text, phrase| text.replace(phrase[0], phrase[column]))
}

pub fn beside_controls(message: &dyn ToString) -> String {
    reworded(message, 1)
}

pub fn of_an_address(message: &dyn ToString) -> String {
    reworded(message, 2)
}
