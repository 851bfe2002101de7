//! A set of up to 64 things, as the bits of one word.

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
