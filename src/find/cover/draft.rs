//! A cover while it is being made or changed.

use crate::problem::Ring;
use crate::run::{Budget, Random};
use crate::shared::matching::Matching;

pub(super) struct Draft<'a> {
    pub ring: &'a Ring,
    pub cover: Matching,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget,
}
