//! The rules, one function each. A rule looks at one number, one square or the whole board, and
//! writes what follows on the sheet.

pub(super) mod distance;
pub(super) mod gaps;
pub(super) mod legs;
pub(super) mod numbers;
pub(super) mod parts;
pub(super) mod paths;
pub(super) mod pockets;
pub(super) mod ties;
pub(super) mod ways;

use crate::graph::reach::Reach;
use crate::run::Budget;

/// What a rule may use besides the sheet.
pub(super) struct Tools<'a> {
    pub budget: &'a mut Budget,
    pub reaches: &'a mut [Reach; 2],
    /// A mark for each node, which a rule clears after use.
    pub marks: &'a mut [bool],
}
