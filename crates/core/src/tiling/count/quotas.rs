//! Holds a sweep to the copies of each kind that a tiling must have.
//!
//! The other copies may only take the area that those leave. A partial tiling that keeps to that has
//! met every quota by the time that it covers the region.

/// Where a kind's count lies in a state, and what that count may reach at no cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    pub bit: usize,
    pub mask: u64,
    pub free_up_to: u64,
    pub size: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Quotas {
    pub each: Vec<Quota>,
    pub spare_area: usize,
}

impl Quotas {
    /// `counts` are the words of a state after its window.
    #[inline]
    pub fn can_be_met(&self, counts: &[u64]) -> bool {
        let extra_area = |quota: &Quota| {
            let count = counts[quota.bit / 64] >> (quota.bit % 64) & quota.mask;
            count.saturating_sub(quota.free_up_to) as usize * quota.size
        };
        self.each.is_empty() || self.each.iter().map(extra_area).sum::<usize>() <= self.spare_area
    }
}
