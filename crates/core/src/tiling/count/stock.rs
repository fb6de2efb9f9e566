//! The copies of each kind that a partial tiling has used, as fields in a few words.
//!
//! A single copy is one bit, like a cell. More are a counter that starts just so high that taking
//! one too many carries into the bit above it, its guard.

use crate::tiling::problem::{Kind, Problem};

/// Each list of words is as long as the fields need.
#[derive(Debug, Default)]
pub(super) struct Stock {
    /// For each kind that is counted, the lowest bit of its field.
    pub fields: Vec<Option<usize>>,
    bits: usize,
    /// With no copy used.
    pub start: Vec<u64>,
    pub guards: Vec<u64>,
    pub singles: Vec<u64>,
    /// The bits that are all set once the kinds but the gap have run out.
    pub used_up: Vec<u64>,
    /// Whether a tiling is sure by then.
    pub ends_in_gaps: bool,
    quotas: Vec<Quota>,
    spare_area: usize,
}

/// Where a kind's count lies, and what that count may reach at no cost.
#[derive(Debug)]
struct Quota {
    bit: usize,
    mask: u64,
    free_up_to: u64,
    size: usize,
}

impl Stock {
    pub fn new(problem: &Problem) -> Self {
        let has_gaps = problem.surplus() == Some(0) && problem.gaps() > 0;
        let mut stock = Self {
            ends_in_gaps: has_gaps && problem.pieces().all(|kind| problem.is_scarce(kind)),
            spare_area: problem.spare_area().unwrap_or(0),
            ..Self::default()
        };
        for kind in &problem.kinds {
            let field = problem.is_scarce(kind).then(|| stock.add(kind, problem.has_quotas()));
            stock.fields.push(field);
        }
        stock
    }

    /// Makes a field, and gives its lowest bit.
    fn add(&mut self, &Kind { count, least, size, is_gap, .. }: &Kind, has_quota: bool) -> usize {
        let guard = count.ilog2() as usize + 1;
        let width = if count == 1 { 1 } else { guard + 1 };
        if self.bits + width > 64 * self.start.len() {
            self.bits = 64 * self.start.len();
            for words in [&mut self.start, &mut self.guards, &mut self.singles, &mut self.used_up] {
                words.push(0);
            }
        }
        let (bit, mask) = (self.bits, (1 << guard) - 1);
        self.bits += width;
        add_at(&mut self.start, bit, mask - count as u64);
        add_at(&mut self.used_up, bit, if is_gap { 0 } else { mask });
        match count {
            1 => add_at(&mut self.singles, bit, 1),
            _ => add_at(&mut self.guards, bit, 1 << guard),
        }
        if has_quota {
            self.quotas.push(Quota { bit, mask, free_up_to: mask - (count - least) as u64, size });
        }
        bit
    }

    /// Whether the copies that a tiling need not have keep within the area that the others leave. A
    /// partial tiling that keeps to that has met every quota by the time that it covers the region.
    #[inline]
    pub fn can_meet_quotas(&self, counts: &[u64]) -> bool {
        let extra_area = |quota: &Quota| {
            let count = counts[quota.bit / 64] >> (quota.bit % 64) & quota.mask;
            count.saturating_sub(quota.free_up_to) as usize * quota.size
        };
        self.quotas.is_empty()
            || self.quotas.iter().map(extra_area).sum::<usize>() <= self.spare_area
    }
}

pub(super) fn add_at(words: &mut [u64], bit: usize, value: u64) {
    words[bit / 64] += value << (bit % 64);
}
