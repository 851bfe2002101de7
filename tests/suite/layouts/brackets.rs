//! Lists in any kind of bracket.

use super::{all_read_as, all_refused};

#[test]
fn any_brackets_make_lists() {
    all_read_as(
        "1 2 / 4 3",
        &[
            "([1, 2],/ [4, 3])",
            "{{1, 2}, {4, 3}};",
            "{/  {1, 2},/  {4, 3},/};",
            "[(1, 2), (4, 3)]",
            "((1 2) (4 3))",
            "(1, 2)/(4, 3)",
            "(easy puzzle)/[[1, 2], [4, 3]]",
            "[Problem]/1 2/4 3",
        ],
    );
    all_refused("out of place", &[("([1, 2), [4, 3])", 1, 7), ("{{1, 2}, {4, 3}]", 1, 16)]);
}
