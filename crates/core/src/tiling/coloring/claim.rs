//! What a colouring proves. Nothing here trusts how it was found: every placement is looked at.

use crate::Grid;
use crate::tiling::Obstacle;
use crate::tiling::cells::cells_at;
use crate::tiling::problem::{Kind, Problem};

/// The sums of a colouring's numbers.
pub(super) struct Sums<'a> {
    problem: &'a Problem,
    /// Over all the cells.
    total: usize,
    /// Each kind that fits somewhere, with the different sums under it, the least first.
    kinds: Vec<(&'a Kind, Vec<usize>)>,
}

impl<'a> Sums<'a> {
    pub fn new(problem: &'a Problem, numbers: &Grid<u8>) -> Self {
        let number = |cell| usize::from(numbers[cell]);
        let sums_of = |kind: &'a Kind| {
            let under = |(form, at)| cells_at(form, at).map(number).sum();
            let mut sums: Vec<usize> = problem.places(kind).map(under).collect();
            sums.sort_unstable();
            sums.dedup();
            (!sums.is_empty()).then_some((kind, sums))
        };
        let kinds = problem.kinds.iter().filter_map(sums_of).collect();
        Self { problem, total: problem.cells.points().map(number).sum(), kinds }
    }

    /// That the pieces need more than the cells have, if they do.
    pub fn shortage(&self) -> Option<Obstacle> {
        let (total, area) = (self.total, self.problem.cells.len() - self.problem.gaps());
        let laid = || self.kinds.iter().filter(|(kind, _)| !kind.is_gap);
        let each = laid().map(|(_, sums)| sums[0]).min()?;
        let pieces = common_size(laid().map(|&(kind, _)| kind)).map_or(0, |size| area / size);
        let needed = pieces * each;
        if needed > total && laid().all(|(_, sums)| *sums == [each]) {
            return Some(Obstacle::ColorsExactly { each, pieces, needed, total });
        }
        if needed > total {
            return Some(Obstacle::ColorsAtLeast { each, pieces, needed, total });
        }
        let needed = least_sum(laid().map(|(kind, sums)| (*kind, sums[0])).collect(), area);
        (needed > total).then_some(Obstacle::ColorsTogether { needed, total })
    }

    /// That the pieces leave another remainder than the cells do, if they do.
    pub fn mismatch(&self, modulus: usize) -> Option<Obstacle> {
        let remainder_of = |(kind, sums): &(&'a Kind, Vec<usize>)| {
            let remainder = sums[0] % modulus;
            sums.iter().all(|sum| sum % modulus == remainder).then_some((*kind, remainder))
        };
        let kinds: Vec<_> = self.kinds.iter().map(remainder_of).collect::<Option<_>>()?;
        let (total, each) = (self.total, kinds.first()?.1);
        let is_alike = kinds.iter().all(|&(_, remainder)| remainder == each);
        let size = common_size(kinds.iter().map(|&(kind, _)| kind));
        let together = |sum: usize| {
            let left = sum % modulus;
            (left, Obstacle::ColorsRemainders { modulus, left, total })
        };
        let (left, obstacle) = match size.map(|size| self.problem.cells.len() / size) {
            _ if is_alike && each == 0 => (0, Obstacle::ColorsMultiple { modulus, total }),
            Some(pieces) if is_alike && modulus == 2 => {
                (pieces % 2, Obstacle::ColorsOdd { pieces, total })
            }
            Some(pieces) if is_alike => together(pieces * each),
            _ if self.problem.surplus() == Some(0) => {
                together(kinds.iter().map(|(kind, remainder)| kind.count * remainder).sum())
            }
            _ => return None,
        };
        (total % modulus != left).then_some(obstacle)
    }
}

pub(super) fn common_size<'a>(mut kinds: impl Iterator<Item = &'a Kind>) -> Option<usize> {
    let size = kinds.next()?.size;
    kinds.all(|kind| kind.size == size).then_some(size)
}

/// No pieces of that `area` cover less than this: the cheapest for their size are taken first.
fn least_sum(mut kinds: Vec<(&Kind, usize)>, mut area: usize) -> usize {
    kinds.sort_by(|(one, one_sum), (other, sum)| (one_sum * other.size).cmp(&(sum * one.size)));
    let mut least = 0;
    for (kind, sum) in kinds {
        let taken = area.min(kind.area());
        least += (taken * sum).div_ceil(kind.size);
        area -= taken;
    }
    least
}
