//! Rules and bars round the squares.

use super::{all_read_as, all_refused};

#[test]
fn box_drawing_is_a_frame() {
    all_read_as(
        "1 . / 4 3",
        &[
            "┌───┬───┐/│ 1 │   │/├───┼───┤/│ 4 │ 3 │/└───┴───┘",
            "╔═╤═╗/║1│ ║/╟─┼─╢/║4│3║/╚═╧═╝",
            "1 ┃ ./━━╋━━/4 ┃ 3",
            "+-+-+/|1| |/+-+-+/|4|3|/+-+-+",
            "╭─────╮/│ 1 . │/│ 4 3 │/╰─────╯",
        ],
    );
    all_read_as("1 / . / 3", &["│ 1 │/│   │/│ 3 │"]);
    all_refused("`Marks::blank`", &[("│ 1 │ 2 │/│ - │ - │", 2, 3)]);
    all_refused("frame both sides", &[("│ 1 │ 2/│ 4 │ 3", 1, 1)]);
}
