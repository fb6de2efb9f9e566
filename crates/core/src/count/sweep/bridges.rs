//! The fewest cells that can still turn a frontier into one polyomino.
//!
//! The cheapest way to join two neighbouring runs of cells is a *bridge* that hugs the frontier.
//! Every bridge lies on one line of *places*, which has a step in it where the sweep stands:
//!
//! ```text
//!         . # . #    the frontier from the sweep's column on, in the row before
//! # . . # 5 6 7 8    the row being swept, with the sweep at column 4
//! 0 1 2 3 4          the row after
//! ```
//!
//! A set of places is a bit mask, so a cell that two bridges share is counted once.

use super::frontier::Frontier;

/// More than the runs of any frontier.
const MAX_RUNS: usize = 12;

/// The price of a frontier's cheapest bridges. The order puts the better price first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Price {
    pub cells: u8,
    /// Whether the bridges keep out of the row after, and so add nothing to the shape's height.
    pub shallow: bool,
}

/// Prices the bridges that join all of `frontier` and reach both sides, with the sweep about to
/// decide `column`.
pub(super) fn price(frontier: Frontier, column: u32, width: u32) -> Price {
    if frontier.filled == 0 {
        return Price { cells: 0, shallow: true };
    }
    let line = Line { column };
    let mut gaps = Gaps::default();
    let mut needed = gaps.survey(frontier, line);
    if !frontier.touches_left {
        needed |= line.to_left_side(frontier.filled.trailing_zeros());
    }
    if !frontier.touches_right {
        needed |= line.to_right_side(frontier.filled.ilog2(), width);
    }
    gaps.cheapest(&gaps.choices[..gaps.choice_count], needed, line)
}

/// The line of places under a frontier.
#[derive(Clone, Copy)]
struct Line {
    column: u32,
}

impl Line {
    fn place_under(self, column: u32) -> u32 {
        column + u32::from(column >= self.column)
    }

    /// Where a bridge going right from `column` starts: beside the newest cell, under any other.
    fn place_after(self, column: u32) -> u32 {
        if column + 1 == self.column { self.column + 1 } else { self.place_under(column) }
    }

    fn bridge(self, left: u32, right: u32) -> u32 {
        places(self.place_after(left), self.place_under(right))
    }

    fn to_left_side(self, first: u32) -> u32 {
        places(self.place_under(0), self.place_under(first))
    }

    fn to_right_side(self, last: u32, width: u32) -> u32 {
        let start = self.place_after(last);
        // A bridge that starts in the row after has no need to climb the step.
        places(start, if start < self.column { width - 1 } else { width })
    }

    fn price(self, bridges: u32) -> Price {
        Price { cells: bridges.count_ones() as u8, shallow: bridges & places(0, self.column) == 0 }
    }
}

fn places(first: u32, last: u32) -> u32 {
    (2 << last) - (1 << first)
}

/// The gaps between a frontier's runs.
///
/// Two runs of one piece are joined by an *arch* through earlier rows. Of the gaps directly under
/// an arch, any one can stay open, because the arch leads round it. All others need a bridge.
#[derive(Default)]
struct Gaps {
    /// The bridge over each gap, from the left.
    bridges: [u32; MAX_RUNS],
    /// For each arch with several gaps directly under it, those gaps, as bits.
    choices: [u16; MAX_RUNS],
    choice_count: usize,
}

impl Gaps {
    /// Notes the gaps under arches, and returns the bridges of those under none.
    fn survey(&mut self, frontier: Frontier, line: Line) -> u32 {
        // Neighbours across the step touch only at a corner, so they belong to different runs.
        let continuing = frontier.filled & (frontier.filled << 1) & !(1 << line.column);
        let mut starts = frontier.filled & !continuing;
        let mut ends = frontier.filled & !(continuing >> 1);
        take_lowest(&mut starts);

        let mut needed = 0;
        let mut arches = [0_u16; MAX_RUNS];
        let mut depth = 0;
        let mut gap = 0;
        while starts != 0 {
            let (left, right) = (take_lowest(&mut ends), take_lowest(&mut starts));
            self.bridges[gap] = line.bridge(left, right);
            depth += (frontier.joined_right >> left & 1) as usize;
            arches[depth] |= 1 << gap;
            if depth == 0 {
                needed |= self.bridges[gap];
            }
            if frontier.joined_left >> right & 1 != 0 {
                self.close_arch(std::mem::take(&mut arches[depth]));
                depth -= 1;
            }
            gap += 1;
        }
        needed
    }

    fn close_arch(&mut self, gaps: u16) {
        if !gaps.is_power_of_two() {
            self.choices[self.choice_count] = gaps;
            self.choice_count += 1;
        }
    }

    /// Tries every choice of open gaps. There are seldom more than two or three.
    fn cheapest(&self, choices: &[u16], built: u32, line: Line) -> Price {
        let Some((&gaps, rest)) = choices.split_first() else {
            return line.price(built);
        };
        let mut best = Price { cells: u8::MAX, shallow: true };
        for open in bits(gaps) {
            let built = bits(gaps ^ 1 << open).fold(built, |all, gap| all | self.bridges[gap]);
            best = best.min(self.cheapest(rest, built, line));
        }
        best
    }
}

fn take_lowest(mask: &mut u32) -> u32 {
    let lowest = mask.trailing_zeros();
    *mask &= *mask - 1;
    lowest
}

fn bits(mask: u16) -> impl Iterator<Item = usize> {
    let mut mask = u32::from(mask);
    std::iter::from_fn(move || (mask != 0).then(|| take_lowest(&mut mask) as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frontier_costs_the_cells_of_its_cheapest_bridges() {
        for (text, column, cells, why) in [
            ("(-..-.)", 0, 0, "one piece needs nothing"),
            ("o.o.o", 0, 5, "two bridges share the cell under a lone cell"),
            ("o.(-).o", 0, 6, "they share none under a longer run"),
            ("(...o.)", 0, 3, "the dearest gap under an arch stays open"),
            ("o..o", 2, 5, "the step costs a cell"),
            ("o..o", 1, 3, "it costs none if the newest cell is filled"),
        ] {
            assert_eq!(
                price(Frontier::parse(text), column, text.len() as u32).cells,
                cells,
                "{why}"
            );
        }
    }
}
